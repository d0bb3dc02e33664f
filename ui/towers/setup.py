"""Setting up a game of Four Towers: who sits where, who starts, and which rules."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

import htpy as h
from htpy import Node

from game.faces import FACES, faces_of
from game.protocol import Face, Player
from game.towers.deal import new_setup
from game.towers.model import CAST, GUARDS_SHOWN_FROM, Rules, Setup
from game.towers.presets import PRESET_NAMES, preset
from ui.context import Context, new_seed
from ui.kit.faces import face_button, pick_face
from ui.kit.grammar import Familiar
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page, lazy
from ui.kit.ports import ReadAsset
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, listing, problem, sends, setting, text_field, tool, truth
from ui.table.options import sheet as options
from ui.table.options.house_rules import BaseRules, Changes
from ui.table.setup import (
    bots_of,
    chosen_names,
    keep_draft,
    match_before,
    names_problem,
    read_draft,
    setup_page,
    start_match,
)
from ui.towers.options import HOUSE_RULES, nearest_preset, preset_titles
from ui.towers.pieces import lives_label, view_role
from ui.towers.terms import ROLES, bot_levels, goal
from ui.towers.voices import VOICES

_GAME = "towers"
_FEWEST, _MOST = min(CAST), max(CAST)


@dataclass(frozen=True)
class Chair:
    key: int  # stays with its text field when chairs move
    name: str = ""
    is_bot: bool = False
    face: Face | None = None


@dataclass(frozen=True)
class Form:
    """What is remembered for the next game."""

    chairs: tuple[Chair, ...] = tuple(Chair(key) for key in range(_FEWEST))
    first: int | None = None  # a chair's key; None draws lots
    preset: str = PRESET_NAMES[0]
    level: str = "sharp"
    house_rules: Changes = field(default_factory=dict)


class Tap(StrEnum):
    FIRST = auto()
    PRESET = auto()
    LEVEL = auto()
    ADD = auto()
    ALONE = auto()
    FACE = auto()
    START = auto()


class ChairTap(StrEnum):
    NAME = auto()
    BOT = auto()
    UP = auto()
    REMOVE = auto()


def _faces(chairs: tuple[Chair, ...]) -> tuple[Face, ...]:
    """Give each chair its chosen face, or else a spare one, which stays with it when chairs move."""
    spare = [face for face in FACES if face not in {chair.face for chair in chairs}]
    faces = {chair.key: chair.face or spare.pop(0) for chair in sorted(chairs, key=lambda chair: chair.key)}
    return tuple(faces[chair.key] for chair in chairs)


def _wearing(chairs: tuple[Chair, ...], place: int, face: Face) -> tuple[Chair, ...]:
    """Put a face on a chair. Whoever wore it gets the one that comes off."""
    faces = _faces(chairs)
    swaps = {faces[place]: face, face: faces[place]}
    return tuple(
        replace(chair, face=swaps.get(worn, worn)) for chair, worn in zip(chairs, faces, strict=True)
    )


def _default_names(chairs: tuple[Chair, ...]) -> list[str]:
    is_alone = sum(not chair.is_bot for chair in chairs) == 1

    def name(chair: Chair, face: Face) -> str:
        if chair.is_bot:
            return _(VOICES[face].name)
        return _("You") if is_alone else _("Player {number}", number=chair.key + 1)

    return list(map(name, chairs, _faces(chairs)))


def _names(form: Form) -> tuple[str, ...]:
    return chosen_names([chair.name for chair in form.chairs], _default_names(form.chairs))


def _chairs_of(players: tuple[Player, ...], bots: Container[int]) -> tuple[Chair, ...]:
    """Seat a match's players again. A name that set-up gave is left blank, to follow its mask and table."""
    faces = faces_of(players)
    chairs = tuple(Chair(seat, one.name, seat in bots, faces[seat]) for seat, one in enumerate(players))
    return tuple(
        replace(chair, name="") if chair.name == default else chair
        for chair, default in zip(chairs, _default_names(chairs), strict=True)
    )


def default_start(
    seed: str, seats: int, _language: str, _read_asset: ReadAsset
) -> tuple[tuple[str, ...], Rules, Setup]:
    form = Form(tuple(Chair(key) for key in range(seats)))
    rules = preset(form.preset, seats).rules
    return _names(form), rules, new_setup(rules, seed, seats)


def _is_usable(form: Form) -> bool:
    keys = {chair.key for chair in form.chairs}
    return len(keys) in CAST and len(keys) == len(form.chairs) and form.level in bot_levels()


class SetupScreen(Screen):
    def __init__(self, context: Context) -> None:
        draft = read_draft(context, Form)
        form = draft if draft and _is_usable(draft) else _first_form(context)
        self._form = form if form.preset in PRESET_NAMES else replace(form, preset=PRESET_NAMES[0])
        self._context = context

    def handlers(self) -> Iterable[Handler]:
        yield on(Tap, self._update)
        yield on(ChairTap, lambda msg: self._change(chairs=_rearranged(self._form.chairs, msg)))
        yield on(options.OpenTap, self._open_options)

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        if (form := replace(self._form, **changes)) != self._form:
            self._form = form
            keep_draft(self._context, form)

    def _open_options(self, _msg: Msg[options.OpenTap]) -> None:
        form = self._form
        sheet = options.OptionsSheet(
            _preset(form), form.house_rules, lambda new: self._change(house_rules=new)
        )
        self._context.overlay.open(sheet)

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
                if free := set(range(_MOST)) - {chair.key for chair in chairs}:
                    self._change(chairs=(*chairs, Chair(min(free), is_bot=msg.arg == "bot")))
            case Tap.ALONE:
                self._change(chairs=tuple(replace(one, is_bot=one is not chairs[0]) for one in chairs))
            case Tap.FACE:
                place = int(msg.arg)
                pick_face(
                    self._context.overlay,
                    _faces(chairs)[place],
                    lambda face: self._change(chairs=_wearing(chairs, place, face)),
                )
            case Tap.START:
                _start(self._form, self._context)

    def view(self) -> Page:
        return _view(self._form)


def _first_form(context: Context) -> Form:
    form = context.settings.setup_of(_GAME, Form)
    if not _is_usable(form):
        form = Form()
    if before := match_before(context):
        record = before.record
        bots = bots_of(before)
        if left := [one.name for seat, one in enumerate(record.players) if one.bot and seat not in bots]:
            context.notify(_("Dealt in again after leaving the last game: {names}", names=listing(left)))
        chairs = _chairs_of(record.players, bots)
        form = replace(
            form, level=next((level for level in bots.values() if level in bot_levels()), form.level)
        )
        name, changes = nearest_preset(record.rules, len(chairs))
        form = replace(form, chairs=chairs, first=None, preset=name, house_rules=changes)
    return form


def _rearranged(chairs: tuple[Chair, ...], msg: Msg[ChairTap]) -> tuple[Chair, ...]:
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
            if len(row) > _FEWEST:
                del row[place]
    return tuple(row)


def _first_seat(form: Form) -> int | None:
    return next((seat for seat, chair in enumerate(form.chairs) if chair.key == form.first), None)


def _preset(form: Form) -> BaseRules[Rules]:
    seats = len(form.chairs)
    return BaseRules(HOUSE_RULES, preset_titles()[form.preset], preset(form.preset, seats).rules, seats)


def _rules(form: Form) -> Rules:
    return _preset(form).changed(form.house_rules)


def _start(form: Form, context: Context) -> None:
    rules, seed = _rules(form), new_seed(context.ports.random_bytes)
    players = [
        Player(name, form.level if chair.is_bot else None, face=face)
        for name, chair, face in zip(_names(form), form.chairs, _faces(form.chairs), strict=True)
    ]
    start_match(context, seed, players, (rules, new_setup(rules, seed, len(players), _first_seat(form))))
    context.settings = context.settings.with_setup(_GAME, form)


def _view(form: Form) -> Page:
    names, seats, rules = _names(form), len(form.chairs), _rules(form)
    faces = _faces(form.chairs)
    has_people = not all(chair.is_bot for chair in form.chairs)
    trouble = names_problem(names) or (None if has_people else _("At least one seat must be a person’s."))
    rules_trouble = _preset(form).objection(form.house_rules)
    too_many = _("Eight players is the most.") if seats == _MOST else None
    starters = {str(chair.key): h.span(".clip")[name] for chair, name in zip(form.chairs, names, strict=True)}
    first = "lots" if _first_seat(form) is None else str(form.first)
    regions: dict[str, Node] = {
        "form": [
            h.div(".setting")[
                h.div(".setting-head")[
                    h.h2[_("Players, clockwise round the table")],
                    button(_("Just me"), Msg(Tap.ALONE), symbol="user"),
                ],
                [
                    _view_chair(chair, name, faces[seat], seat, seats)
                    for seat, (chair, name) in enumerate(zip(form.chairs, names, strict=True))
                ],
                h.div("#add-chairs.wrap")[
                    button(_("Add a person"), Msg(Tap.ADD, "person"), symbol="plus", why=too_many),
                    button(_("Add a bot"), Msg(Tap.ADD, "bot"), symbol="bot", why=too_many),
                ],
                problem(trouble),
            ],
            any(chair.is_bot for chair in form.chairs)
            and setting(_("Bots"), Tap.LEVEL, bot_levels(), form.level),
        ],
        "preview": [
            _view_cast(seats, tuple(goal(role, rules) for role in Counter(CAST[seats]))),
            _view_presets(
                form.preset,
                seats,
                rules != _preset(form).rules,
                rules_trouble,
                (rules.rounds, rules.lives),
            ),
            setting(_("Who starts"), Tap.FIRST, {"lots": _("Draw lots"), **starters}, first, "many"),
        ],
        "actions": [
            options.view_button(_preset(form), form.house_rules),
            button(_("Deal the cards"), Msg(Tap.START), kind="main", why=trouble or rules_trouble),
        ],
    }
    return setup_page(_GAME, regions)


@lazy
def _view_chair(chair: Chair, name: str, face: Face, seat: int, seats: int) -> Node:
    key, name = str(chair.key), Familiar(name) if chair.is_bot else name
    too_few = _("It takes four to play. Make a seat a bot’s instead.") if seats == _FEWEST else None
    remove = _("Remove {name}", name=name)
    is_bot = _("A bot plays for {name}", name=name)
    return h.div(".name-row", id=f"chair-{key}")[
        face_button(face, name, Msg(Tap.FACE, str(seat))),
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
def _view_presets(
    chosen: str, seats: int, is_changed: bool, trouble: str | None, in_force: tuple[int, int]
) -> Node:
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
        h.div(".footnote")[problem(trouble), not trouble and h.p(".muted")[note]],
    ]


def _description(name: str) -> str:
    if name == "even":
        return _("A longer game, with more time to work out who is who.")
    return _("The designer’s rounds and lives.")
