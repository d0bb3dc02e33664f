"""The people who play on this device.

No save is ever rewritten for their sake. A rename or a merge only points one id at another, so it reaches
every old game at once, and can be undone.
"""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count
from typing import Literal

from game.errors import HanpanError, MalformedError
from game.faces import FACES
from game.protocol import Face
from game.shapes import from_data, parse_json
from game.text import fold, parse_name
from ui.store.safe_storage import SafeStorage

PEOPLE_NAME = "people"
NAMELESS = "you"
"""The id of whoever has this device to themselves and gives no name. It leads to the device's owner."""

# What set-up calls a seat that is left blank, in each language and in every release, folded.
_STAND_IN = re.compile(r"(player|red|blue|rookie|you|빨강|파랑|신입|나)\d*|\d+번")


def is_stand_in(name: str) -> bool:
    return not name or bool(_STAND_IN.fullmatch(fold(name)))


def id_of_name(name: str, namesakes: int = 0) -> str:
    """Make the id of a name's first bearer, or of a later one. It is the same on every device."""
    return f"{namesakes}:{fold(name)}"


@dataclass(frozen=True)
class Person:
    id: str
    name: str  # blank only for NAMELESS
    face: Face | None = None
    same_as: str | None = None  # the id that this one was renamed to or merged into
    is_hidden: bool = False  # from set-up
    last_seated: str = ""  # a time, by which set-up orders people


@dataclass(frozen=True)
class People:
    version: Literal[1]
    known: tuple[Person, ...] = ()

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {NAMELESS: Person(NAMELESS, ""), **{person.id: person for person in self.known}}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {fold(person.name): person for person in self.known if person.name and not person.same_as}

    @property
    def owner(self) -> Person:
        return self.find(NAMELESS)

    @property
    def everyone(self) -> list[Person]:
        """Each person once: the owner, and then the others, whoever was seated last first."""
        owner = self.owner
        others = (person for person in self.known if not person.same_as and person.id != owner.id)
        return [owner, *sorted(others, key=lambda person: person.last_seated, reverse=True)]

    @property
    def spare_faces(self) -> list[Face]:
        """All the masks, the least worn first."""
        worn = Counter(person.face for person in self.everyone)
        return sorted(FACES, key=worn.__getitem__)

    def __contains__(self, person_id: str) -> bool:
        return person_id in self._by_id

    def find(self, person_id: str) -> Person:
        """Give who a known id stands for today."""
        person = self._by_id[person_id]
        while person.same_as:
            person = self._by_id[person.same_as]
        return person

    def named(self, name: str) -> Person:
        """Give the person of this name, or else a new one, who is not yet known."""
        ids = (id_of_name(name, namesakes) for namesakes in count())
        return self._by_name.get(fold(name)) or Person(next(one for one in ids if one not in self), name)

    def current_name(self, name: str) -> str:
        """Bring a remembered name up to date, if its bearer has since been renamed or merged."""
        if is_stand_in(name) or fold(name) in self._by_name or id_of_name(name) not in self:
            return name
        return self.find(id_of_name(name)).name

    def merged_into(self, person: Person) -> list[Person]:
        return [other for other in self.known if other.same_as and self.find(other.id) == person]

    def updated(self, *changed: Person) -> "People":
        known = {person.id: person for person in (*self.known, *changed)}
        return replace(self, known=tuple(known.values()))

    def meeting(self, met: Iterable[Person]) -> "People":
        """Add those who are not yet known."""
        new = [person for person in met if person.id not in self]
        return self.updated(*new) if new else self

    def renamed(self, person: Person, name: str) -> "People":
        """Give a person another name. Games under the old one go on counting for them."""
        bearer = self.named(parse_name(name))
        if bearer.id == person.id:
            return self.updated(replace(person, name=name))
        if bearer.id in self:
            raise MalformedError("name_taken", name=bearer.name)
        earlier = (other.id for other in self.merged_into(person) if fold(other.name) == fold(name))
        new = replace(person, id=next(earlier, bearer.id), name=name)
        return self.updated(new, replace(person, same_as=new.id))

    def merged(self, person: Person, into: Person) -> "People":
        return self.updated(into, replace(person, same_as=into.id))

    def separated(self, person: Person) -> "People":
        """Undo a merge or a rename."""
        if fold(person.name) in self._by_name:
            raise MalformedError("name_taken", name=person.name)
        return self.updated(replace(person, same_as=None))

    def owned_by(self, person: Person) -> "People":
        return self.merged(self._by_id[NAMELESS], person)

    def joined(self, theirs: "People") -> "People":
        """Take in a backup's people. What has been chosen here stands."""
        people = self.meeting(replace(person, same_as=None) for person in theirs.known)
        for their in theirs.known:
            ours = people._by_id[their.id]
            ours = replace(ours, face=ours.face or their.face)
            if their.same_as and not ours.same_as and people.find(their.same_as).id != ours.id:
                ours = replace(ours, same_as=their.same_as)
            if ours != people._by_id[their.id]:
                people = people.updated(ours)
        return people._without_namesakes()

    def _without_namesakes(self) -> "People":
        bearers = (self.named(person.name) if person.name else person for person in self.known)
        doubles = [
            replace(person, same_as=bearer.id)
            for person, bearer in zip(self.known, bearers, strict=True)
            if not person.same_as and bearer.id != person.id
        ]
        return self.updated(*doubles)


def _check(people: People) -> None:
    """Refuse a bad name, and an id that leads nowhere or round in a circle."""
    leads_to = {NAMELESS: None, **{person.id: person.same_as for person in people.known}}
    sound: set[str | None] = {None}
    for person in people.known:
        if person.id != NAMELESS:
            parse_name(person.name)
        path: set[str | None] = set()
        step: str | None = person.id
        while step not in sound:
            if step in path or step not in leads_to:
                raise MalformedError("unknown_value", where="same_as", choices="id")
            path.add(step)
            step = leads_to[step]
        sound |= path


@lru_cache(maxsize=1)  # a set-up reads them at each keystroke
def parse_people(text: str | None) -> People | None:
    with suppress(HanpanError):
        people = from_data(People, parse_json(text or ""))
        _check(people)
        return people
    return None


def read_people(storage: SafeStorage) -> People:
    return parse_people(storage.read(PEOPLE_NAME)) or People(version=1)


def write_people(storage: SafeStorage, people: People) -> None:
    if not parse_people(storage.read(PEOPLE_NAME)):
        storage.set_aside(PEOPLE_NAME)
    storage.write_data(PEOPLE_NAME, people)
