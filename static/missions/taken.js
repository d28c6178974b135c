// This shows at once that a press was taken, however long its reply takes: the button lights up,
// the hero leans into a step, and the cell that they travel to is marked.
"use strict";
(() => {
  const CELL = 40;
  const LEANS = { north: "0 -7px", east: "7px 0", south: "0 7px", west: "-7px 0" };
  const byId = (id) => document.getElementById(id);
  const goal = document.createElementNS("http://www.w3.org/2000/svg", "path");
  goal.classList.add("goal");

  document.addEventListener("swingy:taken", ({ detail: command }) => {
    const buttons = [...document.querySelectorAll("#game button[name=command]")];
    buttons.forEach((button) => button.classList.toggle("taken", button.value === command));
    if (Object.hasOwn(LEANS, command) && byId("roaming")) byId("hero-token")?.style.setProperty("translate", LEANS[command]);
    const [, x, y] = command.match(/^travel (\d+) (\d+)$/) ?? [];
    if (!x) return;
    goal.setAttribute("d", `M${x * CELL + 2} ${y * CELL + 2}h36v36h-36z`);
    byId("land")?.append(goal);
  });

  document.addEventListener("swingy:answered", () => {
    document.querySelectorAll("#game button.taken").forEach((button) => button.classList.remove("taken"));
    byId("hero-token")?.style.removeProperty("translate");
    goal.remove();
  });
})();
