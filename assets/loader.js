// Runs before the first paint, and looks after the page until Python has started or if it dies.
// The build puts it into the page itself, so that no failed download can leave the page without it.
// It only sets attributes on <html>; the words and the look are in the page and its CSS.
(() => {
  "use strict";

  const TICK_MS = 100;
  const STALL_TICKS = 30_000 / TICK_MS;
  const RELEASE_PATIENCE_MS = 5_000;
  const CLICK_PATIENCE_MS = 150;
  const DOWNLOAD_SHARE = 0.8; // of the progress bar; the rest is Python starting
  const DRAWN_PAGES = { "": "home", "#/": "home", "#/alone": "alone", "#/together": "together", "#/apart": "apart" };
  const ROOM_LINK = /^#Qz0..14[M-Za-i]/; // how every room's link starts

  const { fetch } = window; // patches.js replaces it for a while
  const { XzReadableStream } = window["xz-decompress"]; // the build puts it before this script
  const root = document.documentElement;
  // With the files on the device there is no download to follow, and none to hold the fonts back for.
  const isStored = "stored" in root.dataset;
  const files = JSON.parse(document.querySelector("meta[name=downloads]").content);
  const totalBytes = files.reduce((sum, { size, packedSize }) => sum + (packedSize || size), 0);
  let receivedBytes = isStored ? totalBytes : 0;
  let startedShare = 0;
  let quietTicks = 0;
  const early = {}; // what the player did before Python could take it

  const isLoading = () => root.dataset.boot === "loading";
  const isReady = () => "ready" in root.dataset;

  function readStored() {
    try {
      const has = (prefix) => Object.keys(localStorage).some((name) => name.startsWith(`hanpan:${prefix}`));
      const settings = JSON.parse(localStorage.getItem("hanpan:settings"));
      return { ...settings, hasPlayed: has("match:"), hasJoined: has("room:stay:") };
    } catch {
      return {}; // storage is blocked or damaged
    }
  }

  function chooseLanguage(chosen) {
    const wanted = [chosen, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
    return wanted.find((language) => language === "ko" || language === "en") ?? "en";
  }

  // The page holds the home screen, each way's games and a room's form, so a player can get that far meanwhile.
  function markOpening() {
    if (isReady()) return;
    const isNewGuest = ROOM_LINK.test(location.hash) && !stored.hasJoined;
    const page = isNewGuest ? "join" : DRAWN_PAGES[location.hash];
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

  // A quick tap gets :active only with its click, and by then Python is holding up the next frame.
  let pressed;
  let unmarking;
  function markPressed({ type, target }) {
    clearTimeout(unmarking);
    pressed?.removeAttribute("data-pressed");
    pressed = type === "pointerdown" ? target.closest("button, a[href]") : undefined;
    pressed?.setAttribute("data-pressed", "");
  }

  // The mark lasts until the click, or the click would have to wait for a frame that only takes it away.
  function unmarkSoon() {
    clearTimeout(unmarking);
    unmarking = setTimeout(markPressed, CLICK_PATIENCE_MS, {});
  }

  function onClick({ target }) {
    if (target.closest("[data-retry]")) return retry(target.closest("[data-retry]"));
    if (target.closest("[data-dismiss]")) return target.closest("dialog").close();
    const control = target.closest("[data-msg]");
    if (!control || isReady()) return;
    releaseTap();
    control.setAttribute("aria-busy", "true");
    early.tap = { name: control.dataset.msg, arg: control.dataset.arg ?? "", text: "" };
  }

  function onInput({ target }) {
    if (!isReady() && target.dataset.input) early.typing = { name: target.dataset.input, arg: "", text: target.value };
  }

  // Resolves to a response for interpreter.js, once all of it is here. The offline copy holds the files unpacked.
  async function download({ path, size, packedSize }) {
    const url = packedSize && !isStored ? `${path}.xz` : path;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    if (isStored) return response;
    const body = response.body.pipeThrough(byteCounter(url, packedSize || size));
    const content = await new Response(packedSize ? new XzReadableStream(body) : body).arrayBuffer();
    return new Response(content, { headers: { "Content-Type": "application/wasm" } }); // only WebAssembly minds
  }

  function byteCounter(url, size) {
    let count = 0;
    return new TransformStream({
      transform(chunk, controller) {
        count += chunk.length;
        receivedBytes += chunk.length;
        quietTicks = 0;
        controller.enqueue(chunk);
      },
      flush() {
        if (count !== size) throw new Error(`${url} has ${count} bytes, and not ${size}`);
      },
    });
  }

  // The app and its libraries are needed last, so they arrive while Python is starting and do not delay the runtime.
  function startDownloads() {
    root.toggleAttribute("data-downloading", !isStored);
    const runtime = files.slice(0, -2).map(download);
    const turn = isStored ? Promise.resolve() : Promise.all(runtime);
    const responses = [...runtime, ...files.slice(-2).map((file) => turn.then(() => download(file)))];
    files.forEach(({ path }, index) => window.hanpan.downloads.set(new URL(path, location.href).href, responses[index]));
    Promise.all(responses).catch(fail);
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
    document.getElementById("tap-guard")?.remove(); // Python no longer can, and it may lie over Try again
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
    delete root.dataset.downloading;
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
    return (await Promise.all(Object.entries({ ...release?.files, ...release?.packed }).map(mend))).includes(true);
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

  const pending = () => [early.typing, early.tap].filter(Boolean);
  window.hanpan = { pending, downloads: new Map(), ready, fail, crash, recover };
  const stored = readStored();
  root.lang = chooseLanguage(stored.language);
  root.toggleAttribute("data-newcomer", !stored.hasPlayed && !stored.was_welcomed);
  if (location.protocol === "file:") return addEventListener("DOMContentLoaded", explainFileAddress);
  root.dataset.boot = "loading";
  markOpening();
  root.toggleAttribute("data-frugal", /^#[^/]/.test(location.hash) || Boolean(navigator.connection?.saveData));
  markInstallable();
  addEventListener("hashchange", markOpening);
  addEventListener("click", onClick);
  addEventListener("input", onInput);
  for (const type of ["pointerdown", "pointercancel"]) addEventListener(type, markPressed, true);
  addEventListener("click", markPressed); // after Python, which would have to wait for the change of style
  addEventListener("pointerup", unmarkSoon, true);
  addEventListener("error", onError, { capture: true });
  addEventListener("py:done", onPythonDone);
  if (typeof WebAssembly !== "object") return fail(new Error("This browser has no WebAssembly"));
  startDownloads();
  tick();
})();
