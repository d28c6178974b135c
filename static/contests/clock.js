// This counts down each element with `data-left`, from the seconds that the server last sent.
// The server writes nothing when time runs out, so no news comes: the page fetches the result itself.
// A part with `data-gone` leaves for that address once its contest has been deleted.
"use strict";
(() => {
  const TICK_MS = 200;
  const clocks = new WeakMap();

  function tick() {
    for (const element of document.querySelectorAll("[data-left]")) {
      const sent = element.dataset.left;
      if (clocks.get(element)?.sent !== sent) clocks.set(element, { sent, endsAt: Date.now() + sent * 1000 });
      const clock = clocks.get(element);
      const left = Math.max(0, Math.ceil((clock.endsAt - Date.now()) / 1000));
      const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (element.textContent !== text) element.textContent = text;
      element.classList.toggle("short", left <= 30);
      if (left || clock.hasRung) continue;
      clock.hasRung = true;
      if (element.closest("#time-left")) location.reload();
      else element.dispatchEvent(new CustomEvent("swingy:expired", { bubbles: true }));
    }
  }

  document.addEventListener("swingy:refreshed", ({ target, detail: status }) => {
    if (status === 404 && target.dataset.gone) location.replace(target.dataset.gone);
    else tick();
  });
  tick();
  setInterval(tick, TICK_MS);
})();
