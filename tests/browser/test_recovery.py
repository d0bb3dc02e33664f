"""Getting going again after a download went wrong, with the browser's own cache in use."""

import threading

import pytest
from playwright.sync_api import expect

from hanpan.site.files import read_folder
from tests.browser.conftest import NO_SERVICE_WORKER, START_TIMEOUT_MS
from tests.browser.test_offline import Host, file_named, visit, wait_for
from tests.browser.touch import paint_plainly, stage, tap
from tests.scenes.partner_screens import with_partner
from tests.scenes.props import Scene, rendezvous

PORTAL = b"<!doctype html><title>Hotel Wi-Fi</title>Please sign in."
BEFORE_A_STALL_MS = 20_000
thorough = pytest.mark.thorough


@pytest.fixture(scope="module")
def site(site_dir):
    return read_folder(site_dir)


@pytest.fixture
def context(browser):
    with browser.new_context(locale="en-GB", has_touch=True) as opened:
        opened.set_default_timeout(START_TIMEOUT_MS)
        opened.add_init_script(NO_SERVICE_WORKER)
        paint_plainly(opened)
        yield opened


@pytest.mark.parametrize(
    "ending",
    [
        *(".wasm.xz", ".css", "/core.js"),
        *(pytest.param(ending, marks=thorough) for ending in (".zip.xz", ".json", ".asm.mjs", ".js")),
    ],
)
def test_try_again_replaces_a_portals_page_that_the_browser_has_kept(context, site, ending):
    spoilt = {name: PORTAL for name in site if name.endswith(ending) and name != "release.json"}
    with Host(site | spoilt) as host:
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_role("alert")).to_contain_text("could not start", timeout=BEFORE_A_STALL_MS)
        host.files = site
        page.get_by_role("button", name="Try again").tap()
        wait_for(page, "data-ready")
        expect(page.locator("main.home")).to_have_css("display", "grid")


def test_try_again_replaces_only_what_is_damaged(context, site):
    app = file_named(site, "app-")
    with Host(site | {app: bytes(len(site[app]))}) as host:
        page = visit(context, host.url, until="data-boot=failed")
        host.files, host.requests = site, []
        page.get_by_role("button", name="Try again").tap()
        wait_for(page, "data-ready")
        assert [name for name in host.requests if name.endswith((".xz", ".zip", ".pack"))] == [app]


def test_try_again_does_not_wait_for_a_download_that_has_stalled(context, site):
    wasm, is_over = file_named(site, "pyodide.asm.wasm"), threading.Event()

    class StallingHost(Host):
        def find(self, name):
            if name == wasm and wasm not in self.requests:
                self.requests.append(name)
                is_over.wait()
            return super().find(name)

    with StallingHost(site | {file_named(site, "patches-"): PORTAL}) as host:
        page = visit(context, host.url, until="data-boot=failed")
        host.files = site
        with page.expect_navigation(wait_until="commit", timeout=BEFORE_A_STALL_MS / 2):
            page.get_by_role("button", name="Try again").tap()
        wait_for(page, "data-ready")
        is_over.set()


@thorough
def test_a_portals_page_that_came_for_a_wheel_is_replaced(context, site):
    with Host(site) as host:
        page = visit(context, f"{host.url}#/new/rendezvous", until="data-ready")
        wheel = file_named(site, "segno-")
        host.files = site | {wheel: PORTAL}
        page.evaluate("async (url) => void (await (await fetch(url)).text())", wheel)
        host.files = site
        tap(page, "start", "look", "clue", "share", "share_move", "show_qr")
        expect(page.locator("img.qr").first).to_be_attached(timeout=START_TIMEOUT_MS)


def test_a_page_on_which_no_script_runs_says_so(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site_url)
        expect(page.get_by_role("alert")).to_contain_text("could not start")
        expect(page.get_by_role("button")).to_have_count(0)


def test_trying_again_replaces_a_portals_page_that_came_for_the_partners_words(context, site):
    with Host(site | {file_named(site, "packs-en"): PORTAL}) as host:
        page = visit(context, host.url, until="data-ready")
        stage(page, Scene([], with_partner(rendezvous("en", "2"))))
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded", timeout=START_TIMEOUT_MS)
        host.files = site
        tap(page, "retry_knowledge")
        expect(page.locator("#announcer")).to_contain_text("Jun guessed", timeout=30_000)
