// A watcher of a Siege is sent one step in several. This fills in the motion between two of them.
"use strict";
(() => {
  const STEP_MS = 125;
  const MOST_STEPS = 8; // Further than that, the watcher is seeking.
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const all = (selector) => [...document.querySelectorAll(`#field ${selector}`)];
  const moveOf = (thing) => thing.dataset.moved.split(" ").map(Number);
  const shift = ([x, y], times) => `${x * times}px ${y * times}px`;
  let lastTurn = Number(document.getElementById("turn-number").value);
  let before = new Map();

  function placeOf(thing) {
    const { e, f } = thing.transform.baseVal[0].matrix;
    return [e, f];
  }

  // A new shot is taken to be as old as the step that brings it nearest to someone of its side.
  function ageOf(shot, steps) {
    const side = shot.matches(".hostile") ? ".raider" : ":is(.leader, .ally)";
    const shooters = [...all(side), ...[...before.values()].filter((each) => each.matches(side))].map(placeOf);
    const [[x, y], [dx, dy]] = [placeOf(shot), moveOf(shot)];
    const gaps = Array.from({ length: steps }, (_, n) =>
      Math.min(...shooters.map(([atX, atY]) => Math.hypot(x - dx * (n + 1) - atX, y - dy * (n + 1) - atY))));
    return gaps.indexOf(Math.min(...gaps)) + 1;
  }

  function move(thing, steps) {
    const [[x, y], [fromX, fromY]] = [thing, before.get(thing.id)].map(placeOf);
    thing.animate({ translate: [shift([fromX - x, fromY - y], 1), "0 0"] }, steps * STEP_MS);
  }

  function enter(thing, steps) {
    const age = thing.matches("#shots *") ? ageOf(thing, steps) : steps;
    const timing = { duration: age * STEP_MS, delay: (steps - age) * STEP_MS, fill: "backwards" };
    thing.animate({ translate: [shift(moveOf(thing), -age), "0 0"], opacity: [0, 1, 1, 1, 1] }, timing);
  }

  function leave(copy, steps) {
    const onward = shift(moveOf(copy), steps / 2);
    copy.removeAttribute("id");
    copy.removeAttribute("data-moved");
    document.getElementById("field").append(copy);
    const timing = { duration: (steps / 2) * STEP_MS, fill: "forwards" };
    const fading = copy.animate({ translate: ["0 0", onward], opacity: [1, 1, 0] }, timing);
    fading.onfinish = fading.oncancel = () => copy.remove();
  }

  document.addEventListener("swingy:leaving", () => {
    all("g").forEach((thing) => thing.getAnimations().forEach((each) => each.cancel()));
    before = new Map(all("[data-moved]").map((thing) => [thing.id, thing.cloneNode(true)]));
  });

  document.addEventListener("swingy:turn", ({ detail: turn }) => {
    const steps = turn - lastTurn;
    lastTurn = turn;
    if (calm.matches || steps < 1 || steps > MOST_STEPS) return;
    all("[data-moved]").forEach((thing) => (before.has(thing.id) ? move : enter)(thing, steps));
    before.forEach((copy, id) => document.getElementById(id) || leave(copy, steps));
  });
})();
