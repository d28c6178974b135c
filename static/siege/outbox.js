// This holds the Siege's commands that the server has yet to answer. One request is on its way at a
// time, and the next carries every step that has come due since.
//
// An entry has a `command`. A step also has a `heading`, and one that goes `alone` is never in a batch.
"use strict";
const siegeOutbox = (() => {
  let sent = [];
  let unsent = [];
  let sentAt = 0; // The request on its way was sent at this turn.
  let isInStep = true; // The last reply was what the steps were made for.
  const turnNow = () => Number(document.getElementById("turn-number").value);

  function add(entry) {
    unsent.push(entry);
    flush();
  }

  async function flush() {
    if (sent.length || !unsent.length) return;
    const firstAlone = unsent.findIndex((entry) => entry.alone);
    sent = unsent.splice(0, Math.min(turns.MOST_STEPS, firstAlone < 0 ? Infinity : firstAlone || 1));
    sentAt = turnNow();
    const lines = sent.map((entry) => entry.command).join("\n");
    await turns.send(sent[0].alone ? { command: lines } : { commands: lines });
    flush();
  }

  // A hit may drain the secondary while it is on its way. The step is then made again without it.
  const disarmed = (entry) => (entry.fire === "secondary" ? { command: entry.way || "wait", heading: entry.heading } : entry);

  document.addEventListener("swingy:answered", ({ detail: status }) => {
    const unplayed = sent.slice(Math.max(0, turnNow() - sentAt));
    const isDrained = unplayed[0]?.fire === "secondary" && [200, 422].includes(status);
    // After a lost reply, 409 may only mean that an earlier try got through.
    isInStep = status === 200 || isDrained || (status === 409 && turnNow() === sentAt + sent.length);
    sent = [];
    if (isDrained) unsent = [...unplayed, ...unsent].map(disarmed);
    if (!isInStep || !document.getElementById("arms")) unsent = [];
    // Any step would decline an offer that its player has not seen.
    if (document.getElementById("offer")) unsent = unsent.filter((entry) => !entry.heading);
  });

  return {
    add,
    steps: () => [...sent, ...unsent].filter((entry) => entry.heading),
    isEmpty: () => !sent.length && !unsent.length,
    isInStep: () => isInStep,
  };
})();
