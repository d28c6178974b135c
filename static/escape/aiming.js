// The power's button lights up its targets. The next direction or cell then aims it, in place of a step.
"use strict";
(() => {
  const game = document.getElementById("game");
  const help = Object.assign(document.createElement("p"), { id: "aim-help", role: "alert" });
  const button = () => document.getElementById("power");
  const isAiming = () => game.classList.contains("aiming");

  function aim(on) {
    if (on === isAiming()) return;
    game.classList.toggle("aiming", on);
    button()?.setAttribute("aria-pressed", on);
    const ways = on ? button().dataset.ways.split(",") : [];
    for (const step of game.querySelectorAll(".pad button")) step.classList.toggle("aims", ways.includes(`power ${step.id}`));
    if (!on) return help.remove();
    help.textContent = `${button().title} Pick a lit cell or arrow.`;
    document.getElementById("sight").append(help);
  }

  game.addEventListener("click", (event) => {
    if (!event.target.closest("#power")) return;
    event.preventDefault();
    aim(!isAiming());
  });

  addEventListener("swingy:command", (event) => {
    if (!isAiming()) return;
    const target = event.detail.match(/^(?:(north|east|south|west)|travel (.*))$/);
    aim(false);
    if (!target) return;
    event.stopImmediatePropagation();
    document.dispatchEvent(new CustomEvent("swingy:command", { detail: `power ${target[1] ?? target[2]}` }));
  }, true);

  document.addEventListener("keydown", (event) => event.key === "Escape" && aim(false));
  document.addEventListener("swingy:leaving", () => aim(false));
})();
