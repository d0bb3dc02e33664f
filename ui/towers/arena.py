"""The middle of the table: the towers, and what is happening now. All of it is public."""

import re

import htpy as h
from htpy import Node

from game.towers.model import TOWERS, Call, Card, Event
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.widgets import listing
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers.narration import narrate, overtime_reason
from ui.towers.pieces import is_overtime, towers_at_stake, towers_in_force, view_card, view_towers

_RECENT_ACTIONS = 20
_RECENT_LINES = 3
_TURN_OPENERS = ("attack", "siege", "double_siege", "equip", "idle", "heal")
_NEWS = ("fall", "tower", "hit", "cancel", "defend", "supplies", "gear", *_TURN_OPENERS)  # the biggest first
_BIG_NEWS = ("fall", "tower")


def _unbroken(name: str) -> str:
    """So that no line ends between “Bot” and “4”."""
    return re.sub(r" (?=\d+$)", "\u00a0", name)


def call_heading(view: TowersView, call: Call) -> str:
    source, target = _unbroken(name_of(view, call.source)), _unbroken(name_of(view, call.target))
    if call.target is None:
        first, *second = towers_at_stake(view.position, call.strength)
        if second:
            return _("{name} besieges two towers at once!", name=source)
        return _("{name} besieges tower {number}!", name=source, number=first)
    if call.dodges:
        return _(
            "{name} attacks {target} for {damage}\u00a0damage! It takes two answers.",
            name=source,
            target=target,
            damage=call.strength,
        )
    if call.reflected:
        return _(
            "{name} reflects {damage}\u00a0damage back at {target}!",
            name=source,
            target=target,
            damage=call.strength,
        )
    return _(
        "{name} attacks {target} for {damage}\u00a0damage!", name=source, target=target, damage=call.strength
    )


def has_begun_answer(view: TowersView, seat: int | None = None) -> bool:
    """Whether this seat, or anybody, has played the first of two cards that the open call takes."""
    last = next((event for event in reversed(view.events) if event.kind not in ("pass", "reshuffle")), None)
    return last is not None and last.kind in ("resist", "dodge") and seat in (None, last.seat)


def _call_text(view: TowersView, call: Call) -> str:
    if call.target is None:
        return _siege_text(view, call)
    may_answer = _("May answer: {names}", names=listing(name_of(view, seat) for seat in call.waiting))
    return _("One more answer stops it.") + " " + may_answer if has_begun_answer(view) else may_answer


def _siege_text(view: TowersView, call: Call) -> str:
    towers, at_stake = towers_in_force(view.position), towers_at_stake(view.position, call.strength)
    if len(at_stake) > 1:
        cancel = _("Each siege card saves one tower.")
    elif call.strength > 1:
        cancel = _("Against the hat it takes two siege cards, from anyone.")
    elif has_begun_answer(view):
        cancel = _("One more siege card cancels it.")
    else:
        cancel = _("One siege card cancels it.")
    effects = listing(towers[number - 1].name for number in at_stake)
    return cancel + " " + _("At stake: {effect}.", effect=effects)


def _view_news(view: TowersView) -> Node:
    """The one thing that came of the last turn."""
    last_turn: list[Event] = []
    for event in reversed(view.events):
        last_turn += [event] if event.kind in _NEWS else []
        if event.kind in _TURN_OPENERS:
            break
    news = min(last_turn, key=lambda event: _NEWS.index(event.kind), default=None)
    return (
        None if news is None else h.p(class_=["news", {"big": news.kind in _BIG_NEWS}])[narrate(news, view)]
    )


def _view_stage(view: TowersView, turn_text: str | None, button: Node, *, is_sent: bool) -> Node:
    position, call = view.position, view.position.call
    if call:
        card: Card = "siege" if call.target is None else "reflect" if call.reflected else "attack"
        heading, text = call_heading(view, call), _call_text(view, call)
        before, above = h.div(".played", aria_hidden="true")[view_card(card)], None
    else:
        own = _("Your move is waiting for the tablet") if is_sent else _("Your turn")
        heading = own if position.turn == view.seat else _("{name}’s turn", name=name_of(view, position.turn))
        text, before, above = turn_text or "", None, _view_news(view)
    return h.div(".stage")[
        before,
        h.div(".stage-text")[above, h.h2(tabindex=-1, data_focus=True)[heading], text and h.p[text], button],
    ]


def view_arena(
    view: TowersView, seats: Node, turn_text: str | None, button: Node, *, is_sent: bool = False
) -> Node:
    position, call = view.position, view.position.call
    return h.div(class_=["ring", f"seats-{len(view.players)}"])[
        seats,
        h.div(".middle")[
            view_towers(position, besieged=call is not None and call.target is None),
            is_overtime(position) and h.p(".overtime")[overtime_reason(by_time=position.fallen < TOWERS)],
            _view_stage(view, turn_text, button, is_sent=is_sent),
        ],
    ]


def view_recent(table: Table, most: int = _RECENT_LINES) -> Node:
    lines = table.log(since=table.public_view.index - _RECENT_ACTIONS, last=most)
    return h.ol(".recent", aria_label=_("Log"))[[h.li[line] for line in lines]]
