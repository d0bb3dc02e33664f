"""The people of this device: their names and masks, who owns it, and merging two who are one."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.protocol import Face
from game.registry import GAME_NAMES
from game.text import tidy
from ui.context import Context
from ui.history.ledger import Ledger, Seats
from ui.history.standings import view_reading
from ui.kit.faces import face_button, pick_face, view_face
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Msg, handles, on
from ui.kit.page import Page, Sheet
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, listing, more_button, plain_page, problem, sends, text_field
from ui.match.players import known_people, seated
from ui.store.people import NAMELESS, People, Person, write_people
from ui.store.saves import Save
from ui.table.explain import explain
from ui.table.people import called, face_worn

_ROWS_AT_ONCE = 40


class Tap(StrEnum):
    EDIT = auto()
    FACE = auto()
    MORE = auto()


class EditTap(StrEnum):
    NEW_NAME = auto()
    RENAME = auto()
    OWN = auto()
    HIDE = auto()
    ASK_TO_MERGE = auto()
    MERGE = auto()
    SEPARATE = auto()


def _ids_in(save: Save, _seats: Seats) -> list[str]:
    return [person.id for seat in seated(save) for person in seat]


class PeopleScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._ledger = Ledger(context.storage, context.ports.clock, _ids_in)
        self._rows = _ROWS_AT_ONCE
        self._edited_id, self._typed = NAMELESS, ""
        self._trouble: str | None = None

    def on_leave(self) -> None:
        self._ledger.stop()

    @property
    def _people(self) -> People:
        """Those who are stored, read afresh for another tab's sake, and those who are only in saved games."""
        return known_people(self._context.storage).meeting(self._ledger.people.known)

    def _store(self, people: People) -> None:
        write_people(self._context.storage, people)

    def _tables(self, people: People) -> list[set[str]]:
        """List who played in each match that counts."""
        matches = (one.outcome for game in GAME_NAMES for one in self._ledger.played(game))
        return [{people.find(person_id).id for person_id in ids} for ids in matches]

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.EDIT:
                self._edit(self._people.find(msg.arg))
            case Tap.FACE:
                worn = face_worn(self._people.find(msg.arg))
                pick_face(self._context.overlay, worn, lambda face: self._dress(msg.arg, face))
            case Tap.MORE:
                self._rows += _ROWS_AT_ONCE

    def _dress(self, person_id: str, face: Face) -> None:
        people = self._people
        self._store(people.updated(replace(people.find(person_id), face=face)))

    def _edit(self, person: Person) -> None:
        self._edited_id, self._typed, self._trouble = person.id, person.name, None
        self._context.overlay.show(self._view_editor, on(EditTap, self._on_edit))

    def _on_edit(self, msg: Msg[EditTap]) -> None:
        people, overlay = self._people, self._context.overlay
        person = people.find(self._edited_id)
        match msg.name:
            case EditTap.NEW_NAME:
                self._typed, self._trouble = msg.text, None
            case EditTap.RENAME:
                self._rename(people, person)
            case EditTap.OWN:
                self._store(people.owned_by(person))
                overlay.close()
            case EditTap.HIDE:
                self._store(people.updated(replace(person, is_hidden=not person.is_hidden)))
            case EditTap.ASK_TO_MERGE:
                overlay.show(self._view_merging, on(EditTap, self._on_edit))
            case EditTap.MERGE:
                other = people.find(msg.arg)
                # A nameless owner takes the other's name.
                self._store(people.merged(person, other) if other.name else people.merged(other, person))
                self._edit(self._people.find(other.id))
            case EditTap.SEPARATE:
                for other in people.merged_into(person):
                    if other.id == msg.arg:
                        self._store(people.separated(other))
                overlay.close()

    def _rename(self, people: People, person: Person) -> None:
        try:
            self._store(people.renamed(person, tidy(self._typed)))
        except HanpanError as error:
            taken = _("Somebody has that name already. If they are the same person, merge them.")
            self._trouble = taken if error.code == "name_taken" else explain(error)
        else:
            self._context.overlay.close()

    def view(self) -> Page:
        body = self._view_list() if self._ledger.is_read else view_reading(self._ledger)
        return plain_page("document people", _("People"), body=body)

    def _view_list(self) -> Node:
        people = self._people
        games = Counter(person_id for table in self._tables(people) for person_id in table)
        everyone = people.everyone
        return [
            h.p(".muted")[_("Everyone who plays here is remembered, so that a tap seats them next time.")],
            h.ul(".saves")[[_view_row(one, people, games[one.id]) for one in everyone[: self._rows]]],
            more_button(len(everyone) - self._rows, Msg(Tap.MORE)),
        ]

    def _view_editor(self) -> Sheet:
        people = self._people
        person = people.find(self._edited_id)
        field = text_field(
            _("Name"), Msg(EditTap.NEW_NAME, "", self._typed), placeholder=_("Name"), enter=EditTap.RENAME
        )
        hiding = _("Offer in set-up again") if person.is_hidden else _("Stop offering in set-up")
        body = [
            h.div(".wrap.renaming")[field, button(_("Rename"), Msg(EditTap.RENAME), kind="main")],
            problem(self._trouble),
            person != people.owner and button(_("This is me"), Msg(EditTap.OWN), symbol="user"),
            len(people.everyone) > 1
            and button(_("Merge with somebody"), Msg(EditTap.ASK_TO_MERGE), symbol="merge"),
            bool(person.name) and button(hiding, Msg(EditTap.HIDE), symbol="eye-off"),
            [_view_merged(other) for other in people.merged_into(person)],
        ]
        return Sheet(called(person), h.div(".column")[body])

    def _view_merging(self) -> Sheet:
        people = self._people
        person = people.find(self._edited_id)
        fellows = {one for table in self._tables(people) if person.id in table for one in table}
        why = _("These two have played in the same game, so they are different people.")
        others = [
            h.button(".person", sends(Msg(EditTap.MERGE, one.id), why=why if one.id in fellows else None))[
                view_face(face_worn(one)), h.span[called(one)]
            ]
            for one in people.everyone
            if one != person
        ]
        advice = _("Their games will count together, under the name that you pick. You can undo this.")
        title = _("Who is “{name}” really?", name=called(person))
        return Sheet(title, h.div(".column")[h.p[advice], h.div(".picker")[others]])


def _view_row(person: Person, people: People, games: int) -> Node:
    name, aliases = called(person), [other.name for other in people.merged_into(person) if other.name]
    facts = [
        ngettext("{count} game", "{count} games", games),
        aliases and _("Also played as {names}", names=listing(aliases)),
        person.is_hidden and _("Not offered in set-up"),
        not person.name and _("Tap to give your name"),
    ]
    return h.li(".row")[
        face_button(face_worn(person), name, Msg(Tap.FACE, person.id)),
        h.button(".save", sends(Msg(Tap.EDIT, person.id)))[
            h.span(".save-text")[
                h.span(".wrap")[h.strong[name], person == people.owner and h.span(".tag")[_("Owner")]],
                h.small[" · ".join(fact for fact in facts if isinstance(fact, str))],
            ],
            icon("pencil"),
        ],
    ]


def _view_merged(person: Person) -> Node:
    text = (
        _("Games as “{name}” count too.", name=person.name)
        if person.name
        else _("Games played alone with no name count too.")
    )
    return h.div(".wrap.merged")[h.p[text], button(_("Separate"), Msg(EditTap.SEPARATE, person.id))]
