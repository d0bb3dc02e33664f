"""A win's stars and title, which go by par."""

from htpy import Node

from game.rendezvous.par import MOST_STARS, Score
from ui.kit.i18n import N_, _, ngettext
from ui.kit.widgets import pips

_TITLES = {
    5: N_("Living legends"),
    4: N_("Master spies"),
    3: N_("Field agents"),
    2: N_("Promising recruits"),
    1: N_("By a whisker"),
}


def rank_title(stars: int) -> str:
    return _(_TITLES[stars])


def view_stars(stars: int) -> Node:
    return pips("round-star", stars, MOST_STARS, _("{stars} of {most} stars", stars=stars, most=MOST_STARS))


def tell_score(score: Score) -> str:
    """Say what was used, and how that stands against par."""
    if score.misses is None:
        used = ngettext("{count} tile used", "{count} tiles used", score.used)
    else:
        used = ngettext("{count} clue", "{count} clues", score.used - score.misses)
    if score.misses:
        used += " + " + ngettext("{count} miss", "{count} misses", score.misses)
    if score.over_par < 0:
        return _("{used}, {count} under par", used=used, count=-score.over_par)
    if score.over_par > 0:
        return _("{used}, {count} over par", used=used, count=score.over_par)
    return _("{used}, right on par", used=used)
