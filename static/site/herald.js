// This keeps the host's notice up to date, and lets the player close it.
// One that comes while a page is open lies over the page, so that nothing moves under the finger.
// On a small screen it would hide the hero's health, so it folds into the top bar once it has been read.
"use strict";
(() => {
  const READ = "swingy-notice-read";
  const READING_MS = 10000;
  const herald = document.getElementById("herald");
  const [box, words, close] = ["div", "bdi", "button"].map((each) => herald.querySelector(each));
  let shown = `${herald.dataset.posted} ${words.textContent}`;
  let read = null;
  let heard = 0;
  let folding = 0;
  try {
    read = localStorage.getItem(READ);
  } catch {} // The browser keeps nothing.

  function unfold() {
    herald.classList.remove("folded");
    clearTimeout(folding);
    folding = setTimeout(() => herald.classList.add("folded"), READING_MS);
  }

  function show({ notice, posted_at }) {
    const latest = `${posted_at ?? ""} ${notice ?? ""}`;
    if (latest === shown) return;
    if (box.hidden) herald.classList.add("afloat");
    shown = latest;
    box.hidden = !notice || latest === read;
    words.textContent = notice;
    unfold();
  }

  box.hidden ||= shown === read;
  close.hidden = false;
  herald.classList.toggle("afloat", document.body.matches(".playing"));
  unfold();
  box.addEventListener("click", unfold);
  close.addEventListener("focus", () => close.matches(":focus-visible") && unfold());
  close.addEventListener("click", () => {
    box.hidden = true;
    read = shown;
    try {
      localStorage.setItem(READ, read);
    } catch {} // Then it is closed on this page only.
  });

  herald.addEventListener("swingy:news", (news) => {
    news.preventDefault();
    heard++;
    show(news.detail.data);
  });
  herald.addEventListener("swingy:stale", async () => {
    const before = heard;
    try {
      const reply = await fetch(herald.dataset.source);
      const server = await reply.json();
      if (reply.ok && heard === before) show(server); // Else the stream has brought a newer one.
    } catch {} // It is asked for again when the stream is back.
  });
})();
