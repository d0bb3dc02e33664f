"""How long a site takes to reach `data-ready`, on a first visit and on the next, offline."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Playwright

from hanpan.bench.chromium import launch_profile
from hanpan.bench.host import PagesServer

MEGABITS_PER_SECOND = 20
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


def _visit(playwright: Playwright, profile: Path, url: str) -> Visit:
    bytes_per_second = MEGABITS_PER_SECOND * 1_000_000 / 8
    with launch_profile(playwright, profile) as context:
        page = context.pages[0]
        page.add_init_script(NOTE_READY_TIME)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send(
            "Network.emulateNetworkConditions",
            {
                "offline": False,
                "latency": LATENCY_MS,
                "downloadThroughput": bytes_per_second,
                "uploadThroughput": bytes_per_second,
            },
        )
        page.wait_for_timeout(BROWSER_SETTLING_MS)
        page.goto(url, wait_until="commit")
        page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=TIMEOUT_MS)
        page.wait_for_timeout(1000)  # for late fonts to arrive, and the caches to be written
        devtools.send("Network.clearBrowserCache")  # it would be stale by the next evening's game
        return Visit(**page.evaluate(READ_TIMINGS))
