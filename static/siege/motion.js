// This draws a Siege at the screen's rate, as it will be at the step that the player's keys are going to.
// When the server's picture differs, figures drift to their places. A hostile shot never drifts.
"use strict";
const siegeMotion = (() => {
  const DRIFT_MS = 110;
  const HURRY = 1.35; // A hero who set off between two ticks walks this much faster until they are on time.
  const ARRIVING = 0.3; // Within this share of a step, the hero is taken to have made it.
  const SHOT_REACH = 60;
  const AIM_AT = 900;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const plus = (a, b, times = 1) => a.map((part, axis) => part + b[axis] * times);
  const gap = (a, b) => Math.hypot(...plus(a, b, -1));
  const put = (element, [x, y]) => (element.style.transform = `translate(${x}px, ${y}px)`);

  let things = siegeForecast.read();
  let known = siegeForecast.step(); // The server's picture is of this step.
  let shown = known; // The screen is of this one, with a fraction.
  let hero = things.find(({ role }) => role === "leader")?.at;
  let drawnAt = 0;
  let frame = 0;

  function passTime(ms, steps) {
    const wanted = known + steps.length + (calm.matches ? Number(siegeClock.isTicking()) : siegeClock.phase());
    const most = siegeClock.isTicking() || calm.matches || Math.abs(wanted - shown) > 2 ? Infinity : ms / siegeClock.stepMs;
    shown = Math.abs(wanted - shown) <= most ? wanted : shown + Math.sign(wanted - shown) * most;
    return shown !== wanted;
  }

  function walkHero(ms, leader, steps) {
    const headings = steps.map(({ heading }) => heading);
    const made = siegeForecast.walked(leader.at, headings);
    const pace = siegeForecast.pace(leader.at, made, headings.length);
    if (siegeClock.isTicking() && gap(hero, made) < ARRIVING * pace) siegeHands.promiseMove();
    const goal = siegeForecast.walked(leader.at, [...headings, siegeHands.heading()]);
    const far = gap(hero, goal);
    const stepsLeft = (gap(made, goal) ? 1 - siegeClock.phase() : 0) + ARRIVING / 2;
    const walk = (Math.max(pace, Math.min(HURRY * pace, far / stepsLeft)) * ms) / siegeClock.stepMs;
    const stride = Math.max(walk, (far - pace) * (1 - Math.exp(-ms / DRIFT_MS)));
    hero = calm.matches || stride >= far ? goal : plus(hero, plus(goal, hero, -1), stride / far);
    return hero !== goal;
  }

  // A shot of the army's that must have landed by now is not drawn flying on.
  function isSpent(shot, steps) {
    const path = Array.from({ length: Math.max(0, steps) }, (_, step) => plus(shot.at, shot.moved, step + 1));
    return things.some(({ role, drawn }) => role === "raider" && path.some((at) => gap(at, drawn) < SHOT_REACH));
  }

  function place(thing, leader, ms) {
    const ahead = shown - known;
    const goal = thing.role === "leader" ? hero
      : thing.role === "ally" ? plus(thing.at, plus(hero, leader.at, -1))
      : siegeForecast.onward(thing, ahead);
    thing.error ??= thing.drawn ? plus(thing.drawn, goal, -1) : [0, 0];
    thing.error = thing.error.map((part) => (calm.matches || Math.abs(part) < 0.5 ? 0 : part * Math.exp(-ms / DRIFT_MS)));
    thing.drawn = plus(goal, thing.error);
    put(thing.element, thing.drawn);
    if (thing.role === "shot") thing.element.style.opacity = isSpent(thing, ahead) ? 0 : 1;
    return thing.error.some(Boolean);
  }

  // This says whether anything is still on its way.
  function draw() {
    const ms = Math.min(100, performance.now() - drawnAt);
    drawnAt = performance.now();
    const steps = siegeOutbox.steps();
    const leader = things.find(({ role }) => role === "leader");
    const busy = [passTime(ms, steps), leader && walkHero(ms, leader, steps), ...things.map((thing) => place(thing, leader, ms))];
    document.querySelectorAll("#field [data-due]").forEach((each) => each.classList.toggle("due", each.dataset.due > shown - known + 1));
    // What happened to a figure is shown where it is drawn, which is ahead of the server's picture.
    for (const flash of document.querySelectorAll("#sparks [data-of]")) {
      flash.style.transform = document.getElementById(`f${flash.dataset.of}`)?.style.transform ?? flash.style.transform;
    }
    siegeVolley.draw(shown, known, isSpent);
    return siegeClock.isTicking() || busy.some(Boolean);
  }

  function animate() {
    frame = draw() ? requestAnimationFrame(animate) : 0;
  }

  function wake() {
    if (frame) return;
    drawnAt = performance.now();
    frame = requestAnimationFrame(animate);
  }

  document.addEventListener("swingy:answered", () => {
    const before = new Map(things.map((thing) => [thing.element.id, thing]));
    for (const flash of document.querySelectorAll("#flashes [data-of]")) {
      const drawn = before.get(`f${flash.dataset.of}`)?.drawn; // A villain bursts where it was last seen.
      if (drawn) put(flash, drawn);
    }
    things = siegeForecast.read();
    known = siegeForecast.step();
    for (const thing of things) {
      const was = before.get(thing.element.id);
      if (thing.role === "leader" && was?.role !== "leader") hero = was?.drawn ?? thing.at;
      else if (["raider", "ally", "shot"].includes(thing.role) && !thing.element.matches(".jumped")) thing.drawn = was?.drawn;
    }
    wake();
    draw();
  });
  for (const name of ["pressed", "stepped", "ticking"]) document.addEventListener(`swingy:${name}`, wake);

  document.addEventListener("swingy:stepped", ({ detail: { fire, aim } }) => {
    if (fire !== "shoot") return;
    const steps = siegeOutbox.steps();
    const from = siegeForecast.walked(things.find(({ role }) => role === "leader").at, steps.map(({ heading }) => heading));
    const villains = things.filter(({ role }) => role === "raider").map(({ drawn, at }) => drawn ?? at);
    const nearest = villains.sort((a, b) => gap(a, from) - gap(b, from))[0];
    siegeVolley.fire(known + steps.length, from, plus(aim ?? nearest ?? plus(from, [0, -1]), from, -1));
  });

  return { pointAlong: (line) => plus(hero, line, AIM_AT / Math.hypot(...line)) };
})();
