"""Whole games by touch, each followed by its own screens again with no Python behind them."""

from pathlib import Path
from typing import NamedTuple

from hanpan.bench.tablet import Pace, Tablet, Tap
from ui.kit import routes
from ui.table.table import SETTLE_MILLISECONDS

FILM = Path(__file__).with_name("film.js").read_text(encoding="utf-8")
PACES = {
    "back to back": None,
    "as a person": Pace(before_touch=SETTLE_MILLISECONDS, finger_down=60),  # no button works any sooner
}


class Taps(NamedTuple):
    ours: list[Tap]
    floor: list[Tap]  # what the browser alone needs for the same changes of the page


def time_game(device: Tablet, game: str, taps: Taps) -> None:
    """The page must have run FILM."""
    page, played = device.page, []
    device.open(routes.new_game(game))
    while (control := device.next_control()).name != "rematch":
        page.evaluate("film.shoot()")
        played.append(device.tap(control))
        page.evaluate("film.shoot()")
    taps.ours.extend(played)
    for tap in played:
        page.evaluate("film.cue()")
        taps.floor.append(device.tap(tap.control))
    page.evaluate("film.end()")
