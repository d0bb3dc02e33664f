"""What a device stores of its rooms, so that a reload loses nothing. None of it goes into a backup."""

from dataclasses import dataclass, replace
from typing import Literal

from game.notes import Note
from game.protocol import Face
from ui.match.players import known_people
from ui.rooms.protocol.messages import Report
from ui.store.people import write_people
from ui.store.safe_storage import ROOM_PREFIX, SafeStorage

_STAY_PREFIX = ROOM_PREFIX + "stay:"
_MOST_STAYS = 12


@dataclass(frozen=True)
class Me:
    """The name and face with which a player joins a room."""

    name: str = ""
    face: Face | None = None


@dataclass(frozen=True)
class Stay:
    """A guest's place in one room."""

    version: Literal[1]
    began: str
    report: Report
    secret: str = ""  # the key that stands for this guest
    place: tuple[int, ...] = ()  # the match, and the seat if there is one, that the rest is about
    is_shown: bool = False  # the player has asked to see that seat's secrets
    notes: tuple[Note, ...] = ()


def read_me(storage: SafeStorage) -> Me:
    owner = known_people(storage).owner
    return Me(owner.name, owner.face)


def write_me(storage: SafeStorage, me: Me) -> None:
    """Remember a player among the device's people. The first to give a name is its owner."""
    people = known_people(storage)
    person = replace(people.named(me.name), face=me.face)
    write_people(storage, people.updated(person) if people.owner.name else people.owned_by(person))


def read_stay(storage: SafeStorage, host: str) -> Stay | None:
    return storage.read_as(_STAY_PREFIX + host, Stay)


def write_stay(storage: SafeStorage, host: str, stay: Stay) -> None:
    storage.write_data(_STAY_PREFIX + host, stay)


def forget_old_stays(storage: SafeStorage) -> None:
    def began(host: str) -> str:
        stay = read_stay(storage, host)
        return stay.began if stay else ""

    for host in sorted(storage.names(_STAY_PREFIX), key=began)[:-_MOST_STAYS]:
        storage.remove(_STAY_PREFIX + host)
