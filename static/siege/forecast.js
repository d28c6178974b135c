// The server's picture of a Siege is always a few steps old. This works out from it where things will be.
// It decides nothing: the next picture replaces all of it.
"use strict";
const siegeForecast = (() => {
  const FURTHEST_GUESS = 110; // A villain may turn or stop, so it is never put further on than this.
  const field = () => document.getElementById("field");
  const number = (name) => Number(field().dataset[name]);

  // This lists everything that moves, as the server last drew it.
  function read() {
    return [...field().querySelectorAll("[data-moved]")].map((element) => {
      const at = element.getAttribute("transform").match(/-?\d+/g).map(Number);
      const role = element.matches("#shots *") ? (element.matches(".hostile") ? "hostile" : "shot") : element.classList[0];
      const isStill = element.matches(".jumped, .winding");
      return { element, role, at, moved: isStill ? [0, 0] : element.dataset.moved.split(" ").map(Number) };
    });
  }

  // The leader's own steps are known, so this is the rule that the server plays by.
  function walked(at, headings) {
    const [pace, margin, side] = [number("pace"), number("margin"), field().viewBox.baseVal.width];
    const stepped = (from, heading) =>
      from.map((part, axis) => Math.max(margin, Math.min(side - margin, part + Math.round(heading[axis] * pace))));
    return headings.reduce(stepped, at);
  }

  // A hostile shot keeps its line and its speed, so it is exactly where this says.
  function onward({ role, at, moved }, steps) {
    const most = role === "raider" ? FURTHEST_GUESS / Math.hypot(...moved) : Infinity;
    return at.map((part, axis) => part + moved[axis] * Math.min(steps, most));
  }

  return { read, walked, onward, step: () => number("step"), pace: () => number("pace") };
})();
