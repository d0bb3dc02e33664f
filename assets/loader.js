// Runs before the first paint, and looks after the page until Python has started or if it dies.
// It only sets attributes on <html>; the words and the look are in the page and its CSS.
(() => {
  "use strict";

  const TICK_MS = 100;
  const STALL_TICKS = 30_000 / TICK_MS;
  const DOWNLOAD_SHARE = 0.8; // of the progress bar; the rest is Python starting

  const { fetch } = window; // interpreter.js replaces it for a while
  const root = document.documentElement;
  const sizes = JSON.parse(document.querySelector("meta[name=downloads]").content);
  const totalBytes = Object.values(sizes).reduce((sum, size) => sum + size);
  // With the files on the device there is no download to follow, and none to hold the fonts back for.
  const isStored = "stored" in root.dataset;
  let receivedBytes = isStored ? totalBytes : 0;
  let startedShare = 0;
  let quietTicks = 0;

  const isLoading = () => root.dataset.boot === "loading";
  const isReady = () => "ready" in root.dataset;

  function readStored() {
    try {
      const hasPlayed = Object.keys(localStorage).some((name) => name.startsWith("hanpan:match:"));
      return { ...JSON.parse(localStorage.getItem("hanpan:settings")), hasPlayed };
    } catch {
      return {}; // storage is blocked or damaged
    }
  }

  function chooseLanguage(chosen) {
    const wanted = [chosen, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
    return wanted.find((language) => language === "ko" || language === "en") ?? "en";
  }

  function markOpening() {
    if (!isReady()) root.toggleAttribute("data-opening", !["", "#/"].includes(location.hash));
  }

  // Safari never offers to install an app, so the page has to say how. An iPad calls itself a Mac.
  function markInstallable() {
    const isApple = /iPad|iPhone|Mac/.test(navigator.platform) && navigator.maxTouchPoints > 1;
    const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
    root.toggleAttribute("data-installable", isApple && !isInstalled);
  }

  function explainFileAddress() {
    document.body.replaceChildren(document.getElementById("from-disk").content);
  }

  function releaseTap() {
    document.querySelector("[data-msg][aria-busy]")?.removeAttribute("aria-busy");
  }

  function onClick({ target }) {
    if (target.closest("[data-retry]")) return location.reload();
    const control = target.closest("[data-msg]");
    if (!control || isReady()) return;
    releaseTap();
    control.setAttribute("aria-busy", "true");
    window.hanpan.pending = { name: control.dataset.msg, arg: control.dataset.arg ?? "" };
  }

  // Counts the bytes of a copy, and leaves the response itself for interpreter.js.
  async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    const finished = isStored || countBytes(response.clone().body.getReader());
    return { response: url.endsWith(".gzip") ? unpacked(response) : response, finished };
  }

  const unpacked = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

  async function countBytes(reader) {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      receivedBytes += chunk.value.length;
      quietTicks = 0;
    }
  }

  function downloadAfter(turn, path) {
    const url = new URL(path, location.href).href;
    const started = turn.then(() => download(url));
    window.hanpan.downloads.set(url, started.then(({ response }) => response));
    return started.then(({ finished }) => finished);
  }

  // The app and its libraries are needed last, so they arrive while Python is starting and do not delay the runtime.
  function startDownloads() {
    root.toggleAttribute("data-downloading", !isStored);
    const paths = Object.keys(sizes);
    const later = paths.splice(-2);
    const runtime = Promise.all(paths.map((path) => downloadAfter(Promise.resolve(), path)));
    const app = Promise.all(later.map((path) => downloadAfter(runtime, path)));
    app.catch(fail).finally(() => delete root.dataset.downloading);
  }

  // A stall is counted in ticks, not by the clock: a busy or sleeping tablet is not stalled.
  function tick() {
    if (!isLoading()) return;
    if (!document.hidden && ++quietTicks > STALL_TICKS) return fail(new Error("Start-up has stalled"));
    if (receivedBytes >= totalBytes) startedShare += (1 - startedShare) / 8;
    showProgress((DOWNLOAD_SHARE * receivedBytes) / totalBytes + (1 - DOWNLOAD_SHARE) * startedShare);
    setTimeout(tick, TICK_MS);
  }

  function showProgress(value) {
    for (const bar of document.querySelectorAll("#boot progress")) bar.value = value;
  }

  function stop(state) {
    root.dataset.boot = state;
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", clearSecrets);
    else clearSecrets();
  }

  function clearSecrets() {
    document.getElementById("sheet").close?.();
    for (const id of ["app", "sheet", "effects"]) document.getElementById(id).replaceChildren();
  }

  function fail(error) {
    if (isReady()) return crash();
    if (!isLoading()) return;
    console.error("Hanpan could not start.", error);
    stop("failed");
  }

  function crash() {
    stop("crashed");
  }

  // This also lifts "failed", for a start that was only very slow.
  function ready() {
    if (root.dataset.boot === "crashed") return;
    showProgress(1);
    releaseTap();
    delete root.dataset.boot;
    delete root.dataset.opening;
    root.dataset.ready = "";
    dispatchEvent(new Event("hanpan:ready"));
  }

  // Only our own modules count: extensions and in-app browsers raise errors of their own.
  function onResourceError({ target }) {
    const url = target.src ?? target.href;
    const isModule = target.type === "module" || target.rel === "modulepreload";
    if (isModule && url?.startsWith(location.origin)) fail(new Error(`${url} did not load`));
  }

  // PyScript would search every change to the page for more Python. We have one script, and each tap would wait.
  function stopPyScriptWatching() {
    const { prototype } = MutationObserver;
    const { observe } = prototype;
    prototype.observe = function (...args) {
      if (/\/core-[\w-]+\.js/.test(new Error().stack)) prototype.observe = observe;
      else observe.apply(this, args);
    };
  }

  window.hanpan = { pending: undefined, downloads: new Map(), ready, fail, crash };
  const stored = readStored();
  root.lang = chooseLanguage(stored.language);
  root.toggleAttribute("data-newcomer", !stored.hasPlayed && !stored.was_welcomed);
  if (location.protocol === "file:") return addEventListener("DOMContentLoaded", explainFileAddress);
  root.dataset.boot = "loading";
  markOpening();
  markInstallable();
  addEventListener("hashchange", markOpening);
  addEventListener("click", onClick);
  addEventListener("error", onResourceError, { capture: true });
  if (typeof WebAssembly !== "object") return fail(new Error("This browser has no WebAssembly"));
  startDownloads();
  stopPyScriptWatching();
  tick();
})();
