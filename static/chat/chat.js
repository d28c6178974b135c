// This sends messages without leaving the page, and adds those that the stream brings.
// A message comes whole in its event, so a crowded room costs the server no request for each reader.
"use strict";
(() => {
  const talk = document.getElementById("talk");
  if (!talk) return;
  const MOST_LINES = 200;
  const FRESH_MS = 5000;
  const PATIENCE_MS = 10000;
  const SILENCED = "swingy-silenced";
  const DRAFT = `swingy-draft ${talk.dataset.player} ${talk.querySelector("form").action}`;
  const [lines, log, box, trouble, aloud] = [".lines", "[role=log]", ".words [name=text]", ".trouble", ".aloud"].map((each) => talk.querySelector(each));
  const fold = talk.closest("details");
  const latest = fold?.querySelector(".latest");
  const all = () => [...lines.querySelectorAll(".line")];

  const CHANGES = {
    message({ id, author, text, player, deed }) {
      if (document.getElementById(`message-${id}`)) return;
      const line = talk.querySelector("template").content.firstElementChild.cloneNode(true);
      line.id = `message-${id}`;
      line.dataset.player = player;
      line.classList.toggle("mine", line.dataset.player === talk.dataset.player);
      line.classList.toggle("deed", deed);
      line.querySelector("a").href = talk.dataset.profile.replace(/0$/, player) + (deed ? "" : `?message=${id}`);
      line.querySelector("a bdi").textContent = author;
      line.querySelector(".said").textContent = text;
      const later = all().find((each) => each.id.split("-")[1] > id);
      lines.insertBefore(line, later ?? lines.querySelector(".hush"));
      all().slice(0, -MOST_LINES).forEach((each) => each.remove());
    },
    withdrawn({ player }) {
      lines.querySelectorAll(`[data-player="${player}"]`).forEach((each) => each.remove());
    },
  };

  // A fetch of the lines may have been answered before these happened, so they are applied again.
  let sinceFetch = [];

  function apply(event, data) {
    sinceFetch = [...sinceFetch.slice(-MOST_LINES), [event, data]];
    CHANGES[event](data);
    showLatest(event === "message");
  }

  let fading = 0;
  function showLatest(isNew) {
    const line = all().at(-1);
    const text = line ? [...line.querySelectorAll("bdi")].map((each) => `\u2068${each.textContent}\u2069`).join(": ") : "";
    if (!latest || (!isNew && latest.textContent === text)) return;
    latest.textContent = text;
    latest.classList.toggle("fresh", isNew && !line.matches(".mine"));
    clearTimeout(fading);
    fading = setTimeout(() => latest.classList.remove("fresh"), FRESH_MS);
  }

  lines.addEventListener("swingy:news", (news) => {
    if (!CHANGES[news.detail.event]) return;
    news.preventDefault();
    apply(news.detail.event, news.detail.data);
  });
  // A room that has closed says so itself. The refusal's own notice would cover a Quest's ending.
  lines.addEventListener("htmx:after:request", (reply) => {
    if (reply.detail.ctx.response.status === 404) reply.preventDefault();
  });
  let wasTyping = false;
  lines.addEventListener("swingy:stale", () => {
    sinceFetch = [];
    wasTyping = document.activeElement === box;
  });
  lines.addEventListener("swingy:refreshed", ({ detail: status }) => {
    if (status === 401 || status === 404) {
      const hush = lines.querySelector(".hush");
      hush.dataset.voice = "none";
      hush.textContent = status === 401 ? "Your sign-in has ended." : "This room has closed to you.";
      lines.replaceChildren(hush);
      sinceFetch = [];
    }
    for (const [event, data] of sinceFetch) CHANGES[event](data);
    showLatest(false);
    // The rest of a sentence must not go to the game's keys when its box is taken away.
    if (wasTyping && !box.offsetParent) log.focus();
  });

  for (const tab of talk.querySelectorAll(".rooms [data-hears]")) {
    const unread = tab.querySelector(".unread");
    tab.addEventListener("swingy:news", () => (unread.textContent = ` ${Number(unread.textContent) + 1}`));
  }

  let sending = Promise.resolve();
  let unsent = null; // Sent again, it keeps its key, since the first try may have got through.

  async function send(form, message) {
    const body = new URLSearchParams({ csrf_token: form.elements.csrf_token.value, ...message });
    let why = "No answer came. Send it again: it will not show twice.";
    try {
      const reply = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (reply.ok) return apply("message", await reply.json());
      why = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector(".refusal").firstChild.data;
    } catch {} // The connection is lost, or a proxy has answered.
    unsent = message;
    trouble.textContent = why;
    if (form.contains(box)) box.value = `${message.text} ${box.value}`.trim();
  }

  talk.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const isTyped = form.contains(box);
    const text = (isTyped ? box : event.submitter).value.trim();
    const message = unsent?.text === text ? unsent : { text, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    unsent = null;
    trouble.textContent = "";
    log.scrollTop = 0;
    if (isTyped) box.value = "";
    else form.parentNode.open = false;
    (isTyped ? box : form.parentNode.querySelector("summary")).focus();
    sending = sending.then(() => send(form, message));
  });

  fold?.addEventListener("toggle", () => fold.open && fold.contains(document.activeElement) && box.focus());
  fold?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    fold.open = false;
    document.getElementById("choice").focus({ preventScroll: true });
  });

  function readAloud(isOn) {
    aloud.setAttribute("aria-checked", isOn);
    for (const each of [log, latest]) each?.setAttribute("aria-live", isOn ? "polite" : "off");
  }

  aloud.hidden = false;
  aloud.addEventListener("click", () => readAloud(aloud.getAttribute("aria-checked") === "false"));

  // A lobby loads anew whenever its party changes, and then becomes the Quest. A half-typed line goes along.
  try {
    readAloud(localStorage.getItem(SILENCED) !== "true");
    aloud.addEventListener("click", () => localStorage.setItem(SILENCED, aloud.getAttribute("aria-checked") === "false"));
    const draft = JSON.parse(sessionStorage.getItem(DRAFT));
    sessionStorage.removeItem(DRAFT);
    if (draft && !box.value) {
      box.value = draft.text;
      if (draft.isTyping && fold) fold.open = true;
      if (draft.isTyping) box.focus();
    }
    addEventListener("pagehide", () => box.value && sessionStorage.setItem(DRAFT, JSON.stringify({ text: box.value, isTyping: document.activeElement === box })));
  } catch {} // The browser keeps nothing.
})();
