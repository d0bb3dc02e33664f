// Added to the page under measurement.
window.probe = (() => {
  const SHORTEST_PAUSE_MS = 100;
  const PATIENCE_MS = 10_000;
  const { setTimeout, clearTimeout } = window;
  const pauses = new Map(); // by negative ids, which no real timer has
  let lastId = 0;

  // A task posted from a frame's callback runs once that frame's style, layout and paint are done.
  // Its priority puts it ahead of what the app has left for after the paint.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => resolve(scheduler.postTask(() => performance.now(), { priority: "user-blocking" }))),
    );

  const probe = {
    // The app's pauses are for people. From now on they last until `skipPauses`.
    holdPauses() {
      window.setTimeout = (callback, delay, ...rest) => {
        if (!(delay >= SHORTEST_PAUSE_MS)) return setTimeout(callback, delay, ...rest);
        pauses.set(--lastId, () => callback(...rest));
        return lastId;
      };
      window.clearTimeout = (id) => pauses.delete(id) || clearTimeout(id);
    },

    async skipPauses() {
      for (const [id, end] of [...pauses]) if (pauses.delete(id)) end();
      await painted();
    },

    // Its time, like `liftedAt`, is on a clock that all pages share.
    watch() {
      probe.nextChange = new Promise((changed, fail) => {
        setTimeout(fail, PATIENCE_MS, new Error("The screen did not change"));
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(document.querySelector("#app"), { subtree: true, childList: true, characterData: true });
      })
        .then(painted)
        .then((now) => performance.timeOrigin + now);
    },

    async open(address) {
      const start = performance.now();
      await new Promise((changed) => {
        addEventListener("hashchange", changed, { once: true });
        location.replace(address);
      });
      return (await painted()) - start;
    },
  };

  let liftedAt;
  const onLift = (event) => {
    liftedAt = event.timeStamp;
    probe.liftedAt = performance.timeOrigin + liftedAt;
  };
  addEventListener("pointerup", onLift, { capture: true });
  addEventListener("click", () => (probe.lastTap = painted().then((now) => now - liftedAt)), { capture: true });
  // PyScript hands its interpreter only to those who ask before it starts.
  addEventListener("DOMContentLoaded", async () => {
    const { hooks } = await import(document.querySelector("link[href$='/core.js']").href);
    hooks.main.onReady.add(({ interpreter }) => (probe.pyodide = interpreter));
  });
  return probe;
})();
