// Added to each page of a room under measurement, after probe.js.
{
  // Real phones have a processor each. So all but the two that are being timed hear the news a little late.
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(take) {
      set.call(this, take && ((message) => (probe.lag ? setTimeout(take, probe.lag, message) : take(message))));
    },
  });

  // Resolves to the milliseconds from `data-ready` until the game is on the screen.
  probe.rejoined = new Promise((resolve) => {
    let readyAt;
    const observer = new MutationObserver(() => {
      if (document.documentElement?.hasAttribute("data-ready")) readyAt ??= performance.now();
      if (!readyAt || !document.querySelector("main.play.towers")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - readyAt));
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
  });
}
