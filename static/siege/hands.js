// This makes one step of all that a Siege's player holds down. Keys are read here, and the other
// scripts report the mouse, the fingers and the gamepad.
//
// It sends "swingy:pressed" when something goes down, and "swingy:switch" for the Live switch.
// A key that is held sends "swingy:pressed" again and again, with the detail "again".
"use strict";
const siegeHands = (() => {
  const WAYS = ["east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"];
  const EIGHTH = Math.PI / 4;
  const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

  // These wishes are listed by what holds them. Each may have a `move`, a `fire` and an `aim`.
  const held = new Map();
  const promised = new Map(); // These count in the next step even if they are let go, as a tap is.

  function hold(source, wish) {
    if (!wish) return held.delete(source);
    const isNew = !held.has(source);
    held.set(source, wish);
    if (isNew || promised.has(source)) promised.set(source, wish);
    if (isNew && wish.move) promiseMove();
    if (isNew) announce("swingy:pressed");
  }

  // Once the hero is drawn setting off, the move must be made, or they would be pulled back.
  function promiseMove() {
    held.forEach((wish, source) => wish.move && promised.set(source, wish));
  }

  function wayOf(wishes) {
    const [x, y] = [0, 1].map((axis) => wishes.reduce((sum, { move }) => sum + (move?.[axis] ?? 0), 0));
    return x || y ? WAYS.at(Math.round(Math.atan2(y, x) / EIGHTH)) : "";
  }

  const headingOf = (way) => (way ? [Math.cos, Math.sin].map((part) => part(WAYS.indexOf(way) * EIGHTH)) : [0, 0]);

  // This gives the next step. Its `command` is empty if nothing is wished for.
  function take(isReady) {
    const wishes = [...new Map([...promised, ...held]).values()];
    promised.clear();
    const way = wayOf(wishes);
    const wants = (fire) => wishes.some((wish) => wish.fire === fire);
    const fire = ["secondary", "shoot"].slice(isReady ? 0 : 1).find(wants);
    const aim = fire && wishes.find((wish) => wish.aim)?.aim().map(Math.round);
    const words = [way, fire, aim?.join(" ")].filter(Boolean).join(" ");
    return { command: words || ["wait", "secondary"].find(wants) || "", way, heading: headingOf(way), fire, aim };
  }

  function release() {
    held.clear();
    promised.clear();
  }

  document.addEventListener("swingy:key", ({ detail: { action: [verb, word], event } }) => {
    if (verb === "live" && !event.repeat) announce("swingy:switch");
    if (verb !== "move" && verb !== "fire") return;
    const wish = verb === "move" ? { move: headingOf(word).map(Math.round) } : { fire: word };
    if (!event.repeat) return hold(event.code, wish);
    held.set(event.code, wish);
    announce("swingy:pressed", "again");
  });
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", release);

  return {
    hold,
    take,
    release,
    promiseMove,
    forgetTaps: () => promised.clear(),
    hasTaps: () => promised.size > 0,
    heading: () => headingOf(wayOf([...promised.values()])),
  };
})();
