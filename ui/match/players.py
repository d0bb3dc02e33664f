"""Who played in a match: the ids that tell a player in one match from the next, wherever they sit."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from game.errors import HanpanError
from game.faces import faces_of
from game.protocol import Player
from game.text import fold
from ui.store.people import (
    NAMELESS,
    PEOPLE_NAME,
    People,
    Person,
    id_of_name,
    is_stand_in,
    read_people,
    write_people,
)
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Header, Save, Saves

_SAVES_TO_MEET = 6  # of each kind, unfinished and finished


def ids_from_names(names: Sequence[str]) -> tuple[str, ...]:
    """Make ids for players of whom only the names are known. Namesakes are numbered in seat order."""
    folded = [fold(name) for name in names]
    return tuple(id_of_name(name, folded[:seat].count(name)) for seat, name in enumerate(folded))


def player_ids(header: Header) -> tuple[str, ...]:
    """Give the id of each seat's player. A match that came from elsewhere has only names to go by."""
    names = header.summary.names
    return header.player_ids if len(header.player_ids) == len(names) else ids_from_names(names)


def _members(players: Sequence[Player]) -> list[str]:
    return [name for player in players for name in player.members]


def _member_ids(save: Save) -> tuple[str, ...]:
    ids, members = save.header.member_ids, _members(save.record.players)
    return ids if len(ids) == len(members) else ids_from_names(members)


def own_seat(players: Sequence[Player], seat: int | None) -> int | None:
    """Find who had this device to themselves: its seat in play by link, or the one person among bots."""
    people = [place for place, one in enumerate(players) if not one.bot or one.bot_from]
    return people[0] if len(people) == 1 and not players[people[0]].members else seat


def seated(save: Save) -> list[tuple[Person, ...]]:
    """List the people in each seat, as they were then. A bot's has none, and a side's has several."""
    header, players = save.header, save.record.players
    ids, own = player_ids(header), own_seat(players, header.seat)
    member_ids = iter(_member_ids(save))

    def people_in(seat: int, player: Player) -> tuple[Person, ...]:
        side = tuple(Person(next(member_ids), name) for name in player.members)
        if player.bot:
            return ()
        if side:
            return side
        if seat == own and is_stand_in(player.name):
            return (Person(NAMELESS, ""),)
        return (Person(ids[seat], player.name, faces_of(players)[seat]),)

    return [people_in(seat, player) for seat, player in enumerate(players)]


def known_people(storage: SafeStorage) -> People:
    """Read the people. A device that has stored none yet knows those of its latest games."""
    people = read_people(storage)
    if storage.read(PEOPLE_NAME) is None:
        saves = Saves(storage)
        for slots in saves.ordered():
            for slot in slots[:_SAVES_TO_MEET]:
                with suppress(HanpanError):
                    people = _meeting(people, saves.read(slot))
    return people


def _meeting(people: People, save: Save) -> People:
    header, seats = save.header, seated(save)
    if header.is_watched:
        return people
    people = people.meeting(replace(person, last_seated=header.saved) for seat in seats for person in seat)
    own = own_seat(save.record.players, header.seat)
    if own is not None and seats[own] and not people.owner.name and seats[own][0].name:
        return people.owned_by(people.find(seats[own][0].id))
    return people


def remember_players(storage: SafeStorage, save: Save) -> Save:
    """Store who has sat down to a new match, and give its save their ids."""
    header, players = save.header, save.record.players
    people, own = known_people(storage), own_seat(players, header.seat)
    for seat, (player, face) in enumerate(zip(players, faces_of(players), strict=True)):
        for name in player.members or [player.name]:
            if not (player.bot or is_stand_in(name)):
                person = people.named(name)
                worn = person.face or (people.spare_faces[0] if player.members else face)
                person = replace(person, face=worn, is_hidden=False, last_seated=header.saved)
                is_owner = seat == own and not people.owner.name  # the first name given for oneself
                people = people.owned_by(person) if is_owner else people.updated(person)
    write_people(storage, people)
    ids = tuple(people.named(player.name).id for player in players)
    member_ids = tuple(people.named(name).id for name in _members(players))
    return save._replace(header=replace(header, player_ids=ids, member_ids=member_ids))


def with_own_player(storage: SafeStorage, save: Save, seat: int, name: str, *, called: str = "") -> Save:
    """Count a place at a seat for whoever joined a room here by this name, unless it `called` them otherwise.

    Somebody who joined a side too late to be among its members takes the last one's place.
    """
    people, players = known_people(storage), save.record.players
    me, side, called = people.named(name), players[seat].members, called or name
    names = [one.name for one in players] + _members(players)
    ids = [*player_ids(save.header), *_member_ids(save)]
    place = seat
    if side:
        place = (
            len(players) + len(_members(players[:seat])) + side.index(called if called in side else side[-1])
        )

    def is_me(person_id: str) -> bool:
        return person_id in people and people.find(person_id).id == me.id

    for other, its_name in enumerate(names):
        if other != place and is_me(ids[other]):
            namesakes = (id_of_name(its_name, number) for number in count(1))
            ids[other] = next(one for one in namesakes if one not in ids and not is_me(one))
    ids[place] = me.id
    of_seats, of_members = tuple(ids[: len(players)]), tuple(ids[len(players) :])
    return save._replace(header=replace(save.header, player_ids=of_seats, member_ids=of_members))
