"""What assets/patches.js takes for granted. tests/browser/test_startup.py shows that each patch works."""

import json

import pytest

from hanpan.resources import ASSETS, ROOT
from hanpan.site.runtime import runtime_files


def test_the_patches_were_checked_against_the_versions_in_use():
    """After an upgrade, see whether each patch is still needed, and then name the new versions there."""
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    claim = f"Checked against PyScript {pinned['@pyscript/core']} and Pyodide {pinned['pyodide']}."
    assert claim in (ASSETS / "patches.js").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "code"),
    [
        pytest.param("pyodide.asm.mjs", b'"Suspending"in WebAssembly', id="1 stack switching"),
        pytest.param("core-", b"{childList:!0,subtree:!0,attributes:!0}", id="2 watching the page"),
        pytest.param("core-", b'prefix:"IDBMap"', id="3 package cache"),
        pytest.param("core-", b"Function(`return(w,x)=>", id="4 worker hook"),
        pytest.param("pyodide.mjs", b"{response:fetch(", id="5 responses"),
        pytest.param("pyodide.asm.mjs", b"API.on_fatal&&API.on_fatal(", id="6 fatal errors"),
        pytest.param("pyodide.asm.mjs", b"iPad|iPhone", id="Pyodide avoids what crashes iOS 18"),
    ],
)
def test_the_runtime_still_has_the_code_that_we_rely_on(file, code):
    (source,) = (content for name, content in runtime_files().items() if name.startswith(file))
    assert source.count(code) > 0
