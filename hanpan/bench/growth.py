"""Whether a long game, or many saved ones, slows the app."""

from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from game.link import MatchLink
from game.match import Match
from game.protocol import Player
from game.record import Record
from game.towers.model import CARDS, LAST_ROUND, Action, Rules, Setup
from hanpan.bench.tablet import Tablet
from hanpan.resources import read_asset
from ui import routes
from ui.links.opening import write_link
from ui.play.host import first_save
from ui.play.start import new_record
from ui.store.saves import MATCH_PREFIX, format_save
from ui.store.shelf import PREFIX

SHORT_GAME, LONG_GAME = 50, 500  # actions
FEW_SAVES, MANY_SAVES = 5, 500
CANCELLED_SIEGE = ("siege", "pass", "pass", "pass", "siege")


@dataclass
class Timings:
    """Milliseconds, all at one size of game and of storage."""

    link: list[float] = field(default_factory=list)
    taps: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)  # the taps that play a card, and so save the game
    home: list[float] = field(default_factory=list)
    saved_games: list[float] = field(default_factory=list)


def long_record() -> Record:
    """Four Towers in which every siege is cancelled, so that only its length tells late from early."""
    rules = Rules(rounds=LAST_ROUND - 1, deck=dict.fromkeys(CARDS, 0) | {"siege": 60})
    players = [Player(f"Player {seat + 1}") for seat in range(8)]
    match = Match.replay(new_record("towers", None, "long", players, (rules, Setup())))
    for do in islice(cycle(CANCELLED_SIEGE), LONG_GAME):
        match = match.apply(Action(match.waiting[0], do))
    return match.record


def time_link(device: Tablet, record: Record, actions: int, timings: Timings) -> None:
    link = MatchLink("move", replace(record, actions=record.actions[:actions]))
    device.replace_storage({})
    timings.link.append(device.open(write_link(link, read_asset)))
    for tap in device.play_on():
        timings.taps.append(tap.milliseconds)
        if tap.name == "play":
            timings.moves.append(tap.milliseconds)


def time_lists(device: Tablet, record: Record, saves: int, timings: Timings) -> None:
    match = Match.replay(replace(record, actions=record.actions[:SHORT_GAME]))
    text = format_save(first_save(match, "2026-01-01T20:00:00+09:00"))
    device.replace_storage({f"{PREFIX}{MATCH_PREFIX}game{number}": text for number in range(saves)})
    device.open(routes.GAMES)  # stores their order, which saving them one by one would have done
    for _ in range(3):
        timings.home.append(device.open(routes.HOME))
        timings.saved_games.append(device.open(routes.GAMES))
