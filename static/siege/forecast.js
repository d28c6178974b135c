// The server's picture of a Siege is always a few steps old. This works out from it where things will be.
// It decides nothing: the next picture replaces all of it.
"use strict";
const siegeForecast = (() => {
  const FURTHEST_GUESS = 110; // A villain may turn or stop, so it is never put further on than this.
  const field = () => document.getElementById("field");
  const number = (name) => Number(field().dataset[name]);
  const placeOf = (element) => element.getAttribute("transform").match(/-?\d+/g).map(Number);

  // This lists everything that moves, as the server last drew it.
  function read() {
    return [...field().querySelectorAll("[data-moved]")].map((element) => {
      const role = element.matches("#shots *") ? (element.matches(".hostile") ? "hostile" : "shot") : element.classList[0];
      const isStill = element.matches(".jumped, .winding");
      return { element, role, at: placeOf(element), moved: isStill ? [0, 0] : element.dataset.moved.split(" ").map(Number) };
    });
  }

  // This says whether a web will hold that place once so many more steps have been made.
  function isWebbed([x, y], steps) {
    return [...field().getElementsByClassName("web")].some((web) => {
      const [east, south] = placeOf(web);
      const isDown = steps >= (web.dataset.due ?? 0) && steps < web.dataset.ends;
      return isDown && Math.floor(Math.hypot(east - x, south - y)) <= web.r.baseVal.value;
    });
  }

  // The leader stands `at` a place in the server's picture. After some steps, the next one goes this far `from` another.
  function pace(at, from, steps) {
    const full = number("pace") * (isWebbed(at, 0) ? 2 : 1);
    return isWebbed(from, steps) ? Math.floor(full / 2) : full;
  }

  // The leader's own steps are known, so this is the rule that the server plays by.
  function walked(at, headings) {
    const [margin, side] = [number("margin"), field().viewBox.baseVal.width];
    const stepped = (from, heading, made) => {
      const far = pace(at, from, made);
      return from.map((part, axis) => Math.max(margin, Math.min(side - margin, part + Math.round(heading[axis] * far))));
    };
    return headings.reduce(stepped, at);
  }

  // A hostile shot keeps its line and its speed, so it is exactly where this says.
  function onward({ role, at, moved }, steps) {
    const most = role === "raider" ? FURTHEST_GUESS / Math.hypot(...moved) : Infinity;
    return at.map((part, axis) => part + moved[axis] * Math.min(steps, most));
  }

  return { read, walked, onward, pace, step: () => number("step") };
})();
