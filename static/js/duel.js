// Tells a battle at reading speed. The server has already settled it: this only paces the lines.
//
// Out: "swingy:settled", once a turn has been told in full or skipped.
"use strict";
(() => {
  const PACE_MS = { struck: 750, other: 950 };
  const LONGEST_MS = 9000; // A long battle is told faster.
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const game = document.getElementById("game");
  let heroBefore = null;
  let finish = null;

  document.addEventListener("swingy:leaving", () => {
    finish?.();
    heroBefore = document.getElementById("hero").cloneNode(true);
  });

  document.addEventListener("swingy:turn", ({ detail: turn }) => {
    const settle = () => document.dispatchEvent(new CustomEvent("swingy:settled", { detail: turn }));
    const duel = document.getElementById("duel")?.content.firstElementChild.cloneNode(true);
    if (duel) replay(duel, turn, settle);
    else settle();
  });

  function replay(duel, turn, settle) {
    const lines = [...document.querySelectorAll(`#chronicle [data-turn="${turn}"]`)].reverse();
    const told = lines.filter((line) => !line.matches(".gained, .levelled"));
    const haste = Math.min(1, LONGEST_MS / (told.length * PACE_MS.struck));
    const standIn = heroBefore;
    let timer = 0;

    standIn.removeAttribute("id");
    standIn.className = "hero-before";
    document.getElementById("hero").before(standIn);
    document.getElementById("map").append(duel);
    lines.forEach((line) => line.classList.add("untold"));
    game.classList.add("replaying");

    finish = () => {
      finish = null;
      clearTimeout(timer);
      duel.remove();
      standIn.remove();
      lines.forEach((line) => line.classList.remove("untold"));
      game.classList.remove("replaying");
      settle();
    };

    (function next() {
      const line = told.shift();
      if (!line) return finish();
      line.classList.remove("untold");
      duel.querySelector(".caption").textContent = line.textContent;
      if (line.dataset.blow) strike(duel, standIn, ...line.dataset.blow.split(" ").map(Number));
      timer = setTimeout(next, line.dataset.blow ? PACE_MS.struck * haste : PACE_MS.other);
    })();
  }

  function strike(duel, standIn, target, damage, left, critical) {
    const fighters = duel.querySelectorAll(".fighter");
    for (const card of target === 0 ? [fighters[0], standIn] : [fighters[target]]) {
      const bar = card.querySelector(".health progress");
      bar.value = left;
      card.querySelector(".health .figure").textContent = `${left} / ${bar.max}`;
    }
    const number = document.createElement("span");
    number.className = critical ? "number critical" : "number";
    number.textContent = `−${damage}`;
    duel.querySelector(".number")?.remove();
    fighters[target].append(number);
    if (calm.matches) return;
    const towards = target === 0 ? -1 : 1;
    const [hit, striker] = [target, 1 - target].map((side) => fighters[side].querySelector(".portrait"));
    striker.animate({ translate: ["0", `${towards * 45}%`, "0"] }, { duration: 260, easing: "ease-in" });
    hit.animate(
      { translate: ["0", `${towards * 12}%`, "0"], filter: ["none", "brightness(2)", "none"] },
      { duration: 240, delay: 130 },
    );
  }

  addEventListener("keydown", (event) => {
    if (!finish || event.repeat) return;
    // The key that skips must not also press the button that then takes the focus.
    if ((event.key === "Enter" || event.key === " ") && event.target.id !== "command") event.preventDefault();
    finish();
  }, true);
  addEventListener("click", (event) => event.detail !== 2 && finish?.(), true);
})();
