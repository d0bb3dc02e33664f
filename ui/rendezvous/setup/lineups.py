"""Who plays a new game of Rendezvous. Each way of playing is a line-up, which draws its own fields."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game import limits
from game.protocol import Face, Player
from game.rendezvous.model import COLOURS, Rules
from game.text import fold
from ui.kit.faces import view_face
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.widgets import avatar, button, text_field, tool
from ui.rendezvous import partner
from ui.rendezvous.options import HOUSE_RULES
from ui.rendezvous.setup.form import Form, Mode
from ui.rendezvous.sides import team_names
from ui.store.people import People, is_stand_in
from ui.table.naming import chosen_names
from ui.table.options.house_rules import ChosenRules
from ui.table.people import masks_for, person_called, view_picker

Masks = Mapping[str, Face]  # by name


class SideTap(StrEnum):
    """Edits to the sides. Each names a field by its key, which runs red, blue, red, blue and so on."""

    NAME = auto()
    REMOVE = auto()
    ADD = auto()


class PartnerTap(StrEnum):
    DIFFICULTY = auto()
    TEMPER = auto()


def default_names() -> tuple[str, ...]:
    return _("Red"), _("Blue")


class Lineup(ABC):
    """A form as one way of playing reads it. What that way does not ask for is kept for the others."""

    is_owner_red = True  # whoever has this device takes the first seat, even with no name
    link_seat: int | None = None  # this device's, in play by link

    def __init__(self, form: Form) -> None:
        self.form = form

    @abstractmethod
    def typed(self) -> list[list[str]]:
        """List what is in the fields of each side that has any."""

    @abstractmethod
    def with_typed(self, sides: Sequence[Sequence[str]]) -> Form: ...

    @abstractmethod
    def named(self) -> list[tuple[str, ...]]:
        """List each side's names, with the blanks filled."""

    @abstractmethod
    def _view_fields(self, masks: Masks) -> Node: ...

    @property
    def chosen_rules(self) -> ChosenRules[Rules]:
        return ChosenRules(HOUSE_RULES, _("Classic"), Rules(), len(COLOURS), self.form.house_rules)

    def players(self, people: People) -> list[Player]:
        masks = self._masks(people)
        return [
            Player(team, members=side) if len(side) > 1 else Player(side[0], face=masks.get(side[0]))
            for team, side in zip(team_names(), self.named(), strict=True)
        ]

    def _masks(self, people: People) -> Masks:
        """Give a mask to each person who has a name, and to the device's owner."""
        sides = self.named()[: len(self.typed())]
        own = sides[0][0] if self.is_owner_red else None
        names = [name for side in sides for name in side if name == own or not is_stand_in(name)]
        sitters = [person_called(people, name, is_alone=name == own) for name in names]
        return dict(zip(names, masks_for(people, sitters), strict=True))

    def edited(self, msg: Msg[SideTap]) -> Form:
        sides = self.typed()
        place, seat = divmod(int(msg.arg), len(COLOURS))
        match msg.name:
            case SideTap.NAME:
                sides[seat][place] = msg.text
            case SideTap.REMOVE:
                del sides[seat][place]
            case SideTap.ADD:
                sides[seat].append("")
        return self.with_typed(sides)

    def with_person_toggled(self, name: str) -> Form:
        """Let a person go, or else seat them, in the first blank if there is one."""
        sides = self.typed()
        others = [[typed for typed in side if fold(typed) != fold(name)] for side in sides]
        if others != sides:
            return self.with_typed([side or [""] for side in others])
        places = ((place, seat) for seat, side in enumerate(sides) for place in range(len(side)))
        if blanks := [(place, seat) for place, seat in places if not fold(sides[seat][place])]:
            place, seat = min(blanks)
            sides[seat][place] = name
        else:
            self._squeeze_in(sides, name)
        return self.with_typed(sides)

    def _squeeze_in(self, sides: list[list[str]], name: str) -> None:
        """Seat one more person where no field is blank."""
        sides[-1] = [name]

    def view(self, people: People) -> Node:
        picker = view_picker(people, [name for side in self.typed() for name in side])
        return h.div(".setting")[h.h2[_("Spymasters")], picker, self._view_fields(self._masks(people))]

    def view_choices(self) -> Node:
        """Draw what else this way of playing asks."""
        return None

    def _view_row(self, seat: int, label: str, masks: Masks, whose: Node = None) -> Node:
        field = text_field(label, Msg(SideTap.NAME, str(seat), self.form.names[seat]), placeholder=label)
        return h.div(".name-row")[_view_portrait(self.named()[seat][0], seat, masks), field, whose]


class AtOneDevice(Lineup):
    """Two people, or two teams."""

    is_owner_red = False

    def typed(self) -> list[list[str]]:
        return [[name, *others] for name, others in zip(self.form.names, self.form.teammates, strict=True)]

    def with_typed(self, sides: Sequence[Sequence[str]]) -> Form:
        teammates = tuple(tuple(side[1 : limits.MEMBERS]) for side in sides)
        return replace(self.form, names=tuple(side[0] for side in sides), teammates=teammates)

    def named(self) -> list[tuple[str, ...]]:
        red, blue = self.typed()
        defaults = [
            f"{leader} {place + 1}" if len(side) > 1 else leader
            for leader, side in zip(default_names(), (red, blue), strict=True)
            for place in range(len(side))
        ]
        names = chosen_names(red + blue, defaults)
        return [names[: len(red)], names[len(red) :]]

    def _squeeze_in(self, sides: list[list[str]], name: str) -> None:
        min(sides, key=len).append(name)

    def _view_fields(self, masks: Masks) -> Node:
        advice = _("A team guesses together, and takes turns to give its clues.")
        return [
            h.div(".sides")[[self._view_side(seat, masks) for seat in range(len(COLOURS))]],
            any(self.form.teammates) and h.p(".caption")[advice],
        ]

    def _view_side(self, seat: int, masks: Masks) -> Node:
        typed, team = self.typed()[seat], team_names()[seat]
        is_team = len(typed) > 1

        def row(place: int, name: str) -> Node:
            key = str(seat + place * len(COLOURS))
            if is_team:
                label, hint = _("Name {number} in {team}", number=place + 1, team=team), name
            else:
                label = hint = _("Blue’s name") if seat else _("Red’s name")
            return h.div(".name-row", id=f"member-{key}")[
                _view_portrait(name, seat, masks),
                text_field(label, Msg(SideTap.NAME, key, typed[place]), placeholder=hint),
                is_team and tool(_("Remove {name}", name=name), "x", Msg(SideTap.REMOVE, key), bare=True),
            ]

        why = _("A team has four people at most.") if len(typed) == limits.MEMBERS else None
        return h.div(class_=["team", COLOURS[seat]], role="group", aria_label=team)[
            any(self.form.teammates) and h.h3[team],
            [row(place, name) for place, name in enumerate(self.named()[seat])],
            button(_("Add a teammate"), Msg(SideTap.ADD, str(seat)), symbol="plus", why=why),
        ]


class OverChat(Lineup):
    """The device's owner, and a partner at the other end of a link."""

    link_seat = 0

    def typed(self) -> list[list[str]]:
        return [[name] for name in self.form.names]

    def with_typed(self, sides: Sequence[Sequence[str]]) -> Form:
        return replace(self.form, names=tuple(side[0] for side in sides))

    def named(self) -> list[tuple[str, ...]]:
        return [(name,) for name in chosen_names(self.form.names, default_names())]

    def view(self, people: People) -> Node:
        advice = _("Take turns over any chat app: each turn ends in a link to send.")
        return [h.p(".muted")[advice], super().view(people)]

    def _view_fields(self, masks: Masks) -> Node:
        return [
            self._view_row(0, _("Your name"), masks, h.span(".whose")[_("You")]),
            self._view_row(1, _("Your partner’s name"), masks, h.span(".whose")[_("Partner")]),
        ]


class WithComputer(Lineup):
    """The device's owner and the computer partner."""

    def typed(self) -> list[list[str]]:
        return [[self.form.names[0]]]

    def with_typed(self, sides: Sequence[Sequence[str]]) -> Form:
        return replace(self.form, names=(sides[0][0], self.form.names[1]))

    def named(self) -> list[tuple[str, ...]]:
        names = chosen_names((self.form.names[0], ""), (_("You"), partner.default_name()))
        return [(name,) for name in names]

    @property
    def chosen_rules(self) -> ChosenRules[Rules]:
        level = self.form.difficulty
        name, preset = partner.difficulties()[level], Rules(partner.CIVILIANS[level])
        return replace(super().chosen_rules, preset_name=name, preset=preset)

    def players(self, people: People) -> list[Player]:
        own, computer = super().players(people)
        return [own, replace(computer, bot=self.form.temper)]

    def _view_fields(self, masks: Masks) -> Node:
        return self._view_row(0, _("Your name"), masks)

    def view_choices(self) -> Node:
        return [
            partner.view_tempers(PartnerTap.TEMPER, self.form.temper),
            partner.view_difficulties(PartnerTap.DIFFICULTY, self.chosen_rules.rules.civilians),
        ]


_LINEUPS: Mapping[Mode, type[Lineup]] = {"table": AtOneDevice, "link": OverChat, "solo": WithComputer}


def lineup_of(form: Form) -> Lineup:
    return _LINEUPS[form.mode](form)


def _view_portrait(name: str, seat: int, masks: Masks) -> Node:
    return view_face(masks[name]) if name in masks else avatar(name, COLOURS[seat])
