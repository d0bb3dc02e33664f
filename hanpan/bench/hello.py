"""The yardstick: a stock PyScript hello world, on the versions that the site ships."""

from hanpan.site.downloads import npm_packages
from hanpan.site.files import Files, read_folder, under

# Only the interpreter's address is set, so that it comes from the same server as ours.
PAGE = b"""<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <title>Hello world</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="pyscript/core.css">
    <script type="module" src="pyscript/core.js"></script>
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


def hello_world() -> Files:
    return {
        "index.html": PAGE,
        **under("pyodide", read_folder(npm_packages() / "pyodide")),
        **under("pyscript", read_folder(npm_packages() / "@pyscript/core/dist")),
    }
