"""The middle of the table: the towers, and what is happening now. All of it is public."""

import htpy as h
from htpy import Node

from game.towers.model import TOWERS, Call, Card, Event
from game.towers.view import TowersView
from ui.i18n import _, ngettext
from ui.play.chrome import name_of
from ui.play.table import Table
from ui.towers.narration import overtime_reason
from ui.towers.pieces import view_card, view_towers
from ui.towers.terms import TOWERS as TOWER_TERMS
from ui.widgets import listing

_RECENT_ACTIONS = 20
_RECENT_LINES = 3
_CARD_OF_EVENT: dict[str, Card] = {
    "attack": "attack",
    "defend": "defend",
    "reflect": "reflect",
    "equip": "equip",
    **dict.fromkeys(("siege", "double_siege", "resist", "cancel"), "siege"),
}


def call_heading(view: TowersView, call: Call) -> str:
    source, target = name_of(view, call.source), name_of(view, call.target)
    if call.target is None:
        return _("{name} besieges tower {number}!", name=source, number=view.position.fallen + 1)
    if call.reflected:
        return _("{name} reflects {damage} at {target}!", name=source, target=target, damage=call.strength)
    return _("{name} attacks {target} for {damage}!", name=source, target=target, damage=call.strength)


def _call_text(view: TowersView, call: Call) -> str:
    if call.target is not None:
        return _("May answer: {names}", names=listing(name_of(view, seat) for seat in call.waiting))
    effect = TOWER_TERMS[view.position.fallen].text()
    cancel = ngettext(
        "{count} siege card cancels it.", "It takes {count} siege cards to cancel it.", call.strength
    )
    return cancel + " " + _("If it falls: {effect}", effect=effect)


def _top_discard(events: tuple[Event, ...]) -> Card | None:
    cards = (event.card or _CARD_OF_EVENT.get(event.kind) for event in reversed(events))
    return next((card for card in cards if card), None)


def view_arena(view: TowersView, seats: Node, turn_text: str | None, turn_button: Node = None) -> Node:
    position, call = view.position, view.position.call
    if call:
        heading, text = call_heading(view, call), _call_text(view, call)
    else:
        heading, text = _("{name}’s turn", name=name_of(view, position.turn)), turn_text or ""
    card = _top_discard(view.events)
    is_overtime = position.fallen == TOWERS or position.round > position.rules.rounds
    return h.div(class_=["ring", f"seats-{len(view.players)}"])[
        seats,
        h.div(".middle")[
            view_towers(position.fallen, besieged=call is not None and call.target is None),
            is_overtime and h.p(".overtime")[overtime_reason(by_time=position.fallen < TOWERS)],
            h.div(class_=["stage", {"open-call": call is not None}])[
                card and h.div(".discard", aria_hidden="true")[view_card(card)],
                h.div(".stage-text")[
                    h.h2(tabindex=-1, data_focus=True)[heading],
                    text and h.p[text],
                    None if call else turn_button,
                ],
            ],
        ],
    ]


def view_recent(table: Table) -> Node:
    lines = table.log(since=table.public_view.index - _RECENT_ACTIONS, last=_RECENT_LINES)
    return h.ol(".recent", aria_label=_("Log"))[[h.li[line] for line in lines]]
