"""What a set-up of Four Towers holds, how it opens, and the match that it deals."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from game.chance import shuffled
from game.faces import FACES, faces_of
from game.protocol import Face, Player
from game.record import Start
from game.text import fold
from game.towers.deal import new_setup
from game.towers.model import CAST, Rules
from game.towers.presets import PRESET_NAMES
from ui.context import new_seed
from ui.kit.i18n import _
from ui.kit.ports import ReadAsset
from ui.kit.widgets import listing
from ui.match.players import known_people
from ui.store.people import People, Person
from ui.store.saves import Save
from ui.table.naming import chosen_names
from ui.table.options.house_rules import Changes, ChosenRules
from ui.table.people import masks_for, person_called
from ui.table.setup import SetupRequest, bots_of
from ui.towers.house_rules import chosen_rules, nearest_preset
from ui.towers.terms import bot_levels
from ui.towers.voices import VOICES

FEWEST, MOST = min(CAST), max(CAST)
_SEATS_ALONE = 5  # the fewest at which a player may have an ally to find


@dataclass(frozen=True)
class Chair:
    key: int  # stays with its text field when chairs move
    name: str = ""
    is_bot: bool = False
    face: Face | None = None


Chairs = tuple[Chair, ...]


@dataclass(frozen=True)
class Form:
    """What is remembered for the next game."""

    chairs: Chairs = tuple(Chair(key) for key in range(FEWEST))
    first: int | None = None  # a chair's key; None draws lots
    preset: str = PRESET_NAMES[0]
    level: str = "sharp"
    house_rules: Changes = field(default_factory=dict)

    @property
    def chosen(self) -> ChosenRules[Rules]:
        return chosen_rules(self.preset, len(self.chairs), self.house_rules)


def _is_alone(chairs: Chairs) -> bool:
    return sum(not chair.is_bot for chair in chairs) == 1


def sitter(chair: Chair, chairs: Chairs, people: People) -> Person | None:
    return None if chair.is_bot else person_called(people, chair.name, is_alone=_is_alone(chairs))


def faces_in(chairs: Chairs, people: People) -> tuple[Face, ...]:
    """Give each chair a mask. They are handed out by key, so that they stay when chairs move."""
    by_key = sorted(chairs, key=lambda chair: chair.key)
    masks = masks_for(people, [sitter(one, chairs, people) for one in by_key], [one.face for one in by_key])
    return tuple(masks[by_key.index(chair)] for chair in chairs)


def _default_names(chairs: Chairs, faces: tuple[Face, ...]) -> list[str]:
    def name(chair: Chair, face: Face) -> str:
        if chair.is_bot:
            return _(VOICES[face].name)
        return _("You") if _is_alone(chairs) else _("Player {number}", number=chair.key + 1)

    return list(map(name, chairs, faces))


def players_of(form: Form, people: People) -> list[Player]:
    chairs, faces = form.chairs, faces_in(form.chairs, people)
    names = chosen_names([chair.name for chair in chairs], _default_names(chairs, faces))
    return [
        Player(name, form.level if chair.is_bot else None, face=face)
        for name, chair, face in zip(names, chairs, faces, strict=True)
    ]


def with_chair(chairs: Chairs, name: str = "", *, is_bot: bool = False) -> Chairs:
    free = set(range(MOST)) - {chair.key for chair in chairs}
    return (*chairs, Chair(min(free), name, is_bot)) if len(chairs) < MOST else chairs


def with_person_toggled(chairs: Chairs, name: str) -> Chairs:
    """Let a person go, or seat them: in a blank chair, or else a new one, or else a bot's."""
    own = [chair for chair in chairs if fold(chair.name) == fold(name)]
    if own and len(chairs) > FEWEST:
        return tuple(chair for chair in chairs if chair != own[0])
    blank = [chair for chair in chairs if not (chair.is_bot or fold(chair.name))]
    if not (own or blank) and len(chairs) < MOST:
        return with_chair(chairs, name)
    taken = next(iter(own or blank or [chair for chair in chairs if chair.is_bot]), None)
    return tuple(Chair(chair.key, "" if own else name) if chair == taken else chair for chair in chairs)


def among_bots(name: str, seats: int) -> Chairs:
    return (Chair(0, name), *(Chair(key, is_bot=True) for key in range(1, seats)))


def first_seat(form: Form) -> int | None:
    return next((seat for seat, chair in enumerate(form.chairs) if chair.key == form.first), None)


def _is_usable(form: Form) -> bool:
    keys = {chair.key for chair in form.chairs}
    return len(keys) in CAST and len(keys) == len(form.chairs) and form.level in bot_levels()


def init(request: SetupRequest, people: People) -> Form:
    """Open the form as it was left, or as a rematch, or as it was last dealt."""
    draft = request.read_draft(Form)
    if draft and _is_usable(draft):
        form = draft
    elif before := request.match_before():
        form = _rematch(before, request)
    else:
        form = _stored_form(request)
    return _up_to_date(form, request, people)


def _stored_form(request: SetupRequest) -> Form:
    form = request.context.settings.setup_of(request.form_name, Form)
    return form if _is_usable(form) else Form()


def _up_to_date(form: Form, request: SetupRequest, people: People) -> Form:
    chairs = tuple(
        chair if chair.is_bot else replace(chair, name=people.current_name(chair.name))
        for chair in form.chairs
    )
    if request.way == "alone" and not (request.rematch_of and _is_alone(chairs)):
        chairs = among_bots(people.owner.name, len(chairs) if _is_alone(chairs) else _SEATS_ALONE)
    return replace(form, chairs=chairs, preset=form.preset if form.preset in PRESET_NAMES else Form.preset)


def _rematch(before: Save, request: SetupRequest) -> Form:
    record, bots = before.record, bots_of(before)
    if left := [one.name for seat, one in enumerate(record.players) if one.bot and seat not in bots]:
        request.context.notify(_("Dealt in again after leaving the last game: {names}", names=listing(left)))
    level = next((level for level in bots.values() if level in bot_levels()), _stored_form(request).level)
    name, changes = nearest_preset(record.rules, len(record.players))
    return Form(_chairs_of(record.players, bots), preset=name, level=level, house_rules=changes)


def _chairs_of(players: tuple[Player, ...], bots: Container[int]) -> Chairs:
    """Seat a match's players again. A name that set-up gave is left blank, to follow its mask and table."""
    faces = faces_of(players)
    chairs = tuple(Chair(seat, one.name, seat in bots, faces[seat]) for seat, one in enumerate(players))
    return tuple(
        replace(chair, name="") if chair.name == default else chair
        for chair, default in zip(chairs, _default_names(chairs, faces), strict=True)
    )


def start(form: Form, people: People, request: SetupRequest) -> None:
    context = request.context
    rules, seed, players = form.chosen.rules, new_seed(context.ports.random_bytes), players_of(form, people)
    request.start(players, Start(seed, rules, new_setup(rules, seed, len(players), first_seat(form))))
    context.settings = context.settings.with_setup(request.form_name, form)


def start_alone(request: SetupRequest) -> None:
    """Deal as the last game alone was dealt, with the bots' masks drawn afresh."""
    people = known_people(request.context.storage)
    form = _up_to_date(_stored_form(request), request, people)
    if form.chosen.objection:
        form = replace(form, house_rules={})
    masks = shuffled(FACES, new_seed(request.context.ports.random_bytes), "masks")
    chairs = tuple(replace(one, face=masks[one.key]) if one.is_bot else one for one in form.chairs)
    start(replace(form, chairs=chairs), people, request)


def default_start(
    seed: str, seats: int, _language: str, _read_asset: ReadAsset
) -> tuple[tuple[str, ...], Start]:
    form = Form(tuple(Chair(key) for key in range(seats)))
    names = tuple(player.name for player in players_of(form, People(version=1)))
    return names, Start(seed, form.chosen.rules, new_setup(form.chosen.rules, seed, seats))
