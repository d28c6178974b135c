// This shows turns that the page did not send: a co-op party's, or those of a mission being watched.
// news/live.js says when to ask for one, and the server answers 204 if there is nothing new.
//
// It listens for "swingy:show", whose detail is the address of a turn to show.
// It sends the same events as a turn played here. It also sends "swingy:shown", whose detail is "shown",
// "lost" or "refused", and "swingy:over" once there will be no more news.
"use strict";
(() => {
  const RETRY_MS = 500;
  const byId = (id) => document.getElementById(id);
  const source = document.body.appendChild(document.createElement("div"));
  const turnNow = () => Number(byId("turn-number").value);
  const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  let commanding = false;
  let overtaken = false; // A command's reply is newer than any request for news that set out before it.
  let fetching = false;
  let behind = false; // Something has been heard since the last request for news.
  let unsure = false; // It was more than a turn's number.
  let latest = 0;
  let status = 0;
  let troubled = false;
  let silentSince = performance.now();

  async function show(url) {
    const turn = turnNow();
    status = 0;
    overtaken = commanding;
    await htmx.ajax("GET", url, { source, swap: "none" });
    if (overtaken) return;
    const lost = status === 0 || status >= 500;
    if (lost && status !== 503) say("The connection is lost. We keep trying.");
    if (troubled && !lost && status < 400) byId("notice").replaceChildren();
    troubled = lost;
    if (turnNow() !== turn) announce("swingy:turn", turnNow());
    return lost ? "lost" : status < 400 ? "shown" : "refused";
  }

  function say(textContent) {
    if (byId("notice").textContent === textContent) return;
    byId("notice").replaceChildren(Object.assign(document.createElement("p"), { className: "refusal", textContent }));
  }

  source.addEventListener("htmx:after:request", (event) => {
    status = event.detail.ctx.response.status;
    if (overtaken) event.preventDefault();
    else if (event.detail.ctx.text.includes('id="turn-number"')) announce("swingy:leaving");
  });
  document.addEventListener("swingy:sent", () => (commanding = overtaken = true));
  document.addEventListener("swingy:answered", () => (commanding = false));
  document.addEventListener("swingy:turn", () => (silentSince = performance.now()));
  document.addEventListener("swingy:show", ({ detail }) => show(detail).then((outcome) => announce("swingy:shown", outcome)));
  document.addEventListener("htmx:before:request", ({ target }) => {
    if (target.closest("#signalling")) byId("signalling").open = false;
  });

  // The server judges by its own clock, so a nudge that comes early is only refused.
  function nudge() {
    const patience = byId("waiting")?.dataset.patience * 1000;
    if (!byId("turn") || !(performance.now() - silentSince > patience + 1000)) return;
    silentSince += 3000;
    announce("swingy:command", "nudge");
  }

  // One request is under way at a time. A watcher rests between them, since a Siege has many turns a second.
  async function catchUp() {
    const news = byId("news");
    if (!news || !behind || fetching || commanding) return;
    behind = false;
    if (!unsure && latest <= turnNow()) return;
    unsure = false;
    fetching = true;
    const outcome = await show(`${news.dataset.url}?turn=${turnNow()}&heard=${byId("heard")?.dataset.heard ?? 0}`);
    if (status === 401 || status === 404) stop();
    if (outcome === undefined || outcome === "lost") behind = unsure = true;
    setTimeout(() => {
      fetching = false;
      catchUp();
    }, outcome === "lost" ? RETRY_MS : (news.dataset.rest ?? 0) * 1000);
  }

  function stop() {
    clearInterval(watch);
    byId("news")?.remove();
    announce("swingy:over");
  }

  // A turn's number tells whether this screen has it already, as it has its own moves.
  byId("news")?.addEventListener("swingy:news", (event) => {
    if (event.detail.event !== "turn") return;
    event.preventDefault();
    latest = Math.max(latest, event.detail.data.turn);
    behind = true;
    catchUp();
  });
  byId("news")?.addEventListener("swingy:stale", () => {
    behind = unsure = true;
    catchUp();
  });
  document.addEventListener("swingy:answered", () => setTimeout(catchUp));

  function look() {
    if (!byId("news") || byId("ending")) stop();
    else if (!document.hidden && !commanding && !fetching) nudge();
  }

  const watch = setInterval(look, RETRY_MS);
  look();
})();
