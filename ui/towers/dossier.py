"""What a seat has done, which is the evidence for deducing, and what players make of it."""

from collections import Counter
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.towers.model import CAST, Role
from game.towers.story.bets import bets_of, format_bets, may_bet
from game.towers.story.chronicle import Entry, deeds_of
from game.towers.view import TowersView
from ui.kit.faces import drawing, face_of, view_face
from ui.kit.i18n import _
from ui.kit.messages import Msg, on
from ui.kit.page import Sheet
from ui.kit.widgets import button, choices, icon, listing
from ui.table.log import Heading, Illustrated, view_line
from ui.table.names import name_of, view_names, who
from ui.table.table import Table
from ui.towers.goals import advice_to_the_fallen
from ui.towers.narration import sentence
from ui.towers.pieces import view_portrait, view_role, view_tile
from ui.towers.scenes import card_of, view_scene
from ui.towers.taps import SeatTap
from ui.towers.terms import CARDS, GEAR, ROLES, gear_in_force
from ui.towers.voices import VOICES

_OUTCOMES = ("fall", "tower", "theft", "recoil")  # they follow from a card that was counted already


class Tap(StrEnum):
    MARK = auto()
    BET = auto()


def update(msg: Msg[SeatTap], table: Table) -> None:
    seat, overlay = int(msg.arg), table.context.overlay
    table.stop_peeking()
    match msg.name:
        case SeatTap.DEEDS:
            overlay.show(
                lambda: _view_dossier(table, seat), on(Tap, lambda mark: _mark(table, seat, mark.arg))
            )
        case SeatTap.BETS:
            overlay.show(lambda: _view_bets(table, seat), on(Tap, lambda bet: _bet(table, seat, bet.arg)))


def _mark(table: Table, seat: int, role: str) -> None:
    table.note("suspected", seat, role or None)
    table.context.overlay.close()


def _bet(table: Table, bettor: int, choice: str) -> None:
    view: TowersView = table.public_view
    number, _colon, name = choice.partition(":")
    seat, bets = int(number), bets_of(table.notes, bettor)
    if may_bet(view, bettor, seat):
        bets.pop(seat, None)
        if role := _role_named(name):
            bets[seat] = role
        table.note("bet", bettor, format_bets(bets, len(view.players)))


def _role_named(name: str | None) -> Role | None:
    return next((role for role in ROLES if role == name), None)


def marks(table: Table) -> dict[int | None, Role | None]:
    latest = {note.seat: note.mark for note in table.notes if note.kind == "suspected"}
    return {seat: _role_named(mark) for seat, mark in latest.items()}


def unknown_roles(table: Table) -> list[Role]:
    """List the positions to choose from. An onlooker could tell one's own by its being missing."""
    view: TowersView = table.public_view if table.own_seat is None else table.glance_view
    return list(Counter(CAST[len(view.players)]) - Counter(filter(None, view.position.roles)))


def _view_dossier(table: Table, seat: int) -> Sheet:
    view: TowersView = table.told_view
    position, face = view.position, face_of(view, seat)
    role, deeds = position.public_roles[seat], deeds_of(view, seat)
    facts = [ROLES[role].name if role else _("Still masked")]
    if view.players[seat].bot:
        facts.append(_("Bot: {temperament}", temperament=_(VOICES[face].temperament)))
    if wounded := listing(who(view, target) for striker, target in position.wounds if striker == seat):
        facts.append(_("Has wounded: {names}", names=wounded))
    effects = gear_in_force(position.rules)
    may_suspect = not role and table.own_seat not in (None, seat)
    is_out_here = seat in table.local_seats and not position.lives[seat]
    body = h.div(".column")[
        h.div(".dossier")[view_portrait(face, role), h.div[h.p[" · ".join(facts)], _view_tally(deeds)]],
        may_suspect and _view_suspicion(table, seat),
        is_out_here and [h.p[advice_to_the_fallen(view, seat)], view_bets_button(view, seat)],
        [
            h.p(".row")[
                drawing(f"gear-{gear}", "kit"), h.span[h.b[GEAR[gear].name], " ", effects[gear].text()]
            ]
            for gear in dict.fromkeys(position.gear[seat])
        ],
        h.ol(".log")[map(view_line, _history(view, deeds))]
        if deeds
        else h.p(".muted")[_("Nothing has happened yet.")],
    ]
    return Sheet(name_of(view, seat), body)


def _view_tally(deeds: list[Entry]) -> Node:
    played = Counter(card_of(entry.event) for entry in deeds if entry.event.kind not in _OUTCOMES)
    counts = [
        h.li[view_tile(card), f"{CARDS[card].name} ×{count}"] for card, count in played.most_common() if card
    ]
    if plots := sum(entry.event.kind == "plot" for entry in deeds):
        counts.append(h.li[drawing("back-action", "tile"), f"{_('Plots')} ×{plots}"])
    return bool(counts) and h.ul(".tally")[counts]


def _history(view: TowersView, deeds: list[Entry]) -> list[str]:
    """Tell a seat's deeds round by round, the latest round first."""
    rounds: dict[int, list[str]] = {}
    for entry in deeds:
        lines = rounds.setdefault(entry.round, [Heading(_("Round {number}", number=entry.round))])
        lines.append(_tell(view, entry))
    return [line for lines in reversed(rounds.values()) for line in lines]


def _tell(view: TowersView, entry: Entry) -> str:
    event, threat = entry.event, entry.threat
    if event.kind != "pass" or threat is None:
        return Illustrated(sentence(event, view), view_scene(event, view))
    if threat.target is None:
        return _("Played nothing against the siege of tower {number}.", number=threat.number or 0)
    return _("Did not shield {target}.", target=who(view, threat.target))


def _role_options(table: Table, prefix: str) -> dict[str, Node]:
    options: dict[str, Node] = {
        f"{prefix}{role}": [view_role(role), ROLES[role].name] for role in unknown_roles(table)
    }
    return {**options, prefix: [icon("minus"), _("No idea")]}


def _view_suspicion(table: Table, seat: int) -> Node:
    title, marked = _("Whom do you suspect under this mask?"), marks(table).get(seat) or ""
    return h.div(".setting")[h.h2[title], choices(title, Tap.MARK, _role_options(table, ""), marked, "roles")]


def view_bets_button(view: TowersView, bettor: int) -> Node:
    has_masks = any(may_bet(view, bettor, seat) for seat in range(len(view.players)))
    return has_masks and button(_("Bet on who is who"), Msg(SeatTap.BETS, str(bettor)), symbol="eye")


def _view_bets(table: Table, bettor: int) -> Sheet:
    view: TowersView = table.public_view
    bets = bets_of(table.notes, bettor)

    def view_bet(seat: int) -> Node:
        name, options = name_of(view, seat), _role_options(table, f"{seat}:")
        return h.div(".bet")[
            h.h3[view_face(face_of(view, seat)), view_names(view)[seat]],
            choices(name, Tap.BET, options, f"{seat}:{bets.get(seat, '')}", "roles"),
        ]

    return Sheet(
        _("{name}’s bets", name=who(table.told_view, bettor)),
        h.div(".column")[
            h.p(".muted")[_("You can change a bet until its mask comes off. They are scored at the end.")],
            [view_bet(seat) for seat in range(len(view.players)) if may_bet(view, bettor, seat)],
        ],
    )
