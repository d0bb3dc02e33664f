"""What in a game of Four Towers counts towards tonight's awards."""

from collections.abc import Iterator

from game.towers.view import TowersView
from ui.kit.i18n import N_
from ui.table.contract import Award, Feat

_MIRROR = Award(N_("The Mirror"), "shield-reflect", N_("Sent {count} attacks back"))
_WRECKER = Award(N_("The Wrecker"), "tower-fall", N_("Toppled {count} towers"))
_REAPER = Award(N_("The Reaper"), "broadsword", N_("Felled {count} players"))
_WALL = Award(N_("The Iron Wall"), "checked-shield", N_("Stopped {count} attacks and sieges"), least=3)
_PUNCHBAG = Award(N_("The Punchbag"), "hearts", N_("Lost {count} lives to attacks"), least=5)
_FOR_ONE_EVENT = {"reflect": _MIRROR, "tower": _WRECKER, "fall": _REAPER, "defend": _WALL, "cancel": _WALL}


def feats(view: TowersView) -> Iterator[Feat]:
    for event in view.events:
        if event.kind in _FOR_ONE_EVENT and event.seat is not None:
            yield Feat(_FOR_ONE_EVENT[event.kind], event.seat)
        elif event.kind == "hit" and event.target is not None:
            yield Feat(_PUNCHBAG, event.target, event.number or 0)
