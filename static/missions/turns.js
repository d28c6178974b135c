// This sends one request at a time, and sends each again until the server has answered it.
// That is safe, since a request carries its turn number.
//
// It listens for "swingy:command", whose detail is the command, and sends "swingy:taken" unless it drops it.
// It sends "swingy:sent"; "swingy:slow" when the reply is late, and "swingy:lost" while none comes;
// "swingy:leaving" before one is shown; "swingy:answered" after, with its status;
// and "swingy:turn" when it brought a new turn.
"use strict";
const turns = (() => {
  const form = document.getElementById("turn");
  const notice = document.getElementById("notice");
  const STEPS = new Set(["north", "east", "south", "west"]);
  const MOST_STEPS = 8; // The server takes no more in one request.
  const RETRY_MS = [500, 1000, 2000, 4000];
  const SLOW_MS = 900;
  const MOST_LINES = 200;
  const turnNow = () => Number(document.getElementById("turn-number").value);
  const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

  let busy = false;
  let troubled = false;
  let waiting = []; // These steps were made by a player who is quicker than the connection.
  let status = 0;

  function take(command) {
    if (busy && (troubled || !STEPS.has(command) || waiting.length >= MOST_STEPS)) return;
    announce("swingy:taken", command);
    if (busy) waiting.push(command);
    else walk({ command }, [command]);
  }

  // Steps that were meant for open land are dropped when something has happened.
  async function walk(fields, sent) {
    const turn = turnNow();
    const isQuiet = (await send(fields)) && !isEventful();
    waiting = isQuiet ? [...sent.slice(turnNow() - turn), ...waiting] : [];
    const steps = waiting.splice(0, MOST_STEPS);
    if (steps.length) walk({ walk: steps.join("\n") }, steps);
  }

  const isEventful = () => Boolean(document.querySelector(`#chronicle [data-turn="${turnNow()}"]:not(.described), #offer`));

  // This gives true if the request played a turn.
  async function send(fields) {
    busy = true;
    announce("swingy:sent");
    const turn = turnNow();
    for (let tries = 0; !(await answered({ ...fields, turn })); tries++) {
      troubled = true;
      announce("swingy:lost");
      waiting = [];
      if (status !== 503) say("The connection is lost. Your game is safe, and we keep trying.");
      await new Promise((go) => setTimeout(go, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]));
    }
    if (troubled && status === 409) notice.replaceChildren(); // An earlier try had got through.
    busy = troubled = false;
    announce("swingy:answered", status);
    if (turnNow() === turn) return false;
    announce("swingy:turn", turnNow());
    document.querySelectorAll(`#chronicle li:nth-child(n+${MOST_LINES})`).forEach((li) => li.remove());
    return status === 200;
  }

  async function answered(values) {
    status = 0;
    const timer = setTimeout(() => {
      if (troubled || status) return;
      announce("swingy:slow");
      say("Waiting for the server. Your game is safe.");
    }, SLOW_MS);
    await htmx.ajax("POST", form.action, { source: form, swap: "none", values });
    clearTimeout(timer);
    return status > 0 && status < 502;
  }

  function say(text) {
    if (notice.textContent === text) return;
    const line = Object.assign(document.createElement("p"), { className: "refusal" });
    line.textContent = text;
    notice.replaceChildren(line);
  }

  form.addEventListener("htmx:after:request", ({ detail }) => {
    status = detail.ctx.response.status;
    announce("swingy:leaving");
  });
  document.addEventListener("swingy:command", ({ detail }) => take(detail));

  return { send, isEventful, MOST_STEPS };
})();
