// The `interpreter` of pyscript.toml: Pyodide, with our standard library and the app on its path.
import { onFatalError, withResponses } from "./patches.js";
import { loadPyodide as loadStockPyodide } from "./runtime/pyodide.mjs";

export { version } from "./runtime/pyodide.mjs";

const absolute = (path) => new URL(path, import.meta.url).href;

// The build ends the sheet with this property. A browser reports no error for a sheet that is damaged.
const hasWholeStyleSheet = () => getComputedStyle(document.documentElement).getPropertyValue("--whole-sheet");

export async function loadPyodide(options) {
  const { downloads, fail } = window.hanpan;
  try {
    if (!hasWholeStyleSheet()) throw new Error("The style sheet did not load");
    const pyodide = await withResponses(downloads, () =>
      loadStockPyodide({
        ...options,
        indexURL: absolute("./runtime/"),
        lockFileURL: absolute("./pyodide-lock.json"),
        stdLibURL: absolute("./boot.zip"),
      }),
    );
    onFatalError(pyodide, fail);
    for (const [file, path] of [["/libraries.zip", "./libraries.zip"], ["/app.zip", "./app.zip"]]) {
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
    downloads.clear();
  }
}
