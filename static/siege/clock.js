// These are the Siege's two clocks. Live makes a step at every tick, and never waits for a reply.
// Step by step, a press makes one, once the last has been answered.
//
// It sends "swingy:stepped" with each step that it makes, and "swingy:ticking" when Live starts or stops.
"use strict";
const siegeClock = (() => {
  const CHORD_MS = 50; // Step by step, keys that go down together make one step.
  const GET_READY_MS = 500;
  const MOST_LATE_STEPS = 2; // A busy browser makes up so many, and lets the rest go.
  const byId = (id) => document.getElementById(id);
  const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  const live = byId("live");
  const rate = Number(byId("field").dataset.rate);
  const stepMs = 1000 / rate;
  const isLive = () => live.ariaChecked === "true";
  let waitsFor = ""; // Live is on, and stands still for this reason.
  let timer = 0;
  let dueAt = 0;
  let chosen = null; // A button's command takes the place of Live's next step.
  const isTicking = () => isLive() && !waitsFor;

  function step() {
    if (!byId("arms")) return;
    const isSpent = siegeOutbox.steps().some(({ fire }) => fire === "secondary");
    const made = chosen ?? siegeHands.take(byId("secondary").ariaDisabled === "false" && !isSpent);
    chosen = null;
    if (isLive() && !made.fire && ["", "secondary"].includes(made.command)) made.command = "wait";
    if (!made.command) return;
    dueAt = Math.max(dueAt, performance.now() - (isLive() ? MOST_LATE_STEPS : 0) * stepMs) + stepMs;
    siegeOutbox.add(made);
    announce("swingy:stepped", made);
  }

  function after(ms, deed) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      deed();
    }, ms);
  }

  function tick() {
    step();
    after(dueAt - performance.now(), tick);
  }

  function stepByHand(soonestMs) {
    if (timer || !siegeOutbox.isEmpty() || !byId("arms")) return;
    after(Math.max(soonestMs, dueAt - performance.now()), step);
  }

  // With no reason to wait, Live starts to tick.
  function waitFor(reason) {
    waitsFor = reason;
    clearTimeout(timer);
    timer = 0;
    chosen = null;
    siegeHands.forgetTaps();
    byId("live-state").textContent = isLive() ? reason || `${rate} steps a second` : "Paused";
    byId("game").classList.toggle("is-live", isLive());
    byId("spoken").ariaLive = isTicking() ? "off" : "polite"; // No voice keeps up with Live.
    if (isTicking()) {
      dueAt = performance.now();
      tick();
    }
    announce("swingy:ticking");
  }

  const FOR_A_PICK = "Pick a boon";
  const FOR_THE_SERVER = "Paused: no reply";
  const FOR_THE_PLAYER = "Get ready";
  let isLate = false;

  function switchTo(on) {
    if (on === isLive() || (on && !byId("arms"))) return;
    live.ariaChecked = String(on);
    if (!on) siegeHands.release();
    waitFor(isLate ? FOR_THE_SERVER : siegeOffer.stands() ? FOR_A_PICK : "");
  }

  document.addEventListener("swingy:answered", () => {
    isLate = false;
    if (!siegeOutbox.isInStep() || !byId("arms")) switchTo(false);
    if (!isLive()) {
      if (siegeOffer.isUnseen()) waitFor("");
      else if (siegeHands.hasTaps()) stepByHand(0);
    } else if (siegeOffer.stands()) waitFor(FOR_A_PICK);
    else if (waitsFor && waitsFor !== FOR_THE_PLAYER && siegeOutbox.isEmpty()) {
      waitFor(FOR_THE_PLAYER);
      after(GET_READY_MS, () => waitFor(""));
    }
  });

  document.addEventListener("swingy:pressed", ({ detail }) => {
    if (isTicking()) return;
    const isHeedless = siegeOffer.stands() && (siegeOffer.isUnseen() || detail === "again");
    if (isLive() || isHeedless) siegeHands.forgetTaps();
    else stepByHand(CHORD_MS);
  });

  // A button or a typed line takes its place among the steps, so it stops here.
  addEventListener("swingy:command", (event) => {
    event.stopPropagation();
    const command = event.detail;
    if (isTicking() && command !== "look") chosen = { command, alone: true, heading: [0, 0] };
    else if (isTicking() || siegeOutbox.isEmpty() || siegeOutbox.steps().length) siegeOutbox.add({ command, alone: true });
    else return; // The last one is still unanswered, so this may be the same press again.
    announce("swingy:taken", command);
  }, true);

  document.addEventListener("swingy:slow", () => {
    isLate = true;
    if (isLive()) waitFor(FOR_THE_SERVER);
  });
  document.addEventListener("swingy:lost", () => {
    isLate = true;
    switchTo(false);
    siegeHands.release();
  });

  live.hidden = false;
  live.addEventListener("click", () => switchTo(!isLive()));
  document.addEventListener("swingy:switch", () => switchTo(!isLive()));
  document.addEventListener("visibilitychange", () => document.hidden && switchTo(false));
  addEventListener("blur", () => switchTo(false));
  addEventListener("keydown", (event) => event.key === "Escape" && switchTo(false));
  document.addEventListener("focusin", (event) => event.target.id === "command" && switchTo(false));
  document.addEventListener("toggle", (event) => event.target.matches("[open]:not(#offer), [popover]") && switchTo(false), true);

  // `phase` is how much of the time to the next tick has passed.
  const phase = () => (isTicking() ? Math.max(0, Math.min(1, 1 - (dueAt - performance.now()) / stepMs)) : 0);
  return { stepMs, isTicking, phase };
})();
