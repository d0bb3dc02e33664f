// Once the app is usable, has worker.js store the newest release, and shows the outcome as <html data-offline>.

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 5 * 60_000;
const RECHECK_MS = 60 * 60_000; // an installed app may stay open for weeks

const root = document.documentElement;
const release = document.querySelector("meta[name=release]")?.content; // `serve --dev` has none
let retryMs = FIRST_RETRY_MS;
let isAsked = false;
let timer;
let onChecked;

function checkIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(check, milliseconds);
}

function retryLater() {
  checkIn(retryMs);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

async function check() {
  checkIn(LAST_RETRY_MS); // the browser may stop the worker before it answers
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    // A registration for a folder above ours belongs to another site.
    const isOurs = registration?.active && registration.scope === new URL(".", location.href).href;
    const worker = isOurs ? registration.active : await register();
    worker.postMessage({ pageRelease: release, wish: "frugal" in root.dataset ? "needed" : "all", isAsked });
  } catch {
    // Storage is blocked, or the connection broke.
    delete root.dataset.offline;
    onChecked?.();
    retryLater();
  }
}

async function register() {
  const registration = await navigator.serviceWorker.register("worker.js");
  return registration.installing ?? registration.waiting ?? registration.active;
}

function onReport({ data: { state = "fetching", isCurrent } }) {
  root.dataset.offline = state;
  if (isCurrent !== undefined) onChecked?.();
  if (isCurrent === false) retryLater();
  if (isCurrent) {
    retryMs = FIRST_RETRY_MS;
    checkIn(RECHECK_MS);
  }
}

function onClick({ target }) {
  if (!target.closest("[data-download-all]")) return;
  delete root.dataset.frugal;
  isAsked = true;
  check();
}

// For a Reload button. Resolves once the newest release is stored, or cannot be.
function update() {
  return new Promise((resolve) => {
    onChecked = resolve;
    check();
  });
}

function start() {
  window.hanpan.update = update;
  addEventListener("click", onClick);
  navigator.serviceWorker.addEventListener("controllerchange", check); // a newer worker has taken over
  navigator.serviceWorker.onmessage = onReport;
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
}

if (release && "serviceWorker" in navigator) addEventListener("hanpan:ready", start, { once: true });
