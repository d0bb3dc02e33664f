"""The list of who is in a room and where they sit, as the host and the guests see it."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.faces import faces_of
from game.protocol import Face, Player
from ui.kit.faces import view_face
from ui.kit.i18n import _
from ui.kit.widgets import clipped, icon
from ui.rooms.protocol.lobby import Attendee, Lobby


class Row(NamedTuple):
    """Somebody with a device, or a seat that nobody with a device plays."""

    seat: int | None
    person: Attendee | None
    name: str


def view_people(
    lobby: Lobby,
    players: tuple[Player, ...],
    me: int | None,
    tools: Callable[[Row], Node] = lambda _row: None,
) -> Node:
    """Draw who is here. `players` are the match's or the lobby's, and `tools` draws a row's buttons."""
    faces = faces_of(players)
    names = tuple(person.name for person in lobby.people)

    def view_row(row: Row) -> Node:
        face = row.person.face if row.person else faces[row.seat or 0]
        return _view_row(row, clipped(row.name, names), face, _about(row, lobby, players, me), tools(row))

    def rows_at(seat: int) -> list[Row]:
        people = lobby.people_at(seat)
        return [Row(seat, one, one.name) for one in people] or [Row(seat, None, players[seat].name)]

    seats = range(len(lobby.seats))
    empty = h.li(".vacant")[h.span(".vacant-face")[icon("user")], h.p[_("Waiting for a player…")]]
    if lobby.has_sides:
        sides = [h.li[h.ul[map(view_row, rows_at(seat))]] for seat in seats]
        seated: Node = h.ol(".present.teams")[
            sides, [h.li[h.ul[empty]] for _side in range(lobby.seats_missing)]
        ]
    else:
        rows = [view_row(row) for seat in seats for row in rows_at(seat)]
        seated = h.ol(".present")[rows, [empty for _seat in range(lobby.seats_missing)]]
    watchers = [view_row(Row(None, person, person.name)) for person in lobby.watchers]
    return [seated, bool(watchers) and [h.h3(".caption")[_("Watching")], h.ul(".present")[watchers]]]


def _about(row: Row, lobby: Lobby, players: tuple[Player, ...], me: int | None) -> str:
    person, seat = row.person, row.seat
    if person is None:
        return _("Bot") if lobby.seats[seat or 0].bot else _("On the host’s device")
    facts = []
    if person.id == me:
        facts.append(_("This device"))
    if person.is_host:
        facts.append(_("Host"))
    if seat is not None and not lobby.has_sides and players[seat].name != person.name:
        facts.append(_("In {name}’s seat", name=players[seat].name))
    if person.is_away:
        facts.append(_("Away"))
    return " · ".join(facts)


def _view_row(row: Row, name: Node, face: Face | None, about: str, tools: Node) -> Node:
    key = f"person-{row.person.id}" if row.person else f"place-{row.seat}"
    return h.li(id=key, class_={"away": bool(row.person and row.person.is_away)})[
        face and view_face(face), h.p[h.strong(".column")[name], h.small[about]], tools
    ]
