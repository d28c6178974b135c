// Every screen's keys are here. A key goes by the letter that it types, so it does what its button
// says on any layout. Where it types no Latin letter, it goes by its place on an American keyboard.
//
// A button or link names its own keys in `data-key`, and is clicked. The table has all the rest.
//
// It sends "swingy:key", whose detail has the table's `action`, and the `event`.
"use strict";
const keys = (() => {
  const steer = (verb, north, east, south, west) =>
    Object.entries({ "w ArrowUp": north, "d ArrowRight": east, "s ArrowDown": south, "a ArrowLeft": west })
      .filter(([, way]) => way)
      .map(([names, way]) => [names, `${verb} ${way}`]);
  const WAYS = ["north", "east", "south", "west"];
  const PLAYING = "body:not(.watching)";

  // Rows go by what is on the screen. While something covers it, only the rows marked `covered` hold.
  const TABLE = [
    { on: "#command", keys: [["/", "type"]] },
    { on: `${PLAYING} #roaming`, keys: steer("walk", ...WAYS) },
    { on: `${PLAYING} [name=villain]`, keys: steer("aim", "back", null, "on", null) },
    {
      on: `${PLAYING} #arms`,
      keys: [
        ...steer("move", ...WAYS),
        ["q", "move northwest"], ["e", "move northeast"], ["z", "move southwest"], ["c", "move southeast"],
        ["j", "fire shoot"], ["k Space", "fire secondary"], ["x", "fire wait"], ["p", "live"],
      ],
    },
    { on: ".stall:popover-open", covered: true, keys: steer("browse", "back", "on", "on", "back") },
    // A step may follow a battle at once, unless there is a find to see first.
    { on: ".ended:not(:has(#loot)) #roaming", covered: true, keys: steer("walk", ...WAYS) },
  ];
  // No key is the game's within `data-typing`, where a writer's focus may have slipped off the box.
  const TEXT = "textarea, select, input:not([type=checkbox], [type=radio], [type=range]), [data-typing] *";
  const PRESSABLE = "a[href], button, summary";

  function keyOf({ key, code }) {
    if (/^[a-z/]$/i.test(key)) return key.toLowerCase();
    if (code.startsWith("Digit")) return code.at(-1);
    if (code === "Slash") return "/";
    if (/^Key/.test(code) && /^([^ -~]+|Dead)$/.test(key)) return code.at(-1).toLowerCase();
    return key === " " ? "Space" : key;
  }

  // This lists every key that does something now, each with its action or its control.
  function offered() {
    const cover = presses.cover();
    const rows = TABLE.filter((row) => Boolean(row.covered) === Boolean(cover) && document.querySelector(`:is(${row.on})`));
    const controls = [...document.querySelectorAll("[data-key]:not(:disabled)")]
      .filter((each) => !cover || cover.contains(each) || each.popoverTargetElement)
      .filter((each) => !each.closest("#orders") || each.offsetParent); // Only the chosen target's orders count.
    return [...rows.flatMap((row) => row.keys), ...controls.map((each) => [each.dataset.key, each])]
      .flatMap(([names, meaning]) => names.split(" ").map((key) => ({ key, meaning })));
  }

  // Some keys belong to what has the focus.
  function belongsToFocus(key, focus) {
    if (key === "Enter" || key === "Space") return focus.matches(`${PRESSABLE}, input`);
    if (!key.startsWith("Arrow")) return false;
    return focus.matches(`#chronicle, [type=range], ${PLAYING} [type=radio], body:has(#arms) .carried`);
  }

  addEventListener("keydown", (event) => {
    const focus = event.target;
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey || focus.matches(TEXT)) return;
    const key = keyOf(event);
    if (["Tab", "Shift", "Escape"].includes(key)) presses.allowsKey(event, "Tab", "moving on");
    const isSkipping = presses.cover()?.matches(".battlefield");
    if (!isSkipping && belongsToFocus(key, focus)) {
      const isPress = !key.startsWith("Arrow");
      if (isPress && (!presses.allowsKey(event, key, focus.closest(PRESSABLE) ?? "input") || event.repeat)) event.preventDefault();
      return;
    }
    const meaning = offered().find((each) => each.key === key)?.meaning;
    if (meaning instanceof Element) {
      event.preventDefault();
      event.stopPropagation();
      if (presses.allowsKey(event, key, meaning) && (!event.repeat || key.startsWith("Arrow"))) meaning.click();
    } else if (meaning) {
      event.preventDefault();
      presses.allowsKey(event, key, meaning);
      document.dispatchEvent(new CustomEvent("swingy:key", { detail: { action: meaning.split(" "), event } }));
    } else if (isSkipping && /^(.|Enter|Space|Arrow.*)$/.test(key)) {
      event.preventDefault();
      presses.allowsKey(event, key, "skip");
    } else if (key.startsWith("Arrow") && document.querySelector(`${PLAYING} #game #land`)) {
      event.preventDefault(); // A walk that has met a villain does not go on to scroll the page.
    }
  }, true);

  return { offered };
})();
