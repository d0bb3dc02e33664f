"""The sheet in which a set-up's word lists are ticked."""

from collections.abc import Callable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg, on
from ui.kit.page import Sheet
from ui.kit.widgets import button, problem, tick
from ui.lists.in_hand import Detour, lists_in_hand
from ui.lists.parts import count_label
from ui.lists.sources import BUILT_IN, ListsById
from ui.store.lists import OwnList


class Tap(StrEnum):
    TICK = auto()
    TO_LISTS = auto()


def open_chooser(
    context: Context,
    view: Callable[[], Sheet],
    on_tick: Callable[[str], None],
    put_aside: Callable[[], object],
) -> None:
    """Open the sheet. If the player goes on to the lists, what `put_aside` gives waits for their return."""

    def update(msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.TICK:
                on_tick(msg.arg)
            case Tap.TO_LISTS:
                lists_in_hand(context).detour = Detour(context.address, put_aside())
                context.go(routes.word_list(msg.arg) if msg.arg else routes.LISTS)

    context.overlay.show(view, on(Tap, update))


def view_chooser(sources: ListsById, chosen: tuple[str, ...], distinct: int, trouble: str | None) -> Sheet:
    has_own = len(sources) > len(BUILT_IN)
    advice = (
        _("Tick the lists to deal from. Each gives an equal share of the cards, as far as it lasts.")
        if has_own
        else _("Tick a theme, or make a list of your own words. Lists can be mixed.")
    )
    rows = [_view_source(source, own, is_ticked=source in chosen) for source, own in sources.items()]
    body = [
        h.div(".column.list-chooser")[
            h.p(".muted")[advice],
            h.div(".ticks", role="group", aria_labelledby="sheet-title")[rows],
            h.p(".muted", role="status")[not trouble and _("{count} different words in all", count=distinct)],
        ],
        h.div(".sheet-footer")[
            problem(trouble),
            button(_("New list"), Msg(Tap.TO_LISTS, "new"), symbol="plus"),
            has_own and button(_("Edit"), Msg(Tap.TO_LISTS), symbol="pencil"),
            button(_("Done"), Msg(AppTap.CLOSE), kind="main"),
        ],
    ]
    return Sheet(_("Words to play with"), body)


def _view_source(source: str, own: OwnList, *, is_ticked: bool) -> Node:
    facts = [count_label(len(own.words)), source in BUILT_IN and [" · ", _("built in")]]
    return tick([h.strong[own.name], h.small[facts]], Msg(Tap.TICK, source), is_on=is_ticked)
