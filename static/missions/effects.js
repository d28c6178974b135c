// This plays a sound for what happens: for a line of the chronicle by its class, for a blow by its cue,
// and for a flash on a Siege's field.
"use strict";
(() => {
  const MOST_AT_ONCE = 4;
  const run = (wave, pitches, gap, loud = 0.22) =>
    pitches.map((pitch, n) => ({ wave, pitch, after: n * gap, seconds: gap * (n === pitches.length - 1 ? 6 : 2.5), loud }));
  const slide = (wave, pitch, to, seconds, loud) => ({ wave, pitch, to, seconds, loud });
  const thud = (loud) => [slide("noise", 84, 55, 0.14, loud), slide("sine", 52, 30, 0.16, loud)];

  // Each sound is listed under the names that share it.
  const SOUNDS = Object.entries({
    "step described": [slide("noise", 66, 56, 0.06, 0.3)],
    "blow": thud(0.55),
    "critical": [...thud(0.7), slide("square", 88, 76, 0.2, 0.12)],
    "miss dodge sweep parry whirl zap frost searched": [slide("noise", 84, 104, 0.11, 0.22)],
    "braced block": [slide("square", 91, 90, 0.09, 0.07), slide("triangle", 97, 97, 0.25, 0.14)],
    "healing prayed used rested": run("sine", [72, 76, 79, 84], 0.07),
    "met engaged announced enraged sighted": run("sawtooth", [45, 46, 45], 0.12, 0.14),
    "annoyed jeered caught refusal barred": run("square", [55, 50], 0.08, 0.07),
    "fled retreated slipped scattered": run("triangle", [72, 67, 64, 60], 0.045),
    "invoked unleashed rise": [slide("sawtooth", 48, 84, 0.35, 0.14), slide("noise", 70, 110, 0.4, 0.35)],
    "fell beaten fall burst blast breach": [slide("noise", 76, 40, 0.25, 0.45)],
    "looted paid traded pickup": run("square", [88, 93], 0.06, 0.06),
    "found opened hired handled": run("triangle", [67, 74, 79], 0.06),
    "bribed converted claimed": run("triangle", [69, 73, 76, 81, 85], 0.055, 0.3),
    "levelled": run("square", [62, 66, 69, 74, 69, 74, 78], 0.09, 0.1),
    "escaped cashed cheered repelled rescued boss_toppled": run("triangle", [62, 69, 74, 78, 81], 0.1, 0.35),
    "stormed confronted summoned boss_warned": run("sawtooth", [50, 57], 0.22, 0.13),
    "died overrun abandoned": run("triangle", [62, 60, 57, 53, 50], 0.2, 0.4),
    "befell rumoured": run("sine", [69, 76], 0.11, 0.2),
    "affected drew guessed": run("triangle", [74, 71, 74], 0.06),
    "shot": [slide("square", 84, 68, 0.06, 0.045)],
    "hit": [slide("noise", 98, 84, 0.05, 0.2)],
    "hurt": [...thud(0.6), slide("sawtooth", 55, 43, 0.18, 0.14)],
    "down": [slide("sawtooth", 60, 31, 0.6, 0.22)],
    "dust": [slide("noise", 50, 75, 0.3, 0.5)],
    "ready": run("sine", [86, 93], 0.05, 0.16),
  });
  const soundOf = (name) => SOUNDS.find(([names]) => names.split(" ").includes(name))?.[1];
  const nameOf = (line) => line.dataset.cue?.split(" ")[3] ?? line.classList[0];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const heard = new WeakSet();
  let wasReady = false;

  function play(names, gap = 0) {
    const sounds = [...new Set(names.map(soundOf))].filter(Boolean).slice(-MOST_AT_ONCE);
    sounds.forEach((notes, n) => notes.forEach((note) => synth.note({ ...note, after: (note.after ?? 0) + n * gap })));
  }

  document.addEventListener("swingy:told", ({ detail: line }) => {
    heard.add(line);
    play([nameOf(line)]);
  });

  // Blows that were skipped stay silent, but what came of them is heard.
  document.addEventListener("swingy:settled", ({ detail: turn }) => {
    const lines = all(`#chronicle [data-turn="${turn}"]`).reverse();
    const unheard = lines.filter((line) => !heard.has(line) && !line.dataset.cue);
    play(!lines.length && document.getElementById("land") ? ["step"] : unheard.map(nameOf), 0.22);
  });

  document.addEventListener("swingy:turn", () => {
    play(all("#flashes > g").map(nameOf));
    const isReady = document.getElementById("secondary")?.ariaDisabled === "false";
    if (isReady !== wasReady && document.getElementById("arms")) play([isReady ? "ready" : "unleashed"]);
    wasReady = isReady;
  }, true); // This runs before the flashes are moved.

  document.addEventListener("swingy:answered", ({ detail: status }) => status === 422 && play(["refusal"]));
})();
