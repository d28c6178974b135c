// Play, pause, step and the slider of a replay.
"use strict";
(() => {
  const reel = document.getElementById("reel");
  const play = document.getElementById("reel-play");
  const slider = reel.elements.turn;
  const stride = Number(reel.dataset.stride);
  const PAUSE_MS = stride > 1 ? 950 : 450; // A Siege keeps one view a second, and the next takes a moment to come.
  const last = () => Number(document.getElementById("last-turn").textContent);
  const shown = () => Number(document.getElementById("turn-number").value);
  let playing = false;
  let loading = false;
  let wanted = null;
  let timer = 0;

  function go(turn) {
    document.getElementById("news")?.remove(); // Whoever seeks is no longer watching live.
    document.getElementById("reel-mode").textContent = "Replay";
    wanted = Math.max(0, Math.min(last(), turn));
    if (loading || wanted === shown()) return;
    loading = true;
    document.dispatchEvent(new CustomEvent("swingy:show", { detail: `${reel.getAttribute("action")}?turn=${wanted}` }));
    wanted = null;
  }

  function setPlaying(on) {
    playing = on;
    play.firstChild.textContent = on ? "Pause" : "Play";
    clearTimeout(timer);
  }

  reel.querySelectorAll("button[hidden], kbd").forEach((each) => (each.hidden = false));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input:not([type=radio])")) return;
    const key = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() : event.code.replace("KeyP", "p");
    const button = [...reel.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
    if (!button || (event.repeat && button === play)) return;
    event.preventDefault();
    button.click();
  });
  play.addEventListener("click", () => {
    setPlaying(!playing);
    if (playing) go(shown() >= last() ? 0 : shown() + stride);
  });
  slider.addEventListener("input", () => {
    setPlaying(false);
    go(Number(slider.value));
  });
  reel.addEventListener("submit", (event) => {
    event.preventDefault();
    setPlaying(false);
    go((wanted ?? shown()) + Number(event.submitter?.value ?? 0));
  });

  document.addEventListener("swingy:shown", () => {
    loading = false;
    if (wanted !== null) go(wanted);
  });
  document.addEventListener("swingy:turn", ({ detail: turn }) => {
    slider.max = last();
    if (wanted === null) slider.value = turn;
    document.getElementById("reel-turn").textContent = turn;
  });
  document.addEventListener("swingy:settled", () => {
    clearTimeout(timer);
    if (playing && shown() >= last()) setPlaying(false);
    else if (playing) timer = setTimeout(() => go(shown() + stride), PAUSE_MS);
  });
})();
