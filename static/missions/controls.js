// This turns keys, clicks and typed lines into commands, and keeps the focus where the game is.
"use strict";
(() => {
  const CELL = 40;
  const HELD_KEY_MS = 110;
  const COMPOSING = 229;
  const TYPING = "swingy-typing";
  const game = document.getElementById("game");
  const box = document.getElementById("command");
  const command = (detail) => document.dispatchEvent(new CustomEvent("swingy:command", { detail }));
  const roaming = () => document.getElementById("roaming");
  const stall = () => [...game.querySelectorAll(".stall")].find((each) => each.offsetWidth);

  let lastStep = 0;
  let interrupted = false; // A held key stops at whatever happens, until it is pressed again.

  const turnOver = (list, now, way) => list.at((list.indexOf(now) + (way === "on" ? 1 : -1)) % list.length);
  const ACTIONS = {
    type: () => box.focus(),
    aim(way) {
      turnOver([...game.querySelectorAll("[name=villain]")], game.querySelector("[name=villain]:checked"), way).checked = true;
    },
    browse: (way) => turnOver([...stall().querySelectorAll("button:enabled")], document.activeElement, way).focus(),
    walk(way, event) {
      if (!event.repeat) interrupted = false;
      else if (interrupted || event.timeStamp - lastStep < HELD_KEY_MS) return;
      lastStep = event.timeStamp;
      command(way);
    },
  };
  document.addEventListener("swingy:key", ({ detail: { action: [verb, way], event } }) => ACTIONS[verb]?.(way, event));

  document.addEventListener("keydown", (event) => {
    // Safari ends a composition before it tells of the key, and marks that only by the key code.
    if (event.key !== "Escape" || event.isComposing || event.keyCode === COMPOSING) return;
    box.blur();
    document.getElementById("notice").replaceChildren();
    document.getElementById("giving-up").open = false;
  });

  // A typed command may lead to another page, such as the map. Its typist comes back to the box.
  function recallTyping() {
    try {
      if (sessionStorage.getItem(TYPING) === location.pathname) box.focus();
      sessionStorage.removeItem(TYPING);
      addEventListener("pagehide", () => document.activeElement === box && sessionStorage.setItem(TYPING, location.pathname));
    } catch {} // The browser keeps nothing.
  }

  document.addEventListener("submit", (event) => {
    if (event.target.id === "turn") {
      command(event.submitter.value);
      document.getElementById("giving-up").open = false;
    } else if (event.target.id === "typed") {
      command(box.value);
      box.value = "";
    } else return;
    event.preventDefault();
  }, true);

  function cellUnder(event) {
    const land = event.target.closest("#land");
    if (!land || !roaming()) return null;
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(land.getScreenCTM().inverse());
    return [Math.floor(x / CELL), Math.floor(y / CELL)];
  }

  game.addEventListener("click", (event) => {
    const cell = cellUnder(event);
    if (cell) command(`travel ${cell.join(" ")}`);
    if (event.target.matches("#notice p")) event.target.remove();
  });

  const pointer = document.createElementNS("http://www.w3.org/2000/svg", "path");
  pointer.classList.add("pointer");
  game.addEventListener("pointermove", (event) => {
    const cell = event.pointerType === "mouse" && cellUnder(event);
    if (!cell) return pointer.remove();
    pointer.setAttribute("d", `M${cell[0] * CELL + 1} ${cell[1] * CELL + 1}h38v38h-38z`);
    document.getElementById("land").append(pointer);
  });

  document.addEventListener("swingy:turn", () => (interrupted ||= turns.isEventful()));

  // A target stays chosen from turn to turn, for as long as it stands.
  let target = null;
  document.addEventListener("swingy:leaving", () => {
    target = game.querySelector("[name=villain]:checked")?.id;
  });
  document.addEventListener("swingy:turn", () => {
    const still = game.querySelector(`[name=villain][id="${target}"]`);
    if (still) still.checked = true;
  });

  // When the focused button has gone with its turn, or is out of use, Tab goes on from the new choice.
  function refocus() {
    const now = document.activeElement;
    const next = game.querySelector("#ending .primary");
    if (game.querySelector("#ending")) document.getElementById("map").scrollIntoView({ block: "nearest" });
    if (next && now !== box && !now.closest("[data-typing]")) next.focus();
    else if (now === document.body || now.disabled || !now.getClientRects().length) {
      (stall()?.querySelector("button") ?? document.getElementById("choice")).focus({ preventScroll: true });
    }
  }
  document.addEventListener("swingy:settled", refocus);
  document.getElementById("porter").addEventListener("htmx:after:swap", () => game.matches(".replaying") || refocus());
  game.addEventListener("toggle", (event) => event.target.popover && refocus(), true);
  recallTyping();
  refocus();
})();
