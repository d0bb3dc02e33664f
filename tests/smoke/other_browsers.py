"""`build.py smoke`: start, play a turn of each game, update and reload offline, in each engine."""

import json
import tempfile
import time
from pathlib import Path
from random import Random

import pytest

from hanpan.bench.host import PagesServer
from hanpan.bench.tablet import NEXT_CONTROL
from hanpan.site.build import assemble
from tests.smoke.drivers import chromium_as_ipad, eventually, firefox, webkit
from ui.kit import routes

SCREENSHOTS = Path(tempfile.gettempdir(), "hanpan-smoke")
SETTLING_SECONDS = 1.3  # buttons are off for a moment after a change
MOST_TAPS = 40
NEW_RELEASE = "later"
# The tap that completes a turn of each game.
LAST_TAPS = {"rendezvous": "guess", "towers": "play"}


@pytest.fixture(scope="module")
def site():
    return assemble()


def wait_for(driver, selector):
    eventually(lambda: driver.evaluate(f"Boolean(document.querySelector({selector!r}))"), selector)


def reload(driver):
    driver.evaluate("document.documentElement.removeAttribute('data-ready')")
    driver.evaluate("setTimeout(() => location.reload())")  # Marionette's own would bypass the worker
    time.sleep(SETTLING_SECONDS)  # a script cannot run in a page that is going away
    wait_for(driver, "html[data-ready] .play.towers")


def as_a_new_release(site):
    release = site["release.json"]
    return site | {"release.json": release.replace(json.loads(release)["id"].encode(), NEW_RELEASE.encode())}


def saved_actions(driver):
    saves = "Object.entries(localStorage).filter(([name]) => name.startsWith('hanpan:match:'))"
    return sum(text.count('"do"') for _name, text in driver.evaluate(saves))


def play_a_turn(driver, game, photograph):
    before, rng = saved_actions(driver), Random(0)
    driver.evaluate(f"location.hash = {routes.new_game(game)!r}")
    wait_for(driver, f".setup.{game}")
    for _ in range(MOST_TAPS):
        time.sleep(SETTLING_SECONDS)
        if control := driver.evaluate(f"(\n{NEXT_CONTROL})({rng.random()})"):
            photograph(f"{game}-{control['name']}")
            driver.tap(control["x"], control["y"])
            if control["name"] == LAST_TAPS[game]:
                eventually(lambda: saved_actions(driver) > before, "the move to be saved")
                return
    pytest.fail(f"{MOST_TAPS} taps did not finish a turn of {game}.")


@pytest.mark.parametrize("engine", [firefox, webkit, chromium_as_ipad])
def test_a_turn_of_each_game_an_update_and_an_offline_reload(engine, site, tmp_path):
    def photograph(name):
        SCREENSHOTS.mkdir(exist_ok=True)
        (SCREENSHOTS / f"{engine.__name__}-{name}.png").write_bytes(driver.screenshot())

    with PagesServer(site, prefix="/hanpan/") as host, engine(tmp_path) as driver:
        # So that the browser's own cache cannot stand in for ours.
        host.max_age = 0
        driver.open(host.url)
        wait_for(driver, "html[data-offline=ready]")
        photograph("home")
        for game in LAST_TAPS:
            play_a_turn(driver, game, photograph)

        host.files = as_a_new_release(site)
        reload(driver)
        assert driver.evaluate("document.querySelector('meta[name=release]').content") == NEW_RELEASE

        host.is_reachable = False
        reload(driver)
        photograph("offline")
        driver.open("about:blank")
        driver.open(host.url)
        wait_for(driver, "html[data-ready]")
        play_a_turn(driver, "rendezvous", photograph)
