// A wave ends in the middle of a fight, with fingers still tapping. This keeps an offer of boons out of
// their reach until the player's hands have rested, so that none is picked or declined by accident.
"use strict";
const siegeOffer = (() => {
  const REST_MS = 500;
  const game = document.getElementById("game");
  const stands = () => Boolean(document.getElementById("offer"));
  const isUnseen = () => game.classList.contains("offer-unseen");
  let stood = stands();
  let timer = 0;

  function awaitRest() {
    clearTimeout(timer);
    game.classList.add("offer-unseen");
    timer = setTimeout(() => game.classList.remove("offer-unseen"), REST_MS);
  }

  document.addEventListener("swingy:answered", () => {
    if (stands() && !stood) awaitRest();
    stood = stands();
  });
  document.addEventListener("swingy:pressed", ({ detail }) => isUnseen() && detail !== "again" && awaitRest());
  addEventListener("pointerdown", () => isUnseen() && awaitRest(), true);

  return { stands, isUnseen };
})();
