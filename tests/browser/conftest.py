"""Fixtures for playing the built site in Chromium."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Page,
    Playwright,
    Request,
    sync_playwright,
)

from hanpan.bench.chromium import launch
from hanpan.bench.host import serving
from hanpan.bench.relays import RELAYS
from hanpan.site.build import build
from hanpan.site.downloads import npm_packages
from hanpan.site.files import read_folder
from tests.browser.touch import paint_plainly

START_TIMEOUT_MS = 60_000
ACTION_TIMEOUT_MS = 15_000
# As in KakaoTalk. A worker would copy the whole site in every test, and hide requests from `page.route`.
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
# What Chromium logs of a relay on loopback that is down, as they are unless a test has started them.
DEAD_RELAY = (
    r"WebSocket (connection to 'ws://127\.0\.0\.1:\d+/' failed|is already in CLOSING or CLOSED state)"
)
# Optimising Pyodide takes longer than most tests do. Those that restart the browser run without this.
UNOPTIMISED_WASM = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory) -> Path:
    """The site, built once for all of xdist's workers, or the ready build that HANPAN_SITE names."""
    if ready_build := os.environ.get("HANPAN_SITE"):
        return Path(ready_build)
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build(shared / "site", relays=RELAYS)
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(site_dir) -> Iterator[str]:
    """The page is told of no packed files, as unoptimised code takes a second to unpack them."""
    files = read_folder(site_dir)
    files["index.html"] = re.sub(rb"(packedSize&#34;: )\d+", rb"\g<1>0", files["index.html"])
    with serving(files, prefix="/games/hanpan/") as url:
        yield url


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright) -> Iterator[Browser]:
    with launch(playwright, UNOPTIMISED_WASM) as launched:
        yield launched


@pytest.fixture(scope="session")
def axe_source() -> str:
    """Pass it to `page.evaluate`; the policy forbids adding it as a script."""
    return (npm_packages(dev=True) / "axe-core/axe.min.js").read_text(encoding="utf-8")


class Watcher:
    """Collects what must not happen in a context: a request to another origin, an error or a warning."""

    def __init__(self, context: BrowserContext, site_url: str, expected: Sequence[str]) -> None:
        self.faults: list[str] = []
        self._origin = urljoin(site_url, "/")
        self._expected = [*expected, DEAD_RELAY]
        context.on("request", self._on_request)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._complain(f"page error: {event.error}"))

    def _on_request(self, request: Request) -> None:
        is_local = urlsplit(request.url).scheme in ("blob", "data") or request.url.startswith(self._origin)
        if not is_local:
            self.faults.append(f"left the origin: {request.url}")

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning"):
            self._complain(f"console {message.type}: {message.text}")

    def _complain(self, text: str) -> None:
        if not any(re.search(pattern, text) for pattern in self._expected):
            self.faults.append(text)


@pytest.fixture
def open_page(browser, site_url):
    """Opens the site on a fresh touch screen, and fails the test if its `Watcher` saw anything.

    `storage` is put into localStorage once; a value that is not a string is stored as JSON.
    `expected_errors` are regular expressions for the errors and warnings that the test provokes.
    `prepare` is given the page before it loads, to add routes or init scripts.
    """
    opened: list[tuple[BrowserContext, Watcher]] = []

    def open_page(
        *,
        locale="ko-KR",
        size=(1180, 820),
        fragment="",
        storage=None,
        wait=True,
        expected_errors=(),
        prepare=None,
        **context_options,
    ) -> Page:
        options = {
            "locale": locale,
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": True,
            "storage_state": _storage_state(site_url, storage) if storage else None,
        }
        context = browser.new_context(**options | context_options)
        context.set_default_timeout(ACTION_TIMEOUT_MS)
        context.add_init_script(NO_SERVICE_WORKER)
        paint_plainly(context)
        watcher = Watcher(context, site_url, expected_errors)
        opened.append((context, watcher))
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(site_url + (fragment and f"#{fragment.removeprefix('#')}"), wait_until="commit")
        if wait:
            page.wait_for_selector(
                "html[data-ready], html[data-boot=failed]", state="attached", timeout=START_TIMEOUT_MS
            )
            assert page.locator("html[data-ready]").count(), "\n".join(watcher.faults)
        return page

    yield open_page
    faults = [fault for _, watcher in opened for fault in watcher.faults]
    for context, _ in opened:
        context.close()
    assert not faults, "\n".join(faults)


def _storage_state(site_url: str, storage: dict[str, object]) -> dict[str, object]:
    items = [
        {"name": name, "value": value if isinstance(value, str) else json.dumps(value)}
        for name, value in storage.items()
    ]
    return {"cookies": [], "origins": [{"origin": urljoin(site_url, "/").rstrip("/"), "localStorage": items}]}
