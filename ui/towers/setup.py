"""The screen that sets up a game of Four Towers: who sits where and, folded away, the rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

import htpy as h
from htpy import Node

from game.faces import FACES
from game.protocol import Face, Player
from game.towers.model import CAST, GUARDS_SHOWN_FROM
from game.towers.presets import preset
from ui.kit.faces import face_button, pick_face
from ui.kit.grammar import Familiar
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Handler, Msg, handles
from ui.kit.page import Page, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import button, clipped, icon, problem, sends, setting, text_field, tool, truth
from ui.match.players import known_people
from ui.store.people import write_people
from ui.table.names import as_addressed
from ui.table.naming import names_problem
from ui.table.options import sheet as options
from ui.table.people import PickTap, view_picker
from ui.table.setup import SetupRequest
from ui.table.setup_page import setup_page, view_room_offer, view_rules_and_starter
from ui.towers.house_rules import preset_titles
from ui.towers.pieces import lives_label, view_role
from ui.towers.setup_form import (
    FEWEST,
    MOST,
    Chair,
    Chairs,
    Form,
    among_bots,
    faces_in,
    first_seat,
    init,
    players_of,
    sitter,
    start,
    with_chair,
    with_person_toggled,
)
from ui.towers.terms import ROLES, bot_levels, goal

_GAME = "towers"


class Tap(StrEnum):
    FIRST = auto()
    PRESET = auto()
    LEVEL = auto()
    ADD = auto()
    ALONE = auto()
    SEATS = auto()
    FACE = auto()
    START = auto()


class ChairTap(StrEnum):
    NAME = auto()
    BOT = auto()
    UP = auto()
    REMOVE = auto()


class SetupScreen(Screen):
    def __init__(self, request: SetupRequest) -> None:
        self._request, self._context = request, request.context
        self._people = known_people(self._context.storage)
        self._form = init(request, self._people)

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        overlay, chosen = self._context.overlay, self._form.chosen
        yield options.handler(overlay, chosen, lambda changes: self._change(house_rules=changes))

    @handles(ChairTap)
    def _on_chair(self, msg: Msg[ChairTap]) -> None:
        self._change(chairs=_rearranged(self._form.chairs, msg))

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        if (form := replace(self._form, **changes)) != self._form:
            self._form = form
            self._request.keep_draft(form)

    @handles(PickTap)
    def _pick(self, msg: Msg[PickTap]) -> None:
        chairs = with_person_toggled(self._form.chairs, msg.arg)
        if chairs == self._form.chairs:
            self._context.notify(_("Eight players is the most."))
        self._change(chairs=chairs)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        chairs = self._form.chairs
        match msg.name:
            case Tap.FIRST:
                self._change(first=int(msg.arg) if msg.arg.isdigit() else None)
            case Tap.PRESET:
                self._change(preset=msg.arg)
            case Tap.LEVEL:
                self._change(level=msg.arg)
            case Tap.ADD:
                self._change(chairs=with_chair(chairs, is_bot=msg.arg == "bot"))
            case Tap.ALONE:
                self._change(
                    chairs=(
                        replace(chairs[0], is_bot=False),
                        *(Chair(one.key, is_bot=True) for one in chairs[1:]),
                    )
                )
            case Tap.SEATS:
                name = next(chair.name for chair in chairs if not chair.is_bot)
                self._change(chairs=among_bots(name, int(msg.arg)))
            case Tap.FACE:
                place = int(msg.arg)
                worn = faces_in(chairs, self._people)[place]
                pick_face(self._context.overlay, worn, lambda face: self._dress(place, face))
            case Tap.START:
                start(self._form, self._people, self._request)

    def _dress(self, place: int, face: Face) -> None:
        """Put a mask on a chair. Whoever wore it gets the one that comes off, and people keep theirs."""
        chairs, people = self._form.chairs, known_people(self._context.storage)
        faces = faces_in(chairs, people)
        swaps = {faces[place]: face, face: faces[place]}
        for chair, worn in zip(chairs, faces, strict=True):
            if worn in swaps and (person := sitter(chair, chairs, people)):
                people = people.updated(replace(person, face=swaps[worn]))
        write_people(self._context.storage, people)
        self._people = people
        dressed = (replace(one, face=swaps.get(worn, worn)) for one, worn in zip(chairs, faces, strict=True))
        self._change(chairs=tuple(dressed))

    def view(self) -> Page:
        form, players = self._form, players_of(self._form, self._people)
        seats, rules = len(players), form.chosen.rules
        trouble, rules_trouble = _players_problem(players), form.chosen.objection
        regions: dict[str, Node] = {
            "form": [
                _view_size(seats) if self._request.way == "alone" else self._view_table(players),
                problem(trouble),
            ],
            "preview": [
                any(player.bot for player in players)
                and setting(_("Bots"), Tap.LEVEL, bot_levels(), form.level),
                _view_rules(form, players),
                problem(rules_trouble),
                _view_cast(seats, tuple(goal(role, rules) for role in Counter(CAST[seats]))),
            ],
            "actions": button(_("Deal the cards"), Msg(Tap.START), kind="main", why=trouble or rules_trouble),
        }
        return setup_page(_GAME, regions)

    def _view_table(self, players: Sequence[Player]) -> Node:
        chairs = self._form.chairs
        too_many = _("Eight players is the most.") if len(chairs) == MOST else None
        other_ways = [button(_("Just me"), Msg(Tap.ALONE), symbol="user"), view_room_offer(_GAME)]
        return [
            not self._request.way and h.div(".wrap.other-ways")[other_ways],
            h.div(".setting")[
                h.h2[_("Players, clockwise round the table")],
                view_picker(self._people, [chair.name for chair in chairs]),
                [_view_chair(chair, players[seat], seat, len(chairs)) for seat, chair in enumerate(chairs)],
                h.div("#add-chairs.wrap")[
                    button(_("Add a person"), Msg(Tap.ADD, "person"), symbol="plus", why=too_many),
                    button(_("Add a bot"), Msg(Tap.ADD, "bot"), symbol="bot", why=too_many),
                ],
            ],
        ]


def _rearranged(chairs: Chairs, msg: Msg[ChairTap]) -> Chairs:
    row = list(chairs)
    place = [chair.key for chair in chairs].index(int(msg.arg))
    match msg.name:
        case ChairTap.NAME:
            row[place] = replace(row[place], name=msg.text)
        case ChairTap.BOT:
            row[place] = replace(row[place], is_bot=not row[place].is_bot)
        case ChairTap.UP:
            row[place - 1], row[place] = row[place], row[place - 1]
        case ChairTap.REMOVE:
            if len(row) > FEWEST:
                del row[place]
    return tuple(row)


def _players_problem(players: Sequence[Player]) -> str | None:
    if all(player.bot for player in players):
        return _("At least one seat must be a person’s.")
    return names_problem([player.name for player in players])


def _view_size(seats: int) -> Node:
    sizes = {str(size): str(size) for size in CAST}
    return setting(_("Players, counting you"), Tap.SEATS, sizes, str(seats))


def _view_rules(form: Form, players: Sequence[Player]) -> Node:
    rules, first = form.chosen.rules, first_seat(form)
    names = tuple(one.name for one in players)
    starters = {
        str(chair.key): clipped(one.name, names) for chair, one in zip(form.chairs, players, strict=True)
    }
    starter = "lots" if first is None else str(form.first)
    is_changed = rules != form.chosen.preset
    settings = [
        _view_presets(form.preset, len(players), (rules.rounds, rules.lives), is_changed=is_changed),
        setting(_("Who starts"), Tap.FIRST, {"lots": _("Draw lots"), **starters}, starter, "many"),
    ]
    return view_rules_and_starter(form.chosen, None if first is None else players[first], settings)


@lazy
def _view_chair(chair: Chair, player: Player, seat: int, seats: int) -> Node:
    key, name = str(chair.key), Familiar(player.name) if chair.is_bot else as_addressed(player.name)
    too_few = _("It takes four to play. Make a seat a bot’s instead.") if seats == FEWEST else None
    remove = _("Remove {name}", name=name)
    is_bot = _("A bot plays for {name}", name=name)
    return h.div(".name-row", id=f"chair-{key}")[
        face_button(player.face or FACES[0], name, Msg(Tap.FACE, str(seat))),
        text_field(
            _("Name in seat {number}", number=seat + 1), Msg(ChairTap.NAME, key, chair.name), placeholder=name
        ),
        h.button(
            ".button.tool",
            sends(Msg(ChairTap.BOT, key)),
            aria_pressed=truth(chair.is_bot),
            aria_label=is_bot,
            title=is_bot,
        )[icon("bot")],
        tool(_("Move {name} up", name=name), "arrow-up", Msg(ChairTap.UP, key), bare=True),
        h.button(
            ".button.tool", sends(Msg(ChairTap.REMOVE, key), why=too_few), aria_label=remove, title=remove
        )[icon("x")],
    ]


@lazy
def _view_cast(seats: int, goals: tuple[str, ...]) -> Node:
    secrecy = (
        _("The Guards are shown from the start.")
        if seats >= GUARDS_SHOWN_FROM
        else _("All of them are secret.")
    )
    return h.div(".setting")[
        h.h2[_("Positions for {count} players", count=seats), " · ", h.small[secrecy]],
        h.ul(".cast-list")[
            [
                h.li[
                    view_role(role),
                    h.strong[ROLES[role].name, count > 1 and f" ×{count}"],
                    h.span[text],
                ]
                for (role, count), text in zip(Counter(CAST[seats]).items(), goals, strict=True)
            ]
        ],
    ]


@lazy
def _view_presets(chosen: str, seats: int, in_force: tuple[int, int], *, is_changed: bool) -> Node:
    labels: dict[str, Node] = {}
    for name, title in preset_titles().items():
        offer = preset(name, seats)
        is_altered = is_changed and name == chosen
        rounds, lives = in_force if is_altered else (offer.rules.rounds, offer.rules.lives)
        time = _("house rules") if is_altered else _("{minutes} min", minutes=offer.minutes)
        facts = " · ".join([ngettext("{count} round", "{count} rounds", rounds), lives_label(lives), time])
        labels[name] = h.span(".label")[title, h.small[facts]]
    note = (
        _("Your house rules go on top of these, so the balance and the time may differ.")
        if is_changed
        else _description(chosen)
    )
    return h.div[
        setting(_("Rules"), Tap.PRESET, labels, chosen),
        h.p(".footnote.muted")[note],
    ]


def _description(name: str) -> str:
    if name == "even":
        return _("A longer game, with more time to work out who is who.")
    return _("The designer’s rounds and lives.")
