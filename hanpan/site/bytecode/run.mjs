// node run.mjs PYODIDE_FOLDER RECIPE
// Runs one recipe of recipes.py in Pyodide, with the current folder mounted and its stdlib.zip in use.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, recipe] = process.argv.slice(2);

// Node would print the line that threw, which is a megabyte of minified code.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { loadPyodide } = await import(pathToFileURL(resolve(pyodideFolder, "pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: resolve("stdlib.zip"),
  env: {
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0", // keeps builds reproducible
    PYTHONNODEBUGRANGES: "1", // columns are a fifth of the bytecode, and no use without the source
  },
});
pyodide.mountNodeFS("/work", process.cwd());
pyodide.FS.chdir("/work");
await pyodide.runPythonAsync(`import recipes; await recipes.${recipe}()`);
