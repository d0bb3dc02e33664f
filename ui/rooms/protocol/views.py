"""Puts views into a room's messages, and takes them out again with their shapes and bounds checked."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, cast, get_args

from game import limits
from game.errors import MalformedError, require_between
from game.match import Match
from game.notes import check_notes
from game.protocol import EVERYONE, ActionT, AnyView, Refusal
from game.record import Record, record_from_data
from game.registry import load_game
from game.shapes import from_data, parse_json, to_data
from ui.rooms.protocol.lobby import MOST_PEOPLE, Lobby
from ui.rooms.protocol.packing import MOST_EVENTS, News

_REMEMBERED_EVENTS = 2_048


class Views(NamedTuple):
    """What a guest knows of the match. Once it is over, both views are everyone's."""

    table: AnyView
    own: AnyView  # a watcher's is the table's
    record: Record | None = None  # of a match that is over


@dataclass(frozen=True)
class SeatView(Generic[ActionT]):
    """What a seat's view adds to the table's."""

    seat: int | None
    legal: tuple[ActionT, ...]
    refusals: tuple[Refusal[ActionT], ...]
    position: Mapping[str, Any]  # only the fields that differ


def is_pass(game: str, do: str) -> bool:
    """Whether an action of this name lets a call go by."""
    return do == _declining(game)


@cache
def _declining(game: str) -> str | None:
    return load_game(game).declining


def is_open_call(table: AnyView) -> bool:
    """Whether seats are being asked for answers, of which the table sees only that they may pass."""
    return bool(table.legal) and all(is_pass(table.game, action.do) for action in table.legal)


def is_hushed(table: AnyView, seat: int | None) -> bool:
    """Whether a seat must keep a straight face, because another is choosing in the open what it knows."""
    is_open_choice = bool(table.legal) and not is_open_call(table)
    return is_open_choice and seat is not None and seat not in table.waiting


def view_to_data(view: AnyView) -> object:
    """Leave out the events, which are the same for every viewer and so are sent once."""
    return to_data(replace(view, events=()))


def seat_to_data(own: AnyView, table: AnyView) -> object:
    differences = {
        name: known
        for name in _position_shapes(own.game)
        if (known := getattr(own.position, name)) != getattr(table.position, name)
    }
    return to_data(SeatView(own.seat, own.legal, own.refusals, differences))


def read_views(news: News) -> Views | None:
    """Read the match that the news is about, if one is on. Raises HanpanError for what cannot be one."""
    snapshot = news.snapshot
    if snapshot is None:
        return None
    _require_sound(snapshot.lobby)
    if not snapshot.lobby.is_playing:
        return None
    game, seats = snapshot.lobby.game, len(snapshot.lobby.seats)
    check_notes((notice.note for notice in snapshot.notices), seats)
    _require_bounded([notice.place for notice in snapshot.notices])
    if snapshot.record is not None:
        record = record_from_data(snapshot.record)
        view = Match.replay(record).view(EVERYONE)
        _require(view.result is not None and (record.game, len(record.players)) == (game, seats))
        return Views(view, view, record)
    events = tuple(_read_event(game, event) for event in news.events)
    table = _read_view(game, snapshot.view, events, seats)
    own = table if news.private.view is None else _read_seat(news.private.view, table)
    _require(table.result is not None or own.seat == snapshot.lobby.seat_of(news.private.person))
    return Views(table, own)


def _require_sound(lobby: Lobby) -> None:
    _require(len(lobby.people) <= MOST_PEOPLE and len(lobby.seats) <= lobby.most_seats)
    ids, seated = [one.id for one in lobby.people], [one for seat in lobby.seats for one in seat.people]
    _require(len(set(ids)) == len(ids) and len(set(seated)) == len(seated))


def _read_view(game: str, data: object, events: tuple[object, ...], seats: int) -> AnyView:
    _require_bounded(data)
    view: AnyView = from_data(load_game(game).view_shape, data, "view")
    _require(view.game == game and len(view.players) == seats and seats in load_game(game).seats)
    _require(view.seat is None and all(seat < seats for seat in view.waiting))
    return replace(view, events=events)


def _read_seat(data: object, table: AnyView) -> AnyView:
    _require_bounded(data)
    shapes, seat_shape = _position_shapes(table.game), cast("Any", SeatView)
    own = from_data(seat_shape[load_game(table.game).action_shape], data, "view")
    _require(own.position.keys() <= shapes.keys())
    known = {name: from_data(shapes[name], value, name) for name, value in own.position.items()}
    position = replace(table.position, **known)
    return replace(table, seat=own.seat, legal=own.legal, refusals=own.refusals, position=position)


@cache
def _position_shapes(game: str) -> dict[str, Any]:
    position, _action, _event = get_args(load_game(game).view_shape)
    return {field.name: field.type for field in fields(position)}


@lru_cache(maxsize=_REMEMBERED_EVENTS)
def _read_event(game: str, text: str) -> object:
    _position, _action, shape = get_args(load_game(game).view_shape)
    data = parse_json(text)
    _require_bounded(data)
    return from_data(shape, data, "event")


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise MalformedError("wrong_fields")


def _require_bounded(data: Any) -> None:  # noqa: ANN401 - it is JSON
    """Screens draw an icon for each life or tile, so no count may be absurd."""
    kind = type(data)
    if kind is int:
        require_between("number", data, 0, limits.ACTIONS)
    elif kind is dict or kind is list:
        require_between("length", len(data), 0, MOST_EVENTS)
        for item in data.values() if kind is dict else data:
            _require_bounded(item)
