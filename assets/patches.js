// Every place where we alter PyScript or Pyodide, or reach past their public API.
// Checked against PyScript 0.7.31 and Pyodide 314.0.7. tests/site/test_patches.py fails when either changes.
// Import this before either of them: the first three patches apply at once.

// 1. Hide stack switching (JSPI). With it Pyodide runs Python on a second stack, and Chrome's sampling of allocations
// now and then walks off its end and kills the page. We never block on a promise, and Safari has none either.
delete WebAssembly.Suspending;

// 2. Keep PyScript from watching the page. It would run any <script type="py"> or py-click that turns up later,
// which the Content-Security-Policy cannot forbid, so one slip in escaping would run a stranger's code.
// Its call is the first to watch the whole document, and comes while its module loads.
const { observe } = MutationObserver.prototype;
MutationObserver.prototype.observe = function (target, options) {
  if (target === document && options.childList) MutationObserver.prototype.observe = observe;
  else observe.call(this, target, options);
};

// 3. Answer the opening of PyScript's package cache with an empty database. It would never start where storage is
// blocked, and we list no packages.
function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

indexedDB.open = (name, ...rest) => {
  if (!name.startsWith("IDBMap/http")) return IDBFactory.prototype.open.call(indexedDB, name, ...rest);
  delete indexedDB.open;
  const store = { getAllKeys: () => succeed([]) };
  return succeed({ transaction: () => ({ objectStore: () => store }), close() {} });
};

// 4. Remove a hook that only workers need. PyScript would compile it with Function(), which the policy forbids.
export function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}

// 5. Run `load` with fetch() answered from `responses`, a map by URL. Pyodide takes URLs and not responses, so it
// could not read a zip that we unpack, and would download 3.5 MB again wherever the browser's cache is of no use.
export async function withResponses(responses, load) {
  const { fetch } = window;
  window.fetch = (url, init) => responses.get(String(url)) ?? fetch(url, init);
  try {
    return await load();
  } finally {
    window.fetch = fetch;
  }
}

// 6. Call `report` when Python dies, so that no secret stays on a frozen screen. Pyodide has no public event for it.
export function onFatalError(pyodide, report) {
  pyodide._api.on_fatal = report;
}
