"""What floats over a game in a room: emotes, the time left to answer, and trouble with the connection."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import partial

import htpy as h
from htpy import Node

from game.protocol import AnyView, Move
from game.shapes import to_data
from ui.kit.faces import face_of, view_face
from ui.kit.i18n import N_, _, ngettext
from ui.kit.messages import Msg, on
from ui.kit.overlay import Overlay
from ui.kit.page import Sheet
from ui.kit.ports import Clock
from ui.kit.timer import Timer
from ui.kit.widgets import button, icon, sends
from ui.rooms.protocol.lobby import Attendee, Lobby
from ui.rooms.protocol.messages import EMOTES, Emote, EmoteKind, Pointer
from ui.table.names import name_of, view_names

_SHOWN_MILLISECONDS = 3500
_LAST_SECONDS = 5
_EMOTES: Mapping[EmoteKind, tuple[str, str]] = {
    "cheer": ("party-popper", N_("Nice one!")),
    "laugh": ("laugh", N_("Ha ha!")),
    "shock": ("zap", N_("No way!")),
    "suspect": ("search", N_("Suspicious…")),
    "help": ("life-buoy", N_("Help me!")),
    "hurry": ("hourglass", N_("Any day now…")),
}


class Tap(StrEnum):
    EMOTE = auto()
    ACCUSE = auto()


class Bubbles:
    """The emotes that are showing. Each shows once, for a few seconds."""

    def __init__(self, clock: Clock, overlay: Overlay) -> None:
        self._clock, self._overlay = clock, overlay
        self._known: dict[int, int] | None = None  # each person's last emote; those before we came are old
        self._showing: dict[int, tuple[Attendee, Emote, AnyView | None]] = {}
        self._timers: dict[int, Timer] = {}

    def follow(self, emotes: Iterable[Emote], lobby: Lobby, table: AnyView | None) -> None:
        known, self._known = self._known, {emote.person: emote.number for emote in emotes}
        for emote in emotes:
            person = lobby.person(emote.person)
            if person and known is not None and known.get(person.id) != emote.number:
                self._showing[person.id] = person, emote, table
                timer = self._timers.setdefault(person.id, Timer(self._clock))
                timer.start(_SHOWN_MILLISECONDS, partial(self._showing.pop, person.id))
                self._overlay.announcements.append(f"{person.name}: {_words_of(emote, table)}")

    def view(self) -> Node:
        return [_view_bubble(*bubble) for bubble in self._showing.values()]


def _words_of(emote: Emote, table: AnyView | None) -> str:
    if table and emote.target in range(len(table.players)):
        return _("I suspect {name}!", name=name_of(table, emote.target))
    return _(_EMOTES[emote.kind][1])


def _view_bubble(person: Attendee, emote: Emote, table: AnyView | None) -> Node:
    symbol, _words = _EMOTES[emote.kind]
    return h.p(".emote", id=f"emote-{person.id}-{emote.number}", aria_hidden="true")[
        person.face and view_face(person.face),
        h.span[h.small(".clip")[person.name], h.strong[_words_of(emote, table)]],
        icon(symbol),
    ]


def view_talk(bubbles: Bubbles, seconds_left: int | None, trouble: str | None) -> Node:
    return [
        trouble and h.p(".room-trouble", role="status")[icon("wifi-off"), trouble],
        _view_countdown(seconds_left) if seconds_left else None,
        bubbles.view(),
    ]


def _view_countdown(seconds: int) -> Node:
    label = ngettext("{count} second", "{count} seconds", seconds)
    classes = {"countdown": True, "last": seconds <= _LAST_SECONDS}
    return h.p(class_=classes, role="timer", aria_label=label)[icon("timer"), seconds]


def pick_emote(
    overlay: Overlay, table: AnyView, suspects: Sequence[int], then: Callable[[EmoteKind, int | None], None]
) -> None:
    """Offer the emotes, and an accusation of each of these seats."""

    def view() -> Sheet:
        buttons = [
            button(_(words), Msg(Tap.EMOTE, kind), symbol=symbol) for kind, (symbol, words) in _EMOTES.items()
        ]
        body = [h.div(".emotes")[buttons], bool(suspects) and _view_suspects(table, suspects)]
        return Sheet(_("Say something"), h.div(".column")[body])

    def say(msg: Msg[Tap]) -> None:
        overlay.close()
        match msg.name:
            case Tap.EMOTE:
                then(next(kind for kind in EMOTES if kind == msg.arg), None)
            case Tap.ACCUSE:
                then("suspect", int(msg.arg))

    overlay.show(view, on(Tap, say))


def _view_suspects(table: AnyView, suspects: Sequence[int]) -> Node:
    names = view_names(table)
    buttons = [
        h.button(".button", sends(Msg(Tap.ACCUSE, str(seat))))[view_face(face_of(table, seat)), names[seat]]
        for seat in suspects
    ]
    return h.div(".setting", role="group", aria_labelledby="suspects")[
        h.h3("#suspects.caption")[_("I suspect…")], h.div(".suspects")[buttons]
    ]


def pointed_moves(
    pointers: Iterable[Pointer], lobby: Lobby, table: AnyView, me: int
) -> tuple[tuple[Move, str], ...]:
    """Name the moves that other people are pointing at, each with who points."""
    found = []
    for pointer in pointers:
        if pointer.person != me and pointer.index == table.index:
            person = lobby.person(pointer.person)
            action = next((action for action in table.legal if to_data(action) == pointer.action), None)
            if action:
                found.append((action, person.name if person else table.players[action.seat].name))
    return tuple(found)
