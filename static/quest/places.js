// No turn's reply carries the list of places. This fetches it as it opens, and closes it on a choice.
"use strict";
(() => {
  const places = document.getElementById("places");
  const list = document.getElementById("known-places");

  places.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    list.replaceChildren();
    htmx.ajax("GET", places.dataset.source, { source: list, target: list });
  });
  document.addEventListener("swingy:sent", () => places.hidePopover());
})();
