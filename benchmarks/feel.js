// This notes each key and command, and what the screen shows after each frame has been drawn.
() => {
  const notes = (window.notes = { keys: [], frames: [], commands: 0 });
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => {
    const hero = document.querySelector("#field .leader")?.getCTM();
    const x = hero ? hero.e / hero.a : 0;
    notes.frames.push({ at: performance.now(), x, taken: Boolean(document.querySelector("button.taken")) });
  };
  const eachFrame = () => {
    afterPaint.port2.postMessage(null);
    requestAnimationFrame(eachFrame);
  };
  eachFrame();
  const WAYS = { ArrowRight: 1, ArrowLeft: -1 };
  const note = ({ key, repeat, timeStamp }) => key in WAYS && !repeat && notes.keys.push({ at: timeStamp, way: WAYS[key] });
  addEventListener("keydown", note, true);
  addEventListener("swingy:command", () => notes.commands++, true);
}
