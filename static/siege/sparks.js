// This lets a step's flashes play out over a Siege's field, and announces each wave.
// For a player who asks for less motion they are still marks, and nothing shakes or flies.
"use strict";
(() => {
  const FLASH_MS = 800;
  const STILL_MS = 350;
  const BANNER_MS = 1600;
  const SHARDS = { fall: 8, down: 12, breach: 8, blast: 10 };
  const JOLTS = { hurt: 3, down: 9, breach: 6, blast: 5 };
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const byId = (id) => document.getElementById(id);
  let wave = byId("field").dataset.wave;

  function shatter(flash, count) {
    for (let number = 0; number < count; number++) {
      const shard = flash.appendChild(document.createElementNS(flash.namespaceURI, "path"));
      shard.setAttribute("d", "M0-13L30 0 0 13z");
      shard.classList.add("shard");
      shard.style.setProperty("--way", `${(number + Math.random()) / count}turn`);
      shard.style.setProperty("--far", `${90 + 90 * Math.random()}px`);
    }
  }

  function announceWave() {
    wave = byId("field").dataset.wave;
    const words = Object.assign(document.createElement("span"), { textContent: `Wave ${wave}` });
    byId("banner").replaceChildren(words);
    setTimeout(() => words.remove(), BANNER_MS);
  }

  document.addEventListener("swingy:turn", () => {
    // The next step would sweep them away before they had been seen.
    const flashes = [...byId("flashes").children];
    byId("sparks").append(...flashes);
    setTimeout(() => flashes.forEach((flash) => flash.remove()), calm.matches ? STILL_MS : FLASH_MS);
    if (!calm.matches) flashes.forEach((flash) => shatter(flash, SHARDS[flash.classList[0]] ?? 0));
    const jolt = Math.max(0, ...flashes.map((flash) => JOLTS[flash.classList[0]] ?? 0));
    if (jolt && !calm.matches) byId("map").animate({ translate: ["0 0", `${-jolt}px ${jolt / 2}px`, `${jolt}px 0`, "0 0"] }, 150);
    if (wave !== byId("field").dataset.wave && !byId("offer")) announceWave();
  });
})();
