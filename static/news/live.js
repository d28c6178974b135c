// This holds a tab's one stream, for all the elements that say what they hear:
//
//   <div data-hears="CHANNEL …" data-on="EVENT …" data-refresh="ADDRESS">
//
// Such an element gets "swingy:news" for each of its events, with the detail { event, data }.
// It gets "swingy:stale" then too, and whenever it may have missed something: when the stream
// opens, when a channel is closed to it, and every `data-poll` seconds while there is no stream.
// With `data-refresh`, htmx then fetches that address into the element, unless "swingy:news" was
// cancelled. `data-every` makes it stale after so many seconds in any case, and so does "swingy:expired"
// from within it. With `data-rest`, so many seconds pass between one fetch and the next.
// The element gets "swingy:refreshed" with the reply's status, which is 0 if none came.
"use strict";
(() => {
  const ADDRESS = document.currentScript.dataset.stream;
  const TICK_MS = 250;
  const OPENING_MS = 1500; // A stream that has said nothing by now may be held up in a proxy.
  const SILENCE_MS = 45000; // The server pings every 20 seconds.
  const RETRY_MS = [500, 2000, 5000, 15000, 30000];
  const POLL_SECONDS = 3;
  const words = (text) => text?.split(/\s+/).filter(Boolean) ?? [];
  const listeners = () => [...document.querySelectorAll("[data-hears]")];
  const all = (name) => [...new Set(listeners().flatMap((each) => words(each.dataset[name])))].sort();
  const tell = (element, name, detail) =>
    element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, cancelable: true }));

  const states = new WeakMap();
  const stateOf = (element) => states.get(element) ?? states.set(element, { staleAt: performance.now() }).get(element);
  let stream = null;
  let wanted = "";
  let ready = false;
  let heardAt = 0;
  let pollFrom = 0;
  let retryAt = 0;
  let failures = 0;

  function stale(element) {
    stateOf(element).staleAt = performance.now();
    tell(element, "swingy:stale");
    if (element.dataset.refresh) refresh(element);
  }

  async function refresh(element) {
    const state = stateOf(element);
    state.again = state.busy;
    if (state.busy) return;
    let status = 0;
    const note = ({ detail: { ctx } }) => {
      if (ctx.sourceElement !== element) return;
      status = ctx.response.status;
      if (status >= 400) ctx.swap = "none";
    };
    state.busy = true;
    element.addEventListener("htmx:after:request", note);
    const swap = element.getAttribute("hx-swap") ?? "innerMorph";
    await htmx.ajax("GET", element.dataset.refresh, { source: element, swap });
    element.removeEventListener("htmx:after:request", note);
    state.failed = status === 0 || status === 429 || status >= 500;
    state.refused = status >= 400 && !state.failed;
    tell(element, "swingy:refreshed", status);
    if (element.dataset.rest) await new Promise((go) => setTimeout(go, element.dataset.rest * 1000));
    state.busy = false;
    if (state.again) refresh(element);
  }

  function hear({ type: event, data: text }) {
    const data = JSON.parse(text);
    heardAt = performance.now();
    if (event === "ready" || event === "away") {
      ready = event === "ready";
      failures = 0;
      listeners().forEach(stale);
    }
    for (const element of listeners().filter((each) => words(each.dataset.hears).includes(data.channel))) {
      const asked = words(element.dataset.on).includes(event);
      if (asked ? tell(element, "swingy:news", { event, data }) : event === "closed") stale(element);
    }
  }

  function open() {
    stream = new EventSource(`${ADDRESS}?channels=${all("hears").map(encodeURIComponent)}`);
    heardAt = performance.now();
    for (const event of new Set(["ready", "away", "closed", "ping", ...all("on")])) stream.addEventListener(event, hear);
    stream.addEventListener("error", fail);
  }

  function close() {
    stream?.close();
    stream = null;
    ready = false;
  }

  // The screens of a server that has stopped must not all come back at one moment.
  function fail() {
    close();
    pollFrom = 0;
    retryAt = performance.now() + RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] * (0.5 + Math.random());
  }

  // A browser allows only six connections to a host, so a hidden tab gives its own up.
  function tick() {
    const now = performance.now();
    const listening = document.hidden || !listeners().length ? "" : `${all("hears")} ${all("on")}`;
    if (listening !== wanted) {
      close();
      [wanted, failures, retryAt, pollFrom] = [listening, 0, 0, now + OPENING_MS];
    }
    if (!wanted) return;
    if (stream && now - heardAt > SILENCE_MS) fail();
    if (!stream && now >= retryAt) open();
    for (const element of listeners()) {
      const { staleAt, failed, refused } = stateOf(element);
      const polls = failed || (!ready && now >= pollFrom);
      const seconds = polls ? (element.dataset.poll ?? POLL_SECONDS) : element.dataset.every;
      if (!refused && now - staleAt >= seconds * 1000) stale(element);
    }
  }

  document.addEventListener("visibilitychange", tick);
  document.addEventListener("swingy:expired", ({ target }) => listeners().filter((each) => each.contains(target)).forEach(stale));
  addEventListener("pagehide", close);
  addEventListener("offline", fail);
  addEventListener("online", () => (retryAt = 0));
  // The scripts that handle the events have run by then.
  document.addEventListener("DOMContentLoaded", () => {
    tick();
    setInterval(tick, TICK_MS);
  });
})();
