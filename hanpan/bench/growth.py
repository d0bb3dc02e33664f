"""Whether a long game, many saved ones or a large file slows the app."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from game.link import MatchLink
from game.match import Match
from game.protocol import Player
from game.record import Record, Start, format_record, new_record
from game.towers.model import CARDS, LAST_ROUND, Action, Rules, Setup
from hanpan.bench.startup import TIMEOUT_MS
from hanpan.bench.tablet import Tablet
from hanpan.resources import read_asset
from ui.kit import routes
from ui.match.host import first_save
from ui.sharing.opening import write_link
from ui.store.safe_storage import PREFIX
from ui.store.saves import MATCH_PREFIX, format_save

SHORT_GAME, LONG_GAME = 50, 500  # actions
FEW_SAVES, MANY_SAVES = 5, 500
IMPORTED_GAMES, IMPORTED_VERSIONS, MARKS = 100, 3, 10_000  # each also at LARGER times the size
LARGER = 10
_SAVED = "2026-01-01T20:00:00+09:00"
# Takes all of the browser's storage but so many characters.
_FILL = """(room) => {
  localStorage.room = "x".repeat(room);
  for (let size = 1 << 23, n = 0; size >= 1; size >>= 1) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch {}
  }
  localStorage.removeItem("room");
}"""
CANCELLED_SIEGE = ("siege", "pass", "pass", "pass", "siege")


@dataclass
class Timings:
    """Milliseconds, all at one size of game and of storage."""

    link: list[float] = field(default_factory=list)
    taps: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)  # the taps that play a card, and so save the game
    home: list[float] = field(default_factory=list)
    saved_games: list[float] = field(default_factory=list)
    full_import: list[float] = field(default_factory=list)
    versions: list[float] = field(default_factory=list)
    marks: list[float] = field(default_factory=list)


def long_record() -> Record:
    """Four Towers in which every siege is cancelled, so that only its length tells late from early."""
    rules = Rules(rounds=LAST_ROUND - 1, deck=dict.fromkeys(CARDS, 0) | {"siege": 60})
    players = [Player(f"Player {seat + 1}") for seat in range(8)]
    match = Match.replay(new_record("towers", None, players, Start("long", rules, Setup())))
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
    text = format_save(first_save(match, _SAVED))
    device.replace_storage({f"{PREFIX}{MATCH_PREFIX}game{number}": text for number in range(saves)})
    device.open(routes.GAMES)  # stores their order, which saving them one by one would have done
    for _ in range(3):
        timings.home.append(device.open(routes.HOME))
        timings.saved_games.append(device.open(routes.GAMES))


def time_imports(device: Tablet, record: Record, scale: int, timings: Timings) -> None:
    short = Match.replay(replace(record, actions=record.actions[:SHORT_GAME]))
    games = {
        f"game{number}": _stored(short, replace(short.record, id=f"game{number}"))
        for number in range(scale * IMPORTED_GAMES)
    }
    device.replace_storage({})
    device.page.evaluate(_FILL, sum(map(len, games.values())) // 2)
    timings.full_import.append(_time_import(device, _backup(games), "#sheet[open]"))

    # Versions that part near their end cost the most to tell apart. One is here, so the rest are merged.
    long, *others = (_with_own_ending(record, number) for number in range(scale * IMPORTED_VERSIONS + 1))
    device.replace_storage({f"{PREFIX}{MATCH_PREFIX}{record.match_id}": long})
    versions = {f"{record.match_id}~{number}": text for number, text in enumerate(others, 2)}
    timings.versions.append(_time_import(device, _backup(versions), ".notice"))

    device.replace_storage({})
    marked = Player("a" + "\u0301\u0316" * (scale * MARKS // 2))
    text = format_record(replace(short.record, players=(marked, *record.players[1:])))
    timings.marks.append(_time_import(device, text, ".notice"))


def _stored(match: Match, record: Record) -> str:
    return format_save(first_save(match, _SAVED)._replace(record=record))


def _with_own_ending(record: Record, number: int) -> str:
    """Make a save that ends early at a point of its own, so that none leads to another."""
    match = Match.replay(replace(record, actions=record.actions[: LONG_GAME - number], ended_early=True))
    return _stored(match, match.record)


def _backup(saves: Mapping[str, str]) -> str:
    return json.dumps(
        {"hanpan_backup": 1, "items": {MATCH_PREFIX + slot: text for slot, text in saves.items()}}
    )


def _time_import(device: Tablet, text: str, answer: str) -> float:
    """From choosing the file until the answer is on the page."""
    page = device.page
    device.open(routes.GAMES)
    page.evaluate("probe.skipPauses()")
    with page.expect_file_chooser() as chooser:
        page.tap("[data-msg=import]")
    start = time.perf_counter()
    chooser.value.set_files({"name": "hanpan.json", "mimeType": "application/json", "buffer": text.encode()})
    page.wait_for_function("(answer) => document.querySelector(answer)", arg=answer, timeout=TIMEOUT_MS)
    return 1000 * (time.perf_counter() - start)
