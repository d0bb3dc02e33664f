"""The yardstick: a stock PyScript hello world, on the versions that the site ships."""

from hanpan.site.downloads import npm_packages
from hanpan.site.files import Files, read_folder, under

# Only the interpreter's address is set, so that it comes from the same server as ours.
# Once ready, it stores what it loaded, for the simplest of workers to serve.
PAGE = b"""<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <title>Hello world</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="pyscript/core.css">
    <script type="module" src="pyscript/core.js"></script>
    <script>
      addEventListener("py:done", async () => {
        if (!navigator.serviceWorker.controller) {
          const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
          await (await caches.open("hello")).addAll([...new Set([location.href, ...loaded])]);
          await navigator.serviceWorker.register("worker.js");
          await navigator.serviceWorker.ready;
        }
        document.documentElement.dataset.offline = "ready";
      });
    </script>
  </head>
  <body>
    <script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
      from pyscript import display, document
      display("Hello, world")
      document.documentElement.setAttribute("data-ready", "")
    </script>
  </body>
</html>
"""
WORKER = b"""
addEventListener("fetch", (event) => event.respondWith(
  caches.match(event.request, { ignoreVary: true }).then((stored) => stored ?? fetch(event.request))
));
"""


def hello_world() -> Files:
    return {
        "index.html": PAGE,
        "worker.js": WORKER,
        **under("pyodide", read_folder(npm_packages() / "pyodide")),
        **under("pyscript", read_folder(npm_packages() / "@pyscript/core/dist")),
    }
