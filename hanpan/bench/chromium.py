"""The Chromium that benchmarks and browser tests drive. Run this module to install one if need be."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from hanpan.site.commands import announce, run
from hanpan.site.errors import BuildError

PROGRAM_NAMES = ("chromium", "chromium-browser", "google-chrome")
DISABLED_FEATURES = (
    # The address bar loads two pages of its own for every window, which costs as much as starting Python.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # This list replaces Playwright's. These of its own keep Chromium off the network, and steady.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
)
FLAGS = (
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    *("--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"),
    # Whatever relays a site names, nothing but loopback can be reached.
    *("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"),
    # For pairing phones: a camera that is allowed, so no mDNS, and a route even where there is no network.
    *("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"),
    "--allow-loopback-in-peer-connection",
)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_or_install(playwright), args=[*FLAGS, *flags])


def launch_profile(playwright: Playwright, profile: Path) -> BrowserContext:
    """A Korean tablet whose caches are kept in `profile`, and so outlive it."""
    program = find_or_install(playwright)
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=program, args=FLAGS, locale="ko-KR", has_touch=True
    )


def find_or_install(playwright: Playwright) -> str:
    """The Chromium on the PATH, else Playwright's own."""
    own = playwright.chromium.executable_path
    if not _on_path() and not Path(own).exists():
        announce("Installing Chromium")
        if not _install_with_apt():
            run(
                [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
                advice="Put a Chromium on the PATH. On Debian: sudo apt-get install chromium",
            )
    return _on_path() or own


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, PROGRAM_NAMES)), None)


def _install_with_apt() -> bool:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    for step in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
        subprocess.call(["apt-get", *step], env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    return _on_path() is not None


if __name__ == "__main__":
    try:
        with sync_playwright() as driver:
            print(find_or_install(driver))
    except BuildError as error:
        sys.exit(str(error))
