"""After the game: whom each bot suspected and why, from the beliefs that it played on."""

import htpy as h
from htpy import Node

from game.registry import known_level
from game.towers import bot
from game.towers.bot import Suspicion, suspicions
from game.towers.model import Action
from game.towers.view import TowersView
from ui.kit.faces import face_of, view_face
from ui.kit.i18n import _
from ui.kit.page import Sheet
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers.narration import counted, narrate
from ui.towers.terms import CARDS, ROLES

_SUSPICIONS_SHOWN = 2


def open_beliefs(table: Table) -> None:
    view: TowersView = table.view
    beliefs = {
        seat: _beliefs(table, seat, player.bot) for seat, player in enumerate(view.players) if player.bot
    }
    table.context.overlay.show(
        lambda: Sheet(
            _("What the bots thought"),
            h.div(".column")[
                h.p(".muted")[_("A bot sees no cards but its own. It guesses from what everyone does.")],
                [_view_bot(view, seat, *beliefs[seat]) for seat in beliefs],
            ],
        )
    )


def _beliefs(table: Table, seat: int, level: str) -> tuple[Action | None, list[Suspicion]]:
    """Give a bot's suspicions at its last attack, which people ask about, or else at its last move."""
    attack = table.hindsight(seat, "attack")
    moment = attack or table.hindsight(seat)
    if moment is None:
        return None, []
    action, seen = moment
    held = suspicions(seen, known_level(bot, level))
    telling = sorted(held, key=lambda one: (one.seat != action.target, one.evidence is None))
    return action if attack else None, telling[:_SUSPICIONS_SHOWN]


def _view_bot(view: TowersView, seat: int, attack: Action | None, held: list[Suspicion]) -> Node:
    role = view.position.roles[seat]
    when = (
        _("At my last attack, on {name}, I believed this:", name=name_of(view, attack.target))
        if attack
        else None
    )
    return h.section(".belief")[
        h.h3[view_face(face_of(view, seat)), name_of(view, seat), role and h.small[ROLES[role].name]],
        h.p(".muted")[when, " ", not held and _("I went by the positions that were shown.")],
        [_view_suspicion(view, suspicion) for suspicion in held],
    ]


def _view_suspicion(view: TowersView, suspicion: Suspicion) -> Node:
    name, role = name_of(view, suspicion.seat), ROLES[suspicion.role].name
    if suspicion.evidence is None:
        reason = _("I worked it out by elimination.")
    elif suspicion.evidence.kind == "uncover":
        cards = counted(CARDS[card].name for card in suspicion.evidence.cards)
        reason = _("One of these plots was {name}’s: {cards}.", name=name, cards=cards)
    else:
        event = narrate(suspicion.evidence, view) or _("{name} did not answer.", name=name)
        reason = _("What made me think so: {event}", event=event)
    is_right = view.position.roles[suspicion.seat] == suspicion.role
    return h.p[
        _("My guess for {name} was {role} ({percent}%).", name=name, role=role, percent=suspicion.percent),
        " ",
        h.strong[_("I was right.") if is_right else _("I was wrong.")],
        h.small[reason],
    ]
