// The service worker: keeps one whole release on the device, and serves it before the network.
//
// release.json holds the page and lists its files. It is stored last, so the stored page never lacks one.
// This script names no release, and so may itself be replaced at any time.
"use strict";

const SCOPE = registration.scope;
const CACHE = `hanpan:${SCOPE}`; // other sites, and other copies of this one, may share the origin
const RELEASE = `${SCOPE}release.json`;
const WISH = `${SCOPE}wish`; // "all", or "needed" for a visitor who has not asked for the extras
const HASHED = /-[0-9a-f]{12}[./]/;
const RELOAD_PATIENCE_MS = 6_000;
const CHECK_PATIENCE_MS = 15_000;

const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
const storedRelease = async () => (await stored(RELEASE))?.json();
const storedPaths = async () => (await (await caches.open(CACHE)).keys()).map(({ url }) => url.slice(SCOPE.length));
const withoutVersion = (path) => path.replace(HASHED, ".").replace(/-\d[^/]*\.whl$/, "");

// A frugal visitor gets the new version of each extra that they have used.
async function wantedFiles(release) {
  const paths = Object.keys(release.files);
  if ((await (await stored(WISH))?.text()) !== "needed") return paths;
  const used = new Set((await storedPaths()).map(withoutVersion));
  return paths.filter((path) => !release.extras?.includes(path) || used.has(withoutVersion(path)));
}

// The first visit's wish stands until the player asks for everything. A device that has a release keeps all it had.
async function noteWish(wish, isAsked) {
  if (isAsked || !((await stored(WISH)) || (await stored(RELEASE)))) {
    await (await caches.open(CACHE)).put(WISH, new Response(wish));
  }
}

// Changes to the cache take turns, or one could drop the files that another has just stored.
let lastChange = Promise.resolve();
const inTurn = (change) => (lastChange = lastChange.then(change, change));

// Resolves to whether the stored release is now the published one. What did arrive is kept for the next try.
async function storeNewestRelease() {
  try {
    const cache = await caches.open(CACHE);
    const response = await fetch(RELEASE, { cache: "no-cache", signal: AbortSignal.timeout(CHECK_PATIENCE_MS) });
    // Something else is served here now, such as `serve --dev`, and our page must not hide it.
    // A site that is simply gone stays, as it alone can export its saves.
    if (response.status === 404 && (await fetch(SCOPE, { cache: "no-cache" })).ok) await cache.delete(RELEASE);
    if (!response.ok) return false;
    const release = await response.json();
    const isNew = release.id !== (await storedRelease())?.id;
    for (const path of await wantedFiles(release)) {
      const url = SCOPE + path;
      if ((isNew && !HASHED.test(path)) || !(await stored(url))) await cache.put(url, await plainFile(release, path));
    }
    if (isNew) await cache.put(RELEASE, new Response(JSON.stringify(release)));
    return true;
  } catch {
    return false;
  }
}

// A start-up file is stored unpacked, so that later visits need not spend the time.
async function plainFile(release, path) {
  const packed = release.packed?.[`${path}.xz`];
  if (!packed) return download(SCOPE + path, release.files[path]);
  const { body } = await download(`${SCOPE}${path}.xz`, packed);
  const type = path.endsWith(".wasm") ? "application/wasm" : "application/zip";
  return new Response(new self["xz-decompress"].XzReadableStream(body), { headers: { "Content-Type": type } });
}

// The browser's own cache spares a first visit a second download, but it may hold a stale or damaged copy.
function download(url, integrity) {
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

// Says how much would work offline. A browser that is short of space may evict a single file.
async function offlineState() {
  const release = await storedRelease();
  if (!release) return "fetching";
  const present = new Set(await storedPaths());
  const areStored = (paths) => paths.every((path) => present.has(path));
  if (areStored(Object.keys(release.files))) return "ready";
  return areStored(await wantedFiles(release)) ? "partial" : "fetching";
}

// An older page may yet ask for its fonts or wheels, so they stay until the one open page is the newest.
async function dropOldFiles(pageRelease) {
  const release = await storedRelease();
  if (release?.id !== pageRelease || (await countOpenPages()) > 1) return;
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (![RELEASE, WISH].includes(url) && !(url.slice(SCOPE.length) in release.files)) await cache.delete(url);
  }
}

// Safari, at least up to 18.1, also lists the page that is being opened (w3c/ServiceWorker#1734).
async function countOpenPages(openingId) {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ id, url }) => id !== openingId && isPage(url)).length;
}

function isPage(url) {
  return [SCOPE, `${SCOPE}index.html`].includes(url.split(/[?#]/)[0]);
}

// Opening the app never waits for the network. A reload is how a player asks for the newest release.
// WebKit does not mark a reload's request, so it is known by the page that is still open.
async function page(event) {
  if (event.request.cache === "no-cache" || (await countOpenPages(event.resultingClientId))) {
    const updated = inTurn(storeNewestRelease);
    event.waitUntil(updated);
    await Promise.race([updated, new Promise((giveUp) => setTimeout(giveUp, RELOAD_PATIENCE_MS))]);
  }
  const release = await storedRelease();
  if (!release) return fetch(event.request);
  const html = release.page.replace("<html", "<html data-stored"); // for loader.js
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function file(event) {
  const response = await stored(event.request.url);
  if (response) return response;
  const fetched = await fetch(event.request);
  event.waitUntil(keepExtra(event.request.url.slice(SCOPE.length), fetched.clone()));
  return fetched;
}

// An extra that a game has needed is kept. It is taken from the browser's cache, once all of it is there.
async function keepExtra(path, arriving) {
  const release = await storedRelease();
  if (!release?.extras?.includes(path)) return arriving.body?.cancel();
  await arriving.arrayBuffer();
  await inTurn(async () => (await caches.open(CACHE)).put(SCOPE + path, await plainFile(release, path))).catch(() => {});
}

// For offline.js, which sends the id of the release that it runs.
async function updateAndReport({ source, data: { pageRelease, wish = "all", isAsked } }) {
  const report = async (news) => source.postMessage({ state: await offlineState(), ...news });
  await noteWish(wish, isAsked);
  await report({});
  const isCurrent = await inTurn(storeNewestRelease);
  if (isCurrent) await inTurn(() => dropOldFiles(pageRelease));
  await report({ isCurrent });
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(updateAndReport(event)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  if (request.url === RELEASE) return; // loader.js wants the published one
  event.respondWith(isPage(request.url) ? page(event) : file(event));
});
