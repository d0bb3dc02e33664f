"""The page from its first byte until Python has started, and when Python dies."""

import re

import pytest
from playwright.sync_api import Page, Route, expect

from hanpan.bench.chromium import launch
from hanpan.site.sources import app_sources
from tests.browser.conftest import START_TIMEOUT_MS
from tests.browser.touch import AS_AN_IPAD

WASM = "**/pyodide.asm.wasm"
COULD_NOT_START = "could not start"
ANYTHING = ""  # a dying Pyodide prints pages of errors

# The site keeps its interpreter to itself; PyScript hands it to whoever asks from the start.
EXPOSE_PYTHON = """
addEventListener("DOMContentLoaded", async () => {
  const { hooks } = await import(document.querySelector("link[href$='/core.js']").href);
  hooks.main.onReady.add(({ interpreter }) => (window.pyodide = interpreter));
});
"""
BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("Storage is blocked", "SecurityError"); };
Object.defineProperty(window, "localStorage", { get: refuse });
IDBFactory.prototype.open = refuse;
"""


def script(source: str):
    return lambda page: page.add_init_script(source)


def run_python(page: Page, code: str):
    return page.evaluate("(code) => pyodide.runPythonAsync(code)", code)


def wait_for(page: Page, attribute: str) -> None:
    page.wait_for_selector(f"html[{attribute}]", state="attached", timeout=START_TIMEOUT_MS)


class HeldRuntime:
    """Keeps the WebAssembly from arriving, and so Python from starting, until released."""

    def __init__(self) -> None:
        self._routes: list[Route] = []

    def __call__(self, page: Page) -> None:
        page.route(WASM, self._hold)

    def _hold(self, route: Route) -> None:
        self._routes.append(route)

    def release(self) -> None:
        self._routes.pop().continue_()


def test_every_module_imports(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON))
    for path in app_sources():
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        assert run_python(page, f"import {module}; {module}.__file__").endswith(".pyc")
    assert run_python(page, "import pyscript; pyscript.__file__").endswith(".pyc")


def test_what_the_standard_library_imports_late_is_there(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON))
    for codec in ("cp949", "utf-16", "utf-16-be", "utf-8-sig"):
        assert run_python(page, f"bytes.fromhex('{'똠'.encode(codec).hex()}').decode('{codec}')") == "똠"
    assert run_python(page, "import datetime; datetime.datetime.strptime('2001', '%Y').year") == 2001
    misspelling = """
        import traceback
        try:
            traceback.format_ex
        except AttributeError:
            report = traceback.format_exc()
        report
    """
    assert "Did you mean" in run_python(page, misspelling)


def test_micropip_installs_segno_from_our_origin(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON))
    code = """
        import pyodide_js
        await pyodide_js.loadPackage("micropip")
        import micropip
        await micropip.install("segno")
        import segno
        segno.make_qr("한판").svg_inline()
    """
    assert run_python(page, code).startswith("<svg")


def test_pyscripts_own_api_works_and_is_already_imported(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON))
    code = """
        import sys
        before = set(sys.modules)
        from pyscript import document, fetch, ffi, window
        assert set(sys.modules) == before
        taps = []
        document.addEventListener("tap", ffi.create_proxy(lambda event: taps.append(event.detail.seat)))
        document.dispatchEvent(window.CustomEvent.new("tap", ffi.to_js({"detail": {"seat": 3}})))
        response = await fetch("manifest.webmanifest")
        f"{taps} {response.ok} {bytes(await response.arrayBuffer())[:1]}"
    """
    assert run_python(page, code) == "[3] True b'{'"


def test_the_policy_is_enforced(open_page):
    page = open_page(expected_errors=["Content Security Policy"])
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert re.match(r"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-\S+';", policy)
    assert "unsafe-inline" not in policy
    inline_script_ran = """() => {
        document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
        return "ran" in window;
    }"""
    assert not page.evaluate(inline_script_ran)


def test_python_that_turns_up_in_the_page_is_never_run(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON))
    run_python(page, "ran = []")
    markup = '<script type="py">ran.append(1)</script><button id="late" py-click="ran.append"></button>'
    page.evaluate("(markup) => app.insertAdjacentHTML('beforeend', markup)", markup)
    page.evaluate("new Promise(requestAnimationFrame).then(() => late.click())")
    assert run_python(page, "import asyncio; await asyncio.sleep(0.2); len(ran)") == 0


def test_the_first_screen_shows_before_python_and_keeps_a_tap(open_page):
    runtime = HeldRuntime()
    page = open_page(wait=False, prepare=runtime)
    control = page.locator("#app [data-msg=language]:visible")
    control.tap()
    expect(control).to_have_attribute("aria-busy", "true")
    expect(page.locator("html")).to_have_attribute("data-boot", "loading")
    expect(page.locator("#boot progress:visible")).not_to_have_js_property("value", 0)
    fetched = "[...document.fonts].filter((font) => font.status !== 'unloaded').map((font) => font.family)"
    assert set(page.evaluate(fetched)) - {"Hahmlet Core"} == {"Hanpan Icons"}

    runtime.release()
    wait_for(page, "data-ready")
    expect(page.locator("html[data-boot], [aria-busy=true]")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(
    ("locale", "settings", "language"),
    [
        ("ko-KR", None, "ko"),
        ("fr-FR", None, "en"),
        ("ko-KR", {"language": "en"}, "en"),
        ("ko-KR", {"language": "xx"}, "ko"),
        ("ko-KR", "{damaged", "ko"),
    ],
)
def test_the_language_is_chosen_before_python(open_page, locale, settings, language):
    storage = settings and {"hanpan:settings": settings}
    page = open_page(locale=locale, storage=storage, wait=False, prepare=HeldRuntime())
    wait_for(page, "data-boot")
    assert page.get_attribute("html", "lang") == language


def test_an_address_with_a_route_is_marked_as_opening(open_page):
    page = open_page(fragment="/somewhere", wait=False, prepare=HeldRuntime())
    wait_for(page, "data-opening")
    page.evaluate("location.hash = '#/'")
    expect(page.locator("html[data-opening]")).to_have_count(0)


@pytest.mark.parametrize(
    "file", [WASM, "**/boot-*.zip", "**/libraries-*.zip", "**/pyodide.asm.mjs", "**/main-*.js"]
)
def test_a_failed_download_gives_a_message_and_retry_works(open_page, file):
    loads = []

    def break_the_first_load(page: Page) -> None:
        page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
        page.route(file, lambda route: route.abort() if len(loads) == 1 else route.continue_())

    page = open_page(wait=False, prepare=break_the_first_load, expected_errors=[ANYTHING])
    wait_for(page, "data-boot=failed")
    expect(page.locator("#app")).to_be_empty()
    page.locator("#boot [data-retry]:visible").tap()
    wait_for(page, "data-ready")


def test_a_browser_without_webassembly_is_told(open_page):
    page = open_page(wait=False, prepare=script("delete window.WebAssembly"), expected_errors=["WebAssembly"])
    wait_for(page, "data-boot=failed")
    expect(page.locator("#boot [data-retry]:visible")).to_be_visible()


def test_a_stalled_download_gives_up(open_page):
    def prepare(page: Page) -> None:
        page.clock.install()
        HeldRuntime()(page)

    page = open_page(wait=False, prepare=prepare, expected_errors=[COULD_NOT_START])
    page.wait_for_load_state()
    page.clock.run_for(60_000)
    expect(page.locator("html")).to_have_attribute("data-boot", "failed")


def test_an_exception_at_the_start_gives_our_message_and_not_pyscripts(open_page, site_dir, site_url):
    broken = (site_dir / "index.html").read_text(encoding="utf-8").replace("; start()", "; 1 / 0")
    page = open_page(
        wait=False,
        prepare=lambda page: page.route(
            site_url, lambda route: route.fulfill(body=broken, content_type="text/html")
        ),
        expected_errors=["ZeroDivisionError", COULD_NOT_START],
    )
    wait_for(page, "data-boot=failed")
    expect(page.locator("body")).not_to_contain_text("ZeroDivisionError")


def test_a_fatal_error_clears_the_screen(open_page):
    page = open_page(prepare=script(EXPOSE_PYTHON), expected_errors=[ANYTHING])
    page.evaluate("sheet.append('secret'); effects.append('secret'); sheet.showModal()")
    page.evaluate("try { pyodide.runPython('import os; os.abort()') } catch {}")
    wait_for(page, "data-boot=crashed")
    expect(page.locator("#app > *, dialog[open]")).to_have_count(0)
    assert "secret" not in page.inner_html("#sheet") + page.inner_html("#effects")
    expect(page.locator("#boot [data-retry]:visible")).to_be_visible()


def test_a_crash_that_python_reports_is_final(open_page):
    page = open_page()
    page.evaluate("hanpan.crash(); hanpan.ready()")
    expect(page.locator("html")).to_have_attribute("data-boot", "crashed")


def test_a_patch_keeps_an_open_dialog_and_what_is_being_typed(open_page):
    page = open_page()
    patch = "([text, keep]) => hanpan.morph(sheet, `<dialog id=sheet><input id=field>${text}</dialog>`, keep)"
    page.evaluate(patch, ["before", False])
    page.evaluate("sheet.showModal(); sheet.style.opacity = 0.5")
    page.fill("#field", "한")
    page.evaluate(patch, ["after", True])
    expect(page.locator("#sheet[open][style]")).to_have_text("after")
    expect(page.locator("#field")).to_have_value("한")


def test_python_starts_on_pyodides_ipad_code_path(open_page):
    expect(open_page(prepare=script(AS_AN_IPAD)).locator("#app")).not_to_be_empty()


def test_python_starts_while_chrome_samples_its_allocations(playwright, site_url):
    """Chrome does so in a few visits of a hundred. With stack switching on, this page would crash."""
    always = "stable-probability/1.0/nonstable-probability/1.0/renderer-prob-pct/100"
    flag = f"--enable-features=HeapProfilerReporting:{always}/renderer-sampling-rate-bytes/50000"
    with launch(playwright, flag) as browser:
        page = browser.new_page()
        page.goto(site_url)
        wait_for(page, "data-ready")
        expect(page.locator("main.home")).to_be_visible()


def test_the_runtime_is_downloaded_once_even_where_the_browser_keeps_nothing(open_page):
    requests = []  # routing turns the browser's cache off
    open_page(prepare=lambda page: page.route(WASM, lambda route: (requests.append(1), route.continue_())))
    assert len(requests) == 1


def test_python_starts_where_storage_is_blocked(open_page):
    # PyScript opens a database for pyscript.fs, which we never use, and leaves the refusal uncaught.
    page = open_page(prepare=script(BLOCK_STORAGE), expected_errors=["page error: Storage is blocked"])
    expect(page.locator("#app")).not_to_be_empty()
