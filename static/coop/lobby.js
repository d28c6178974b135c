// A gathering party's page says when it cannot fetch its news, and when it can again.
"use strict";
(() => {
  const LOST = "The connection is lost. We keep trying.";
  const notice = document.getElementById("notice");

  function sayLost() {
    if (notice.textContent === LOST) return;
    notice.replaceChildren(Object.assign(document.createElement("p"), { className: "flash refusal", textContent: LOST }));
  }

  notice.addEventListener("swingy:refreshed", ({ detail: status }) => {
    if (status > 0 && status < 400) notice.replaceChildren();
    else if (status === 0 || (status >= 500 && status !== 503)) sayLost(); // Only a 503 brings its own words.
  });
})();
