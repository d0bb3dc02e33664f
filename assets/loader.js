// Runs before the first paint, and looks after the page until Python has started or if it dies.
// The build puts it into the page itself, so that no failed download can leave the page without it.
// It only sets attributes on <html>; the words and the look are in the page and its CSS.
(() => {
  "use strict";

  const TICK_MS = 100;
  const STALL_TICKS = 30_000 / TICK_MS;
  const RELEASE_PATIENCE_MS = 5_000;
  const DOWNLOAD_SHARE = 0.8; // of the progress bar; the rest is Python starting
  const DRAWN_PAGES = { "": "home", "#/": "home", "#/alone": "alone", "#/together": "together", "#/apart": "apart" };

  const { fetch } = window; // patches.js replaces it for a while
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

  // The page holds the home screen and each way's choice of games, so a player can get that far meanwhile.
  function markOpening() {
    if (isReady()) return;
    const page = DRAWN_PAGES[location.hash];
    root.dataset.shown = page ?? "";
    root.toggleAttribute("data-opening", !page);
  }

  // Safari never offers to install an app, so the page has to say how. An iPad calls itself a Mac.
  function markInstallable() {
    const isApple = /iPad|iPhone|Mac/.test(navigator.platform) && navigator.maxTouchPoints > 1;
    const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
    const isInChatApp = /KAKAOTALK/i.test(navigator.userAgent); // which can install nothing
    root.toggleAttribute("data-installable", isApple && !isInstalled && !isInChatApp);
  }

  function explainFileAddress() {
    document.body.replaceChildren(document.getElementById("from-disk").content);
  }

  function releaseTap() {
    document.querySelector("[data-msg][aria-busy]")?.removeAttribute("aria-busy");
  }

  function onClick({ target }) {
    if (target.closest("[data-retry]")) return retry(target.closest("[data-retry]"));
    if (target.closest("[data-dismiss]")) return target.closest("dialog").close();
    const control = target.closest("[data-msg]");
    if (!control || isReady()) return;
    releaseTap();
    control.setAttribute("aria-busy", "true");
    window.hanpan.pending = { name: control.dataset.msg, arg: control.dataset.arg ?? "" };
  }

  // Counts the bytes of a copy, and leaves the response itself for interpreter.js.
  async function download(url, size) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    const finished = isStored || countBytes(response.clone(), size);
    return { response: url.endsWith(".gzip") ? unpacked(response) : response, finished };
  }

  const unpacked = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

  async function countBytes({ url, body }, size) {
    const reader = body.getReader();
    let count = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      count += chunk.value.length;
      receivedBytes += chunk.value.length;
      quietTicks = 0;
    }
    if (count !== size) throw new Error(`${url} has ${count} bytes, and not ${size}`);
  }

  function downloadAfter(turn, path) {
    const url = new URL(path, location.href).href;
    const started = turn.then(() => download(url, sizes[path]));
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
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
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
    delete root.dataset.shown;
    root.dataset.ready = "";
    dispatchEvent(new Event("hanpan:ready"));
  }

  // A module failed to arrive, or to run. Only our own count: extensions and in-app browsers raise errors of their own.
  function onError({ target, filename }) {
    if (isReady()) return;
    const modules = [...document.querySelectorAll("script[type=module], link[rel=modulepreload]")];
    const urls = modules.map(({ src, href }) => src ?? href).filter((url) => url.startsWith(location.origin));
    const url = filename ?? target.src ?? target.href;
    if (urls.includes(url)) fail(new Error(`${url} did not load`));
  }

  // PyScript only logs an exception from the page's script, and then says that it is done.
  function onPythonDone() {
    if (!isReady()) fail(new Error("Python ended before the app was ready"));
  }

  // Resolves to the release that the site publishes now, or to nothing if it cannot be reached.
  async function publishedRelease() {
    try {
      const signal = AbortSignal.timeout(RELEASE_PATIENCE_MS);
      return await (await fetch("release.json", { cache: "no-store", signal })).json();
    } catch {
      return undefined;
    }
  }

  // The browser keeps whatever came with a file's address, such as a hotel's sign-in page, and a reload reuses it.
  // Resolves to whether it held a bad copy and now holds a good one.
  async function mend([path, integrity]) {
    const arrives = (options) => fetch(path, options).then(() => true, () => false);
    const kept = { cache: "only-if-cached", mode: "same-origin", redirect: "manual" };
    const isBad = (await arrives(kept)) && !(await arrives({ ...kept, integrity }));
    return isBad && arrives({ cache: "reload", integrity });
  }

  async function mendAll(release) {
    return (await Promise.all(Object.entries(release?.files ?? {}).map(mend))).includes(true);
  }

  async function retry(button) {
    button.setAttribute("aria-busy", "true");
    if (!isReady()) {
      window.stop(); // or a stalled download would hold up the look at its file
      const patience = new Promise((giveUp) => setTimeout(giveUp, STALL_TICKS * TICK_MS));
      await Promise.race([publishedRelease().then(mendAll), patience]);
    }
    location.reload();
  }

  // For Python, after a download has failed. Resolves to whether another try may succeed.
  async function recover() {
    const release = await publishedRelease();
    const isOutdated = release && release.id !== document.querySelector("meta[name=release]")?.content;
    const offer = document.querySelector(`.outdated[lang=${root.lang}]`);
    if (isOutdated && !offer.open) offer.showModal();
    return mendAll(release);
  }

  window.hanpan = { pending: undefined, downloads: new Map(), ready, fail, crash, recover };
  const stored = readStored();
  root.lang = chooseLanguage(stored.language);
  root.toggleAttribute("data-newcomer", !stored.hasPlayed && !stored.was_welcomed);
  if (location.protocol === "file:") return addEventListener("DOMContentLoaded", explainFileAddress);
  root.dataset.boot = "loading";
  markOpening();
  markInstallable();
  addEventListener("hashchange", markOpening);
  addEventListener("click", onClick);
  addEventListener("error", onError, { capture: true });
  addEventListener("py:done", onPythonDone);
  if (typeof WebAssembly !== "object") return fail(new Error("This browser has no WebAssembly"));
  startDownloads();
  tick();
})();
