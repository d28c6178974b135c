// A hint lasts for one turn, which in Live is too short to read. This keeps it on the field for a while.
"use strict";
(() => {
  const READING_MS = 5000;
  const caption = document.getElementById("caption");
  let timer = 0;

  document.addEventListener("swingy:turn", () => {
    const { textContent } = document.getElementById("hint");
    if (!textContent || !siegeClock.isTicking()) return;
    caption.textContent = textContent;
    clearTimeout(timer);
    timer = setTimeout(() => caption.replaceChildren(), READING_MS);
  });
})();
