from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from game.protocol import Player
from game.towers.model import Action as Play
from tests.records import playout, replayed, towers_data
from tests.scenes.props import (
    LONG_NAMES,
    LONG_WORDS,
    NAMES,
    Scene,
    played_by_bots,
    rendezvous,
    stored,
    towers,
)

REPLAY = "#/replay/scene"
WON_WITH_2 = "4AAAAp 4AAAAp 4AAAA 4AAAA"
WON_WITH_6 = "3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA"
LOST = "2AAp 2A. 3AX"


@dataclass
class Shelved(Scene):
    items: dict = field(default_factory=dict)

    def storage(self):
        return self.items


def shelf(*matches):
    """Finished in this order, a minute apart."""
    return {
        f"hanpan:match:game{n}": stored(match, saved=f"2026-12-20T{n // 60:02}:{n % 60:02}:00+09:00")
        for n, match in enumerate(matches)
    }


def with_players(match, *players):
    return replace(match, record=replace(match.record, players=players))


@cache
def random_towers(names, seed=0):
    players = [{"name": name} for name in names]
    *_, match = playout(replayed(towers_data(len(names), seed=str(seed), players=players)), Random(seed))
    return match


def scenes(language):
    names, long_names = tuple(NAMES[language]), tuple(LONG_NAMES[language])
    won, lost = rendezvous(language, WON_WITH_6), rendezvous(language, LOST)
    crowded = rendezvous(language, "2A. 2AAp 2Ap 2AA 3AX", long_names, 2, LONG_WORDS[language])
    with_computer = with_players(won, Player(long_names[0]), Player(names[1], "sharp"))
    season = [won, lost, rendezvous(language, WON_WITH_2), won, with_computer]
    season += [random_towers((*names[:3], long_names[3]), seed) for seed in range(7)]
    return {
        "replay-rendezvous": Scene(["seek=13"], won, REPLAY),
        "replay-rendezvous-lost": Scene(["to_end", "viewers", "viewer:0"], crowded, REPLAY),
        "replay-towers-4": Scene(["to_end"], random_towers(names[:4]), REPLAY),
        "replay-towers-8": Scene(["seek=14"], random_towers(long_names), REPLAY),
        "replay-towers-end": Scene(["to_end"], played_by_bots(long_names), REPLAY),
        "replay-towers-live": Scene(["step_on"], towers(names[:6], actions=[Play(0, "attack", 1)]), REPLAY),
        "replay-viewers": Scene(["viewers"], random_towers(names[:6]), REPLAY),
        "records": Shelved(address="#/records", items=shelf(*season), fits=False),
        "records-empty": Scene(address="#/records"),
    }
