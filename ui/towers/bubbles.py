"""What a bot is saying just now."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from game.protocol import Face
from game.towers.story.banter import accusation, remark_in_the_air
from game.towers.view import TowersView
from ui.kit.faces import face_of, view_face
from ui.kit.grammar import Reader
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.table.names import name_of
from ui.table.preferences import view_banter_switch
from ui.table.table import Table
from ui.towers.terms import ROLES
from ui.towers.voices import VOICES


class Speech(NamedTuple):
    seat: int
    face: Face
    name: str
    words: str


def are_bots_heard(table: Table) -> bool:
    return table.context.settings.banter and any(player.bot for player in table.public_view.players)


def speech_at(table: Table) -> Speech | None:
    return speech_in(table.public_view) if are_bots_heard(table) and not table.is_skipping else None


def speech_in(view: TowersView) -> Speech | None:
    remark = remark_in_the_air(view)
    if remark is None:
        return None
    face = face_of(view, remark.seat)
    line = VOICES[face].lines[remark.mood][remark.line]
    if remark.accused is None:
        words = _(line)
    else:
        name, role = name_of(view, remark.accused), accusation(view, remark.accused, remark.place)
        words = _(line, name=_("You there") if isinstance(name, Reader) else name, role=ROLES[role].name)
    return Speech(remark.seat, face, name_of(view, remark.seat), words)


@lazy
def view_bubble(speech: Speech) -> Node:
    """Draw a bubble over the speaker's seat."""
    return h.p(".bubble")[h.span(".sr-only")[speech.name, ": "], speech.words]


@lazy
def view_aside(speech: Speech | None) -> Node:
    """Draw the same words in the sky, for where the seats have no room for a bubble."""
    return h.div(".aside")[
        speech and [view_face(speech.face), h.p(".bubble")[h.b[speech.name, ":"], " ", speech.words]]
    ]


def view_switch(table: Table) -> Node:
    return any(player.bot for player in table.public_view.players) and view_banter_switch(table.context)
