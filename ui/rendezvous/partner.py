"""The computer partner, as the screens show it: getting ready, thinking, and the words that it knows."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from game.registry import load_bot
from game.rendezvous.view import RendezvousView
from ui.context import Context
from ui.i18n import _
from ui.page import Msg
from ui.play.study import Study, study_of
from ui.widgets import button, listing, problem

LEVEL = "sharp"
CIVILIANS = {"easy": 11, "normal": 8, "hard": 6}
"""The difficulties. docs/partner.md says how they were chosen."""


def default_name() -> str:
    return _("Echo")


def difficulties() -> dict[str, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}


def is_playing(view: RendezvousView) -> bool:
    return any(player.bot for player in view.players)


def study_for(view: RendezvousView, context: Context) -> Study | None:
    """The partner's knowledge for this match, whose loading this starts. None where two people play."""
    bot = load_bot(view.game) if is_playing(view) else None
    sources = bot and bot.sources(view)
    return study_of(sources, context) if sources else None


def view_unknown_words(study: Study, words: Iterable[str]) -> Node:
    if study.knowledge is None:
        return h.div(".row")[view_getting_ready(study)]
    unknown = listing(word for word in words if not study.knowledge.knows(word))
    return problem(
        unknown and _("The computer does not know these words. Tap them to swap them: {words}", words=unknown)
    )


def view_getting_ready(study: Study) -> Node:
    if study.has_failed:
        return [
            h.p(".status", role="alert")[_("The partner’s words could not be loaded. Check the connection.")],
            button(_("Try again"), Msg("study_again"), kind="main", symbol="refresh-cw"),
        ]
    label = _("Your partner is learning its words…")
    return h.p(".status.studying")[
        label, h.progress(max=100, value=round(100 * study.progress), aria_label=label)
    ]


def objection_to_joining(view: RendezvousView, seat: int) -> str | None:
    position = view.position
    is_spoken = position.phase == "guess" and not position.turns[-1].word and seat != position.giver
    return _("A bot cannot hear a spoken clue. Finish this turn first.") if is_spoken else None
