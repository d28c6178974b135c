// This tells the Siege what the mouse and the fingers hold. One thumb moves, and the other aims.
"use strict";
(() => {
  const DEAD_ZONE = 0.3;
  const game = document.getElementById("game");
  const byId = (id) => document.getElementById(id);

  // This gives how far a thumb is from the middle of a pad, where 1 is its rim.
  function tilt(pad, { clientX, clientY }) {
    const { x, y, width, height } = byId(pad).getBoundingClientRect();
    const off = [((clientX - x) / width) * 2 - 1, ((clientY - y) / height) * 2 - 1];
    const far = Math.hypot(...off);
    showKnob(pad, off.map((part) => part / Math.max(1, far)));
    return far > DEAD_ZONE && off.map((part) => part / far);
  }

  // A turn draws the pads again, so the knob's place is kept on what holds them.
  function showKnob(pad, [x, y]) {
    byId("choice").style.setProperty(`--${pad}`, `${x * 70}% ${y * 70}%`);
  }

  // A pointer keeps to what it went down on, so a thumb may slide off its pad.
  const grips = new Map();
  const GRIPS = {
    field({ clientX, clientY, buttons }) {
      const aim = () => {
        const { x, y, width } = byId("field").getBoundingClientRect();
        return [clientX - x, clientY - y].map((part) => (part * byId("field").viewBox.baseVal.width) / width);
      };
      return [buttons & 1 && { fire: "shoot", aim }, buttons & 2 && { fire: "secondary", aim }];
    },
    stick: (event) => [{ move: tilt("stick", event) || [0, 0], fire: "shoot" }],
    sights(event) {
      const line = tilt("sights", event);
      return [{ fire: "shoot", aim: line && (() => siegeMotion.pointAlong(line)) }];
    },
    secondary: () => [{ fire: "secondary" }],
    wait: () => [{ fire: "wait" }],
  };
  const gripOf = (event) => byId("arms") && event.target.closest("#field, #stick, #sights, #secondary, #wait")?.id;

  function follow(event) {
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    const wishes = event.buttons && byId("arms") ? GRIPS[grip](event) : [];
    if (!wishes.length) {
      grips.delete(event.pointerId);
      showKnob(grip, [0, 0]);
    }
    [0, 1].forEach((button) => siegeHands.hold(`pointer ${event.pointerId} ${button}`, wishes[button]));
  }

  let pressedAt = null;
  game.addEventListener("pointerdown", (event) => {
    pressedAt = gripOf(event);
    if (!pressedAt) return;
    grips.set(event.pointerId, pressedAt);
    follow(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"]) addEventListener(type, follow);
  game.addEventListener("contextmenu", (event) => event.target.closest("#map, #arms") && event.preventDefault());
  game.addEventListener("mousedown", (event) => {
    if (!gripOf(event)) return;
    event.preventDefault(); // The focus goes where the space bar is the secondary.
    byId("choice").focus({ preventScroll: true });
  });
  game.addEventListener("click", (event) => {
    // The press has been played. A click with no press is a keyboard's or a screen reader's.
    if (event.detail && pressedAt) event.preventDefault();
    pressedAt = null;
    // A button that kept the focus would take the space bar.
    if (event.detail && byId("arms") && event.target.closest("button")) byId("choice").focus({ preventScroll: true });
  });
})();
