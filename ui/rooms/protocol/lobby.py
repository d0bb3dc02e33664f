"""Who is in a room, and where they sit. Everybody in the room may know all of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from game import limits
from game.faces import FACES
from game.protocol import Face, Player
from game.registry import load_game
from game.text import fold

MOST_PEOPLE = 16
TIMERS = (0, 10, 20, 40)  # the seconds that an open call may last; 0 is no limit
SHARED_UP_TO = 2  # a game with no more seats than this has sides, which several people may share


@dataclass(frozen=True)
class Attendee:
    """Somebody with a device of their own."""

    id: int
    name: str
    face: Face | None = None
    is_host: bool = False
    is_away: bool = False
    only_watches: bool = False  # so the next game does not seat them


@dataclass(frozen=True)
class Seat:
    """A place in the game. With no people, it is a bot's, or is played on the host's device."""

    people: tuple[int, ...] = ()
    name: str = ""  # of a bot, or of somebody without a phone
    bot: str | None = None

    @property
    def is_vacant(self) -> bool:
        return not (self.people or self.name)


@dataclass(frozen=True)
class Lobby:
    """While a match is on, `seats` are its seats. Whoever is in none of them watches."""

    game: str
    people: tuple[Attendee, ...] = ()
    seats: tuple[Seat, ...] = ()
    timer: int = 0
    is_playing: bool = False
    language: str | None = None  # of the words, in a game that is played with some

    @property
    def most_seats(self) -> int:
        return load_game(self.game).seats[-1]

    @property
    def has_sides(self) -> bool:
        return self.most_seats <= SHARED_UP_TO

    @property
    def seats_missing(self) -> int:
        return max(load_game(self.game).seats[0] - len(self.seats), 0)

    @property
    def host(self) -> Attendee | None:
        """The host, unless their device is only the table."""
        return next((person for person in self.people if person.is_host), None)

    @property
    def watchers(self) -> tuple[Attendee, ...]:
        return tuple(person for person in self.people if self.seat_of(person.id) is None)

    @property
    def guest_seats(self) -> tuple[int, ...]:
        """The seats that are played as a guest's are.

        The host's own is one, unless somebody shares the host's device, which then needs covers for both.
        """
        is_shared = any(not (seat.people or seat.bot) for seat in self.seats)
        return tuple(
            seat
            for seat in range(len(self.seats))
            if any(not (person.is_host and is_shared) for person in self.people_at(seat))
        )

    @property
    def players(self) -> tuple[Player, ...]:
        """The players of a match that began now."""
        return tuple(map(self._player_at, range(len(self.seats))))

    def _player_at(self, seat: int) -> Player:
        name, people = self.name_of(seat), self.people_at(seat)
        if len(people) > 1:
            return Player(name, members=tuple(one.name for one in people[: limits.MEMBERS]))
        return Player(name, self.seats[seat].bot, face=people[0].face if people else None)

    def is_away(self, seat: int) -> bool:
        people = self.people_at(seat)
        return bool(people) and all(person.is_away for person in people)

    def away_among(self, seats: Iterable[int]) -> list[int]:
        """Pick out the guests' seats whose people are all away."""
        return [seat for seat in seats if self.is_away(seat) and seat in self.guest_seats]

    def person(self, person_id: int | None) -> Attendee | None:
        return next((person for person in self.people if person.id == person_id), None)

    def seat_of(self, person_id: int | None) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if person_id in seat.people), None)

    def people_at(self, seat: int) -> tuple[Attendee, ...]:
        return tuple(filter(None, map(self.person, self.seats[seat].people)))

    def name_of(self, seat: int) -> str:
        """Name a seat after whoever sat down in it first."""
        return next((person.name for person in self.people_at(seat)), self.seats[seat].name)

    def free_name(self, name: str) -> str:
        """Number a name that somebody here has already. In a match, a newcomer may be a seat's own player."""
        of_seats = () if self.is_playing else (seat.name for seat in self.seats)
        taken = {fold(other) for other in (*(person.name for person in self.people), *of_seats)}
        if fold(name) not in taken:
            return name
        numbered = (_ending_in(name, f" {number}") for number in count(2))
        return next(free for free in numbered if fold(free) not in taken)

    def with_person(self, person: Attendee) -> "Lobby":
        """Let somebody in. They get a seat unless a match is on, or there is none left."""
        worn = {other.face for other in self.people}
        face = next((free for free in (person.face, *FACES) if free and free not in worn), person.face)
        person = replace(person, name=self.free_name(person.name), face=face)
        return replace(self, people=(*self.people, person))._settled()

    def with_change(self, changed: Attendee) -> "Lobby":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)

    def without_person(self, person_id: int) -> "Lobby":
        people = tuple(person for person in self.people if person.id != person_id)
        return replace(self._unseating(person_id), people=people)._settled()

    def with_watcher(self, person_id: int) -> "Lobby":
        return self._unseating(person_id)._wishing(person_id, only_watches=True)._settled()

    def with_player(self, person_id: int, seat: int | None = None) -> "Lobby":
        """Seat somebody here, beside whoever shares the side; or with None, wherever there is room."""
        lobby = self._unseating(person_id)._wishing(person_id, only_watches=False)
        if seat is not None:
            kept = lobby.seats[seat].people if self.has_sides else ()
            lobby = lobby.with_seat_given(seat, Seat((*kept, person_id)))
        return lobby._settled()

    def with_seat(self, seat: Seat) -> "Lobby":
        """Add a bot, or somebody without a phone. Does nothing if the game is full."""
        if self.is_playing or len(self.seats) >= self.most_seats:
            return self
        return replace(self, seats=(*self.seats, replace(seat, name=self.free_name(seat.name))))

    def with_seat_given(self, index: int, seat: Seat) -> "Lobby":
        seats = tuple(seat if place == index else other for place, other in enumerate(self.seats))
        return replace(self, seats=seats)

    def without_seat(self, index: int) -> "Lobby":
        return self.with_seat_given(index, Seat())._settled()

    def with_seat_moved_up(self, index: int) -> "Lobby":
        """Swap a seat with the one before it. The first changes places with the last, as they form a ring."""
        seats = list(self.seats)
        seats[index - 1], seats[index] = seats[index], seats[index - 1]
        return replace(self, seats=tuple(seats))

    def for_game(self, game: str) -> "Lobby":
        """Get ready for the next match. For another game, everybody is seated afresh, and the bots go."""
        lobby = replace(self, game=game, is_playing=False)
        if game != self.game:
            without_phones = [seat for seat in self.seats if seat.name and not (seat.bot or seat.people)]
            room_left = lobby.most_seats - 1 if self.people else lobby.most_seats
            lobby = replace(lobby, seats=tuple(without_phones[:room_left]))
        return lobby._settled()

    def _unseating(self, person_id: int) -> "Lobby":
        seats = tuple(replace(seat, people=_without(seat.people, person_id)) for seat in self.seats)
        return replace(self, seats=seats)

    def _wishing(self, person_id: int, *, only_watches: bool) -> "Lobby":
        person = self.person(person_id)
        return self.with_change(replace(person, only_watches=only_watches)) if person else self

    def _settled(self) -> "Lobby":
        """Between matches, drop the vacant seats, and seat whoever is waiting for one."""
        if self.is_playing:
            return self
        seats = [seat for seat in self.seats if not seat.is_vacant]
        # Those who are away come last, so that the sides are even without them.
        for person in sorted(self.watchers, key=lambda watcher: watcher.is_away):
            if person.only_watches:
                continue
            if len(seats) < self.most_seats:
                seats.append(Seat((person.id,)))
            elif self.has_sides and (sides := [side for side in seats if side.people]):
                smallest = min(reversed(sides), key=lambda side: len(side.people))
                seats[seats.index(smallest)] = Seat((*smallest.people, person.id))
        return replace(self, seats=tuple(seats))


def _without(ids: Iterable[int], unwanted: int) -> tuple[int, ...]:
    return tuple(one for one in ids if one != unwanted)


def _ending_in(name: str, ending: str) -> str:
    return name[: limits.NAME_LENGTH - len(ending)].rstrip() + ending
