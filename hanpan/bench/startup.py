"""How long a site takes to reach `data-ready`, on a first visit and on the next, offline."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, CDPSession, Page, Playwright

from game.link import RoomLink
from hanpan.bench.chromium import launch_profile
from hanpan.bench.host import PagesServer
from hanpan.resources import read_asset
from ui.sharing.opening import write_link

MEGABITS_PER_SECOND = 20
SLOW_MEGABITS_PER_SECOND = 1.6
LATENCY_MS = 20
TIMEOUT_MS = 120_000
BROWSER_SETTLING_MS = 2000  # its own start-up is no part of either site

# The page keeps its own time, so that Playwright's polling is not part of the figure.
NOTE_READY_TIME = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
# A download counts in full if it began before `data-ready`.
READ_TIMINGS = """() => ({
  ready_ms: readyAt,
  paint_ms: performance.getEntriesByName("first-contentful-paint")[0].startTime,
  transferred_bytes: performance.getEntries()
    .filter((entry) => entry.transferSize && entry.startTime < readyAt)
    .reduce((sum, entry) => sum + entry.transferSize, 0),
})"""


@dataclass(frozen=True)
class Visit:
    ready_ms: float
    paint_ms: float
    transferred_bytes: int


@dataclass(frozen=True)
class Visits:
    cold: Visit
    offline: Visit


def measure(playwright: Playwright, site: PagesServer) -> Visits:
    """Two visits, each in a new browser process, with one profile. For the second, the server is gone."""
    with tempfile.TemporaryDirectory() as profile:
        cold = _visit(playwright, Path(profile), site.url)
        site.is_reachable = False
        offline = _visit(playwright, Path(profile), site.url)
        site.is_reachable = True
    return Visits(cold, offline)


def time_to_name_field(playwright: Playwright, site: PagesServer) -> float:
    """Open a room's link cold on a slow line, and give the milliseconds until a letter has been typed."""
    address = site.url + write_link(RoomLink("1" * 64, "1" * 24), read_asset)
    with tempfile.TemporaryDirectory() as profile, launch_profile(playwright, Path(profile)) as context:
        page, _devtools = _open(context, address, SLOW_MEGABITS_PER_SECOND)
        page.locator("input:visible").press_sequentially("a", timeout=TIMEOUT_MS)
        return float(page.evaluate("performance.now()"))


def time_to_ready_slowly(playwright: Playwright, site: PagesServer) -> float:
    with tempfile.TemporaryDirectory() as profile, launch_profile(playwright, Path(profile)) as context:
        page, _devtools = _open(context, site.url, SLOW_MEGABITS_PER_SECOND)
        page.wait_for_selector("html[data-ready]", state="attached", timeout=TIMEOUT_MS)
        return float(page.evaluate("readyAt"))


def _open(context: BrowserContext, url: str, megabits_per_second: float) -> tuple[Page, CDPSession]:
    page, rate = context.pages[0], megabits_per_second * 1_000_000 / 8
    page.add_init_script(NOTE_READY_TIME)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    line = {"offline": False, "latency": LATENCY_MS, "downloadThroughput": rate, "uploadThroughput": rate}
    devtools.send("Network.emulateNetworkConditions", line)
    page.wait_for_timeout(BROWSER_SETTLING_MS)
    page.goto(url, wait_until="commit")
    return page, devtools


def _visit(playwright: Playwright, profile: Path, url: str) -> Visit:
    with launch_profile(playwright, profile) as context:
        page, devtools = _open(context, url, MEGABITS_PER_SECOND)
        page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=TIMEOUT_MS)
        page.wait_for_timeout(1000)  # for late fonts to arrive, and the caches to be written
        devtools.send("Network.clearBrowserCache")  # it would be stale by the next evening's game
        return Visit(**page.evaluate(READ_TIMINGS))
