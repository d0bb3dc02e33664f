// The `interpreter` of pyscript.toml: Pyodide, with our standard library and the app on its path.
import { loadPyodide as loadStockPyodide } from "./runtime/pyodide.mjs";

export { version } from "./runtime/pyodide.mjs";

// Given stack switching, Pyodide runs Python on a second stack, and Chrome's sampling of allocations now and then
// walks off its end and kills the page. We never block on a promise, and Safari has none either.
delete WebAssembly.Suspending;

const absolute = (path) => new URL(path, import.meta.url).href;

export async function loadPyodide(options) {
  const { downloads, fail } = window.hanpan;
  // Pyodide takes URLs, not responses, so this is how it gets what loader.js began to fetch.
  const { fetch } = window;
  window.fetch = (url, init) => downloads.get(String(url)) ?? fetch(url, init);
  try {
    const pyodide = await loadStockPyodide({
      ...options,
      indexURL: absolute("./runtime/"),
      lockFileURL: absolute("./pyodide-lock.json"),
      stdLibURL: absolute("./stdlib.gzip"),
    });
    pyodide._api.on_fatal = fail;
    for (const [file, path] of [["/libraries.zip", "./libraries.gzip"], ["/app.zip", "./app.gzip"]]) {
      const response = await downloads.get(absolute(path));
      pyodide.FS.writeFile(file, new Uint8Array(await response.arrayBuffer()));
    }
    // PyScript writes its source into the working folder. With that last, our bytecode of it wins.
    pyodide.runPython("import sys; sys.path.remove(''); sys.path += ['/libraries.zip', '/app.zip', '']");
    return pyodide;
  } catch (error) {
    fail(error);
    throw error;
  } finally {
    window.fetch = fetch;
    downloads.clear();
  }
}

// PyScript next opens a package cache in IndexedDB, and never starts where storage is blocked.
// We list no packages, so that one call is answered with an empty database.
function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

indexedDB.open = () => {
  delete indexedDB.open;
  const store = { getAllKeys: () => succeed([]) };
  return succeed({ transaction: () => ({ objectStore: () => store }), close() {} });
};
