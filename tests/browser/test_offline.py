"""Playing with no network, and getting a new release: real builds, on a host that says max-age=600."""

import json
import re
import shutil
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import Page, expect

from game.link import MatchLink
from hanpan.bench.chromium import launch_profile
from hanpan.bench.host import PagesServer
from hanpan.resources import ROOT, read_asset
from hanpan.site.build import assemble
from hanpan.site.files import read_folder, under
from tests.browser.conftest import NO_SERVICE_WORKER, START_TIMEOUT_MS
from tests.browser.touch import AS_AN_IPAD, Tablet, go, open_file, paint_plainly, reload, stage, tap
from tests.scenes.partner_screens import with_partner
from tests.scenes.props import Scene, rendezvous
from tests.workbooks import workbook
from ui.sharing.opening import write_link

NEW_PYTHON = "later"
LOAD_EVERY_FONT = "Promise.all([...document.fonts].map((font) => font.load())).then((fonts) => fonts.length)"
STORED_PATHS = """async () => {
    const requests = await (await caches.open(`hanpan:${new URL(".", location)}`)).keys();
    return requests.map(({ url }) => url.slice(new URL(".", location).href.length));
}"""
EVICT = "async (path) => (await caches.open(`hanpan:${new URL('.', location)}`)).delete(path)"
# The page also checks by itself, so a report may answer an earlier question than the test's.
COUNT_CHECKS = """if (navigator.serviceWorker) {
    window.checks = { asked: 0, answered: 0 };
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (...message) {
        checks.asked += 1;
        post.apply(this, message);
    };
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
        if ("isCurrent" in data) checks.answered += 1;
    });
}"""
# Put before worker.js. Safari, at least up to 18.1, lists the page that is being opened among the clients.
AS_IN_SAFARI = b"""{
    let opening = [];
    addEventListener("fetch", ({ request, resultingClientId: id }) => {
        opening = request.mode === "navigate" ? [{ id, url: request.url }] : [];
    });
    const matchAll = clients.matchAll.bind(clients);
    clients.matchAll = async (options) => [...opening, ...(await matchAll(options))];
}"""


class Host(PagesServer):
    def __init__(self, files, prefix="/games/hanpan/"):
        super().__init__(files, prefix=prefix)
        self.requests = []
        self.held, self.let_go = None, threading.Event()

    def find(self, name):
        self.requests.append(name)
        if name == self.held:
            self.let_go.wait(START_TIMEOUT_MS / 1000)
        return super().find(name)


@pytest.fixture(scope="module")
def old(site_dir):
    return read_folder(site_dir)


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    """A build of a copy in which the Python, a font and the partner's clues have changed."""
    copy = tmp_path_factory.mktemp("later")
    shutil.copytree(ROOT, copy, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "dist", "tests"))
    shutil.copy(ROOT / ".npmrc", copy)
    with (copy / "ui/browser/shell.py").open("a", encoding="utf-8") as shell:
        shell.write(f"\ndocument.documentElement.dataset.python = {NEW_PYTHON!r}\n")
    with (copy / "assets/locale/ko/app.po").open("a", encoding="utf-8") as catalogue:
        catalogue.write('\nmsgid "A new syllable"\nmsgstr "쀼"\n')
    (copy / "assets/clues/en/new.txt").write_text("\n")
    subprocess.run([sys.executable, "-m", "hanpan", "build", "--out", "site"], cwd=copy, check=True)
    return read_folder(copy / "site")


@pytest.fixture
def host(old):
    with Host(old) as server:
        yield server


@pytest.fixture
def context(browser):
    with browser.new_context(locale="en-GB", has_touch=True) as opened:
        opened.set_default_timeout(START_TIMEOUT_MS)
        paint_plainly(opened)
        yield opened


def visit(context, url, until="data-offline=ready") -> Page:
    page = context.new_page()
    page.add_init_script(COUNT_CHECKS)
    page.goto(url)
    wait_for(page, until)
    return page


def wait_for(page, attribute):
    page.wait_for_selector(f"html[{attribute}]", state="attached")


def unplug(host, page):
    """The browser's own cache goes too, or it would stand in for ours."""
    host.is_reachable = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def check_for_release(page):
    """As when the device comes back online. Returns whether the worker then has the published release."""
    return page.evaluate("""() => new Promise((resolve) => {
        const earlier = checks.asked;
        navigator.serviceWorker.addEventListener("message", ({ data }) => {
            if ("isCurrent" in data && checks.answered > earlier) resolve(data.isCurrent);
        });
        dispatchEvent(new Event("online"));
    })""")


def running(page):
    """The release that the page is from, and the one that its Python is from."""
    marked = page.get_attribute("html", "data-python")
    return page.get_attribute("meta[name=release]", "content"), marked


def identity(site, python=None):
    return json.loads(site["release.json"])["id"], python


def file_named(site, start):
    """Of a file that has a packed copy, that copy."""
    return max((name for name in site if name.rpartition("/")[2].startswith(start)), key=len)


def test_after_one_visit_everything_works_offline_in_a_restarted_browser(playwright, host, tmp_path):
    with launch_profile(playwright, tmp_path) as first:
        unplug(host, visit(first, host.url))

    with launch_profile(playwright, tmp_path) as second:
        page = visit(second, f"{host.url}?from=chat")
        assert page.evaluate(LOAD_EVERY_FONT) == 5
        assert "Hahmlet" in page.evaluate("fetch('licenses.txt').then((response) => response.text())")
        tap(page, "language")
        expect(page.locator("#app h1")).to_have_text("Hanpan")

        go(page, "#/new/towers")
        tap(page, "add:bot", "start", "look", "met")

        go(page, "#/new/rendezvous")
        tap(page, "start", "look", "clue", "share", "share_move", "show_qr")
        expect(page.locator("img.qr").first).to_be_attached(timeout=START_TIMEOUT_MS)


def test_a_workbook_is_opened_offline_and_played_with(context, host):
    words = [f"과자 {chr(0xAC00 + 28 * n)}" for n in range(50)]
    rows = [["간식"], ["번호", "뜻", "단어"], *([n, f"snack {n}", word] for n, word in enumerate(words, 1))]
    page = visit(context, host.url)
    unplug(host, page)
    go(page, "#/new/rendezvous")
    reload(page)
    tap(page, "words:own", "to_lists:new")
    open_file(page, workbook(snacks=rows))
    expect(page.locator(".word-chips li")).to_have_text(words, timeout=START_TIMEOUT_MS)
    tap(page, "column:1")
    expect(page.locator("textarea")).to_have_value(re.compile("^snack 1\n"))
    tap(page, "column:2", "save", "start")
    assert {word for board in Tablet(page).record.setup.boards for word in board.words} == set(words)


def test_nothing_optional_is_fetched_before_the_app_is_ready(context, host):
    page = context.new_page()
    page.route("**/app-*.xz", lambda route: None)  # never answered, so Python never starts
    page.goto(host.url)
    page.wait_for_timeout(1500)
    assert not [name for name in host.requests if name.endswith((".whl", "worker.js", "release.json"))]


def test_a_first_visit_downloads_the_runtime_once(context, host, old):
    visit(context, host.url)
    assert [name for name in host.requests if "asm.wasm" in name] == [file_named(old, "pyodide.asm.wasm")]


@pytest.mark.parametrize("way", ["link", pytest.param("save-data", marks=pytest.mark.thorough)])
def test_a_guest_gets_only_what_the_game_needs_until_they_ask_for_more(context, host, old, way):
    if way == "save-data":
        context.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    link = write_link(MatchLink("move", rendezvous("en").record), read_asset) if way == "link" else ""
    page = visit(context, host.url + link, until="data-offline=partial")
    extras = set(json.loads(old["release.json"])["extras"])
    assert {name for name in extras.intersection(host.requests) if not name.startswith("icon-")} == set()

    wheel = file_named(old, "segno-")
    assert page.evaluate("async (url) => (await fetch(url)).ok", wheel)
    go(page, "#/")
    reload(page)
    wait_for(page, "data-offline=partial")
    assert check_for_release(page)
    assert extras.intersection(page.evaluate(STORED_PATHS)) == {wheel}
    page.locator("[data-download-all]").tap()
    wait_for(page, "data-offline=ready")


def test_a_guest_keeps_an_extra_that_a_release_has_changed(context, host, old, new):
    link = write_link(MatchLink("move", rendezvous("en").record), read_asset)
    page = visit(context, host.url + link, until="data-offline=partial")
    before, after = file_named(old, "clues-en"), file_named(new, "clues-en")
    assert before != after
    assert page.evaluate("async (url) => Boolean(await (await fetch(url)).text())", before)
    while before not in page.evaluate(STORED_PATHS):
        assert check_for_release(page)

    host.files = new
    assert check_for_release(page)
    extras = set(json.loads(new["release.json"])["extras"])
    assert extras.intersection(page.evaluate(STORED_PATHS)) == {after}


def test_the_reload_button_waits_for_a_release_that_is_slow_to_arrive(context, host, new):
    page = visit(context, host.url + "#/credits")
    page.evaluate("app.insertAdjacentHTML('afterbegin', '<button data-retry id=again>Reload</button>')")
    page.evaluate("addEventListener('beforeunload', () => (window.isLeaving = true))")
    host.files, host.held = new, file_named(new, "app-")
    page.locator("#again").tap()
    while host.held not in host.requests:
        page.wait_for_timeout(50)
    assert page.evaluate("window.isLeaving") is None
    with page.expect_navigation():
        host.let_go.set()
    wait_for(page, "data-ready")
    assert running(page) == identity(new, NEW_PYTHON)


def test_a_download_that_broke_off_is_retried(context, host, old):
    wheel = file_named(old, "segno-")
    host.files = old | {wheel: old[wheel][:1000]}
    page = visit(context, host.url, until="data-offline=fetching")
    assert not check_for_release(page)
    assert "release.json" not in page.evaluate(STORED_PATHS)

    host.files = old
    wait_for(page, "data-offline=ready")
    unplug(host, page)
    assert page.evaluate("async (url) => (await (await fetch(url)).blob()).size", wheel) == len(old[wheel])


def test_one_reload_brings_a_new_release_but_not_the_runtime_again(context, host, old, new):
    page = visit(context, host.url)
    unplug(host, page)
    host.files, host.is_reachable, host.requests = new, True, []
    reload(page)
    assert running(page) == identity(new, NEW_PYTHON)
    assert not [
        name for name in host.requests if name.startswith(("runtime-", "boot-", "stdlib-", "libraries-"))
    ]

    assert check_for_release(page)
    assert set(page.evaluate(STORED_PATHS)) == {
        "release.json",
        "wish",
        *json.loads(new["release.json"])["files"],
    }


def test_opening_the_app_does_not_wait_for_the_network_and_the_next_opening_is_new(context, host, old, new):
    worker = {"worker.js": AS_IN_SAFARI + old["worker.js"]}
    host.files = old | worker
    visit(context, host.url).close()
    host.files = new | worker
    page = visit(context, host.url)
    assert running(page) == identity(old)
    assert check_for_release(page)
    page.close()
    host.is_reachable = False
    assert running(visit(context, host.url)) == identity(new, NEW_PYTHON)


def test_offline_play_is_not_promised_while_a_file_is_evicted(context, host, old):
    page = visit(context, host.url)
    unplug(host, page)
    assert page.evaluate(EVICT, file_named(old, "packs-en"))
    reload(page)
    assert not check_for_release(page)
    expect(page.locator(".offline-ready")).to_be_hidden()

    host.is_reachable = True
    assert check_for_release(page)
    expect(page.locator(".offline-ready")).to_be_visible()


def test_with_no_service_worker_a_page_that_a_release_has_left_behind_offers_to_reload(context, host, new):
    context.add_init_script(NO_SERVICE_WORKER)
    page = visit(context, host.url, until="data-ready")
    host.files = new
    stage(page, Scene([], with_partner(rendezvous("en", "2"))))
    offer = page.get_by_role("dialog", name="Hanpan has been updated")
    offer.get_by_role("button", name="Not now").tap()
    tap(page, "retry_knowledge")
    offer.get_by_role("button", name="Reload").tap()
    expect(page.locator("#announcer")).to_contain_text("Jun guessed", timeout=START_TIMEOUT_MS)
    assert running(page) == identity(new, NEW_PYTHON)


def test_half_a_release_is_never_run(context, host, old, new):
    page = visit(context, host.url)
    font = file_named(new, "hahmlet-core")
    host.files = {name: content for name, content in new.items() if name != font}
    reload(page)
    assert running(page) == identity(old)

    host.files = new
    reload(page)
    assert running(page) == identity(new, NEW_PYTHON)


def test_an_open_game_is_left_alone_and_keeps_its_files(context, host, old, new):
    playing = visit(context, f"{host.url}#/new/rendezvous")
    tap(playing, "start", "look")
    host.files = new
    assert check_for_release(playing)
    later = visit(context, host.url)
    assert running(later) == identity(new, NEW_PYTHON)
    assert check_for_release(later)

    unplug(host, playing)
    font = file_named(old, "hahmlet-core")
    assert font not in new
    assert playing.evaluate("async (url) => (await fetch(url)).ok", font)
    assert running(playing) == identity(old)
    playing.bring_to_front()
    expect(playing.locator("#app .play.rendezvous")).to_be_visible()


def test_other_sites_and_other_copies_on_the_origin_are_left_alone(context, old, new):
    with Host(old | under("beta", old)) as host:
        page = visit(context, host.url)
        page.evaluate("caches.open('another site').then((cache) => cache.put('/theirs', new Response()))")
        visit(context, f"{host.url}beta/index.html").close()
        host.files = new | under("beta", old)
        reload(page)
        assert check_for_release(page)

        unplug(host, page)
        assert page.evaluate("caches.match('/theirs').then(Boolean)")
        assert running(visit(context, f"{host.url}beta/index.html")) == identity(old)


@pytest.mark.thorough
def test_a_development_build_is_not_stored_and_displaces_a_stored_one(context, host):
    page = visit(context, host.url)
    host.files = assemble(dev=True)
    reload(page)
    expect(page.locator("meta[name=release], html[data-offline]")).to_have_count(0)
    assert "release.json" not in page.evaluate(STORED_PATHS)


def test_a_site_that_is_taken_down_goes_on_working(context, host, old):
    page = visit(context, host.url)
    host.files = {}
    assert not check_for_release(page)
    reload(page)
    assert running(page) == identity(old)


def test_without_a_service_worker_nothing_is_promised(open_page):
    expect(open_page().locator("html[data-offline], html[data-installable]")).to_have_count(0)


@pytest.mark.parametrize("is_installed", [False, True])
def test_an_ipad_is_told_to_install_until_it_has(open_page, is_installed):
    standalone = f"navigator.standalone = {json.dumps(is_installed)};"
    page = open_page(wait=False, prepare=lambda page: page.add_init_script(AS_AN_IPAD + standalone))
    wait_for(page, "data-boot")
    assert page.locator("html[data-installable]").count() == (not is_installed)


def test_chromium_finds_the_app_installable(playwright, host, tmp_path):
    with launch_profile(playwright, tmp_path) as profile:
        devtools = profile.new_cdp_session(visit(profile, host.url))
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_page_opened_from_disk_says_what_to_do(context, site_dir):
    page = context.new_page()
    page.goto((site_dir.resolve() / "index.html").as_uri())
    for language in ("ko", "en"):
        expect(page.locator(f"p[lang={language}]:visible")).to_contain_text("http.server")
