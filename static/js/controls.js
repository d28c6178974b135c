// Turns keys, clicks and typed lines into commands, and keeps the focus where the game is.
"use strict";
(() => {
  const CELL = 40;
  // By position, so that WASD lies the same on every keyboard.
  const STEPS = {
    ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west",
    KeyW: "north", KeyD: "east", KeyS: "south", KeyA: "west",
  };
  const AIMS = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };
  const HELD_KEY_MS = 110;
  const game = document.getElementById("game");
  const box = document.getElementById("command");
  const command = (detail) => document.dispatchEvent(new CustomEvent("swingy:command", { detail }));
  const roaming = () => document.getElementById("roaming");
  const stall = () => [...game.querySelectorAll(".stall")].find((each) => each.offsetWidth);

  // Of an order's buttons, one is shown: the one for the chosen target.
  const isOffered = (button) => !button.closest("#orders") || button.offsetParent;

  function letterOf(event) {
    const byPlace = event.code.startsWith("Digit") || !/^[ -~]$/.test(event.key);
    return (byPlace ? event.code.replace(/^(Key|Digit)/, "") : event.key).toLowerCase();
  }

  let lastStep = 0;
  let interrupted = false; // A held key stops at whatever happens, until it is pressed again.

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") {
      box.blur();
      document.getElementById("notice").replaceChildren();
      document.getElementById("giving-up").open = false;
    }
    const scrolling = event.target.id === "chronicle" && event.code.startsWith("Arrow");
    if (event.target === box || event.target.type === "range" || scrolling) return;
    if (stall()) return browse(event);
    if (event.key === "/") {
      event.preventDefault();
      box.focus();
    } else if (AIMS[event.code] && game.querySelector("[name=villain]") && event.target.type !== "radio") {
      event.preventDefault();
      const targets = [...game.querySelectorAll("[name=villain]")];
      const now = targets.findIndex((each) => each.checked);
      targets.at((now + AIMS[event.code]) % targets.length).checked = true;
    } else if (STEPS[event.code] && game.querySelector("#land")) {
      event.preventDefault();
      if (!event.repeat) interrupted = false;
      else if (interrupted || event.timeStamp - lastStep < HELD_KEY_MS) return;
      lastStep = event.timeStamp;
      if (roaming()) command(STEPS[event.code]);
    } else if (!event.repeat) {
      const buttons = [...game.querySelectorAll("[data-key]:enabled")].filter(isOffered);
      const button = buttons.find((each) => each.dataset.key === letterOf(event));
      if (button?.popoverTargetElement) button.click();
      else if (button) command(button.value);
    }
  });

  // An open stall has the keys to itself: the arrows go from ware to ware, and do not walk away.
  function browse(event) {
    const way = { ...AIMS, ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 }[event.code];
    if (way) {
      event.preventDefault();
      const buttons = [...stall().querySelectorAll("button:enabled")];
      buttons.at((buttons.indexOf(document.activeElement) + way) % buttons.length).focus();
    } else if (!event.repeat) {
      game.querySelector(`[popovertarget][data-key="${CSS.escape(letterOf(event))}"]`)?.click();
    }
  }

  // The second half of a double click is not a second command. Fingers may drum on the pad.
  game.addEventListener("click", (event) => {
    const drumming = event.pointerType === "touch" && event.target.closest(".pad");
    if (event.detail === 2 && !drumming) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }, true);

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

  document.addEventListener("swingy:turn", ({ detail: turn }) => {
    interrupted ||= Boolean(document.querySelector(`#chronicle [data-turn="${turn}"]:not(.described)`));
  });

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
    if (next && now !== box) next.focus();
    else if (now === document.body || now.disabled || !now.getClientRects().length) {
      (stall()?.querySelector("button") ?? document.getElementById("choice")).focus({ preventScroll: true });
    }
  }
  document.addEventListener("swingy:settled", refocus);
  document.getElementById("porter").addEventListener("htmx:after:swap", () => game.matches(".replaying") || refocus());
  game.addEventListener("toggle", (event) => event.target.popover && refocus(), true);
  refocus();
})();
