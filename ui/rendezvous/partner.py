"""The computer partner, as the screens show it: getting ready, thinking, and the words that it knows."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal

import htpy as h
from htpy import Node

from game.protocol import Sources
from game.registry import load_bot
from game.rendezvous.view import RendezvousView
from ui.context import Context
from ui.kit.i18n import _, ngettext
from ui.kit.messages import AppTap, Msg
from ui.kit.page import lazy
from ui.kit.widgets import button, listing, problem, setting
from ui.match.knowledge import KnowledgeLoader
from ui.rendezvous.owl import view_owl

Temper = Literal["careful", "bold"]
CIVILIANS = {"easy": 11, "normal": 8, "hard": 6}
"""The difficulties. docs/partner.md says how they were chosen."""


def default_name() -> str:
    return _("Echo")


def difficulties() -> dict[str, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}


def tempers() -> dict[str, str]:
    return {"careful": _("Careful"), "bold": _("Bold")}


def view_tempers(tap: StrEnum, chosen: Temper) -> Node:
    notes = {"careful": _("Mostly safe pairs"), "bold": _("Dares a 3 or a 4")}
    options: dict[str, Node] = {
        temper: [view_owl(is_bold=temper == "bold"), h.span[title, h.small[notes[temper]]]]
        for temper, title in tempers().items()
    }
    return setting(_("Your partner’s style"), tap, options, chosen, "tempers")


@lazy
def view_difficulties(tap: StrEnum, civilians: int) -> Node:
    labels: dict[str, Node] = {
        name: [label, h.small[ngettext("{count} civilian", "{count} civilians", CIVILIANS[name])]]
        for name, label in difficulties().items()
    }
    chosen = next((name for name, count in CIVILIANS.items() if count == civilians), "")
    return setting(_("Difficulty"), tap, labels, chosen, "stacked")


def seat_of(view: RendezvousView) -> int | None:
    return next((seat for seat, player in enumerate(view.players) if player.bot), None)


def is_playing(view: RendezvousView) -> bool:
    return seat_of(view) is not None


def _sources(view: RendezvousView) -> Sources | None:
    bot = load_bot(view.game) if is_playing(view) else None
    return bot.sources(view) if bot else None


def start_loading(view: RendezvousView, context: Context) -> KnowledgeLoader | None:
    """Have the partner learn the words of this match, unless two people play."""
    return context.loaders.start(sources) if (sources := _sources(view)) else None


def loader_for(view: RendezvousView, context: Context) -> KnowledgeLoader | None:
    return context.loaders.find(sources) if (sources := _sources(view)) else None


def view_unknown_words(loader: KnowledgeLoader | None, words: Iterable[str]) -> Node:
    if loader is None:
        return None
    if loader.knowledge is None:
        return h.div(".row")[view_getting_ready(loader)]
    unknown = listing(word for word in words if not loader.knowledge.knows(word))
    return problem(
        unknown and _("The computer does not know these words. Tap them to swap them: {words}", words=unknown)
    )


def view_getting_ready(loader: KnowledgeLoader) -> Node:
    if loader.has_failed:
        return [
            h.p(".status", role="alert")[_("The partner’s words could not be loaded. Check the connection.")],
            button(_("Try again"), Msg(AppTap.RETRY_KNOWLEDGE), kind="main", symbol="refresh-cw"),
        ]
    label = _("Your partner is learning its words…")
    return h.p(".status.studying")[
        label, h.progress(max=100, value=round(100 * loader.progress), aria_label=label)
    ]


def objection_to_joining(view: RendezvousView, seat: int) -> str | None:
    position = view.position
    is_spoken = position.phase == "guess" and not position.turns[-1].word and seat != position.giver
    return _("A bot cannot hear a spoken clue. Finish this turn first.") if is_spoken else None
