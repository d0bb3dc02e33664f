"""What a set-up of Rendezvous holds, and how it opens: remembered, as a rematch, or as it was left."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from game import limits
from game.protocol import Face, Player
from game.rendezvous.deal import new_setup
from game.rendezvous.model import COLOURS, Rules
from game.rendezvous.words import WORDS_IN_A_DEAL
from game.text import fold
from ui.context import Context
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.routes import Way
from ui.lists.sources import LAST_GAME, THEMES, sources_of
from ui.lists.visit import visit
from ui.match.players import known_people
from ui.rendezvous import partner
from ui.rendezvous.dealing import Deal, Recent, draw, remembering, with_boards
from ui.rendezvous.options import HOUSE_RULES
from ui.rendezvous.sides import team_names
from ui.store.people import People, is_stand_in
from ui.store.saves import Save
from ui.table.options.house_rules import BaseRules, Changes
from ui.table.people import masks_for, person_called
from ui.table.setup import (
    bots_of,
    chosen_names,
    form_name,
    keep_draft,
    match_before,
    names_problem,
    read_draft,
    start_match,
    way_of,
)

GAME = "rendezvous"
Mode = Literal["table", "link", "solo"]
Sides = tuple[tuple[str, ...], ...]
_MODES: Mapping[Way, Mode] = {"alone": "solo", "together": "table", "apart": "link"}
Difficulty = Literal["easy", "normal", "hard"]
_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Form:
    """What is remembered for the next game."""

    names: tuple[str, ...] = ("", "")
    teammates: tuple[tuple[str, ...], ...] = ((), ())  # of each of those two, on one device
    language: str | None = None  # of the words; None follows the app's
    first: int | None = None  # None draws lots
    mode: Mode = "table"
    difficulty: Difficulty = "normal"  # with the computer partner
    temper: partner.Temper = "careful"
    recent: Recent = field(default_factory=dict)
    lists: tuple[str, ...] = ()  # to deal from, where that is not just the built-in list of `language`
    house_rules: Changes = field(default_factory=dict)


@dataclass(frozen=True)
class Model:
    form: Form
    deal: Deal
    inherited: tuple[str, ...] = ()  # the words of the match before that no list here has
    board: int = 0


@dataclass(frozen=True)
class Draft:
    """A set-up that is put aside. It has no seed, which would give the keys away and deal them again."""

    form: Form  # its `lists` are those that are ticked now
    on_boards: tuple[str, ...]
    inherited: tuple[str, ...]
    board: Literal[0, 1]


def default_names() -> tuple[str, ...]:
    return _("Red"), _("Blue")


def typed_sides(form: Form) -> Sides:
    """List what is typed for each side. Only people at one device have teammates."""
    if form.mode == "solo":
        return (form.names[0],), ("",)
    teammates = form.teammates if form.mode == "table" else ((), ())
    return tuple((name, *others) for name, others in zip(form.names, teammates, strict=True))


def with_sides(form: Form, sides: Sides) -> Form:
    """Undo `typed_sides`. What this way of playing does not ask for is kept."""
    if form.mode == "solo":
        return replace(form, names=(sides[0][0], form.names[1]))
    teammates = tuple(side[1:] for side in sides) if form.mode == "table" else form.teammates
    return replace(form, names=tuple(side[0] for side in sides), teammates=teammates)


def named_sides(form: Form) -> Sides:
    """List each side's names, with the blanks filled."""
    red, blue = typed_sides(form)
    leaders = (_("You"), partner.default_name()) if form.mode == "solo" else default_names()
    defaults = [
        f"{leader} {place + 1}" if len(side) > 1 else leader
        for leader, side in zip(leaders, (red, blue), strict=True)
        for place in range(len(side))
    ]
    names = chosen_names((*red, *blue), defaults)
    return names[: len(red)], names[len(red) :]


def masks_of(form: Form, people: People) -> dict[str, Face]:
    """Give a mask to each person who has a name, and to the device's owner."""
    red, blue = named_sides(form)
    own = red[0] if form.mode != "table" else None
    names = [
        name for name in (red if form.mode == "solo" else red + blue) if name == own or not is_stand_in(name)
    ]
    sitters = [person_called(people, name, is_alone=name == own) for name in names]
    return dict(zip(names, masks_for(people, sitters), strict=True))


def players_of(form: Form, people: People) -> list[Player]:
    masks = masks_of(form, people)
    red, blue = (
        Player(team, members=side) if len(side) > 1 else Player(side[0], face=masks.get(side[0]))
        for team, side in zip(team_names(), named_sides(form), strict=True)
    )
    return [red, replace(blue, bot=form.temper) if form.mode == "solo" else blue]


def solo_name(context: Context) -> str:
    """Name the device's owner, where that can stand beside the computer partner's name."""
    name = known_people(context.storage).owner.name
    return _("You") if names_problem((name, partner.default_name())) else name


def preset_of(form: Form) -> BaseRules[Rules]:
    if form.mode != "solo":
        return BaseRules(HOUSE_RULES, _("Classic"), Rules(), len(COLOURS))
    rules = Rules(partner.CIVILIANS[form.difficulty])
    return BaseRules(HOUSE_RULES, partner.difficulties()[form.difficulty], rules, len(COLOURS))


def rules_of(form: Form) -> Rules:
    return preset_of(form).changed(form.house_rules)


def with_deal(form: Form, lists: tuple[str, ...], inherited: tuple[str, ...], context: Context) -> Model:
    """Where none of the lists is left, the built-in one stands in."""
    deal = draw(lists, inherited, form.recent, context)
    if not deal.lists:
        language = form.language if form.language in LANGUAGES else current_language()
        deal = draw([language], (), form.recent, context)
    return Model(form, deal, inherited)


def _is_usable(form: Form) -> bool:
    has_two_sides = len(form.names) == len(form.teammates) == len(COLOURS)
    return has_two_sides and max(map(len, form.teammates)) < limits.MEMBERS and form.first in (None, 0, 1)


def _stored_form(context: Context) -> Form:
    """Read the form of this way of playing. The recent words are the same for every way."""
    settings = context.settings
    form = settings.setup_of(form_name(context), Form)
    return replace(form if _is_usable(form) else Form(), recent=settings.setup_of(GAME, Form).recent)


def _for_the_way(form: Form, context: Context, people: People) -> Form:
    """Settle what the address has settled, and bring the names up to date."""
    way, is_rematch = way_of(context), len(context.route) > 2
    own, other = map(people.current_name, form.names)
    if way == "alone" and not is_rematch:
        own = people.owner.name
    elif way == "apart" and people.owner.name:
        own, other = people.owner.name, own if other == people.owner.name else other
    teammates = tuple(tuple(map(people.current_name, side)) for side in form.teammates)
    return replace(form, names=(own, other), teammates=teammates, mode=_MODES[way] if way else form.mode)


def start(model: Model, people: People, context: Context) -> None:
    form, deal = model.form, model.deal
    rules_and_setup = rules_of(form), new_setup(deal.seed, deal.on_boards, deal.language, form.first)
    if form.mode == "link":
        start_match(context, deal.seed, players_of(form, people), rules_and_setup, "link", seat=0)
    else:
        start_match(context, deal.seed, players_of(form, people), rules_and_setup)
    lists = () if deal.is_plain else tuple(source for source in deal.lists if source != LAST_GAME)
    settings = context.settings.with_setup(form_name(context), replace(form, lists=lists, recent={}))
    recent = remembering(form.recent, deal.language, deal.on_boards)
    context.settings = settings.with_setup(GAME, replace(settings.setup_of(GAME, Form), recent=recent))


def start_alone(context: Context) -> None:
    """Deal as the last game alone was dealt, but from no list whose words the partner may not know."""
    people = known_people(context.storage)
    form = _for_the_way(_stored_form(context), context, people)
    lists = tuple(source for source in form.lists if source in LANGUAGES or source in THEMES)
    start(with_deal(form, lists, (), context), people, context)


def keep(model: Model, context: Context) -> None:
    form, deal = model.form, model.deal
    lists = (
        () if deal.is_plain and form.language is None and deal.language == current_language() else deal.lists
    )
    form = replace(form, lists=lists, recent={})
    keep_draft(context, Draft(form, deal.on_boards, model.inherited, 1 if model.board else 0))


def _from_draft(draft: Draft, context: Context) -> Model:
    form = replace(draft.form, recent=_stored_form(context).recent)
    model = with_deal(form, form.lists, draft.inherited, context)
    return replace(model, deal=with_boards(model.deal, draft.on_boards), board=draft.board)


def init(context: Context, people: People) -> Model:
    in_hand = visit(context)
    detour, added = in_hand.detour, tuple(in_hand.added)
    in_hand.detour, in_hand.added = None, []
    if detour and detour.address == context.ports.address.fragment():
        model = _after_detour(detour.model, context)
    elif (draft := read_draft(context, Draft)) and _is_usable(draft.form):
        model = _from_draft(draft, context)
    elif (before := match_before(context)) and not before.record.setup.one_board:
        model = _rematch(before, context)
    else:
        form = _stored_form(context)
        model = with_deal(form, form.lists, (), context)
    model = replace(model, form=_for_the_way(model.form, context, people))
    if added:
        model = _with_new_lists(model, added, context)
        keep(model, context)
    return model


def _after_detour(model: Model, context: Context) -> Model:
    """Take up a set-up again. The boards stay as they were, swaps and all, unless their lists changed."""
    fresh = with_deal(model.form, model.deal.lists, model.inherited, context)
    is_unchanged = set(map(fold, fresh.deal.words)) == set(map(fold, model.deal.words))
    return model if is_unchanged and set(model.deal.lists) == set(fresh.deal.lists) else fresh


def _with_new_lists(model: Model, added: tuple[str, ...], context: Context) -> Model:
    """Tick a list that was just made. It takes the built-in one's place if it is long enough."""
    alone = with_deal(model.form, added, model.inherited, context)
    if alone.deal.is_plain:  # it has been deleted again
        return model
    if model.deal.is_plain and not alone.deal.shortage:
        return alone
    return with_deal(model.form, (*model.deal.lists, *added), model.inherited, context)


def _rematch(before: Save, context: Context) -> Model:
    form, (header, record) = _stored_form(context), before
    names = tuple(player.name for player in record.players)
    if header.seat == 1:  # by link, whoever sets up is red
        names = ("", "") if names == default_names() else names[::-1]
    bots = bots_of(before)
    people = [player.name for seat, player in enumerate(record.players) if seat not in bots]
    if len(people) == 1:
        stacks = (name for name in _DIFFICULTIES if partner.CIVILIANS[name] == record.rules.civilians)
        form = replace(
            form,
            names=("" if is_stand_in(people[0]) else people[0], form.names[1]),
            mode="solo",
            difficulty=next(stacks, form.difficulty),
            temper="bold" if "bold" in bots.values() else "careful",
        )
    else:
        form = replace(form, names=names, mode="table" if header.seat is None else "link")
        if header.seat is None:
            form = with_sides(form, tuple(player.members or (player.name,) for player in record.players))
    form = replace(form, house_rules=HOUSE_RULES.differences(record.rules, preset_of(form).rules))

    language, words = (
        record.setup.language,
        tuple(word for board in record.setup.boards for word in board.words),
    )
    lists, inherited = sources_of(words, context)
    if form.lists and not inherited and form.recent.get(language, ())[-WORDS_IN_A_DEAL:] == words:
        lists = form.lists  # it was the last game set up here, so they are known exactly
    if language in LANGUAGES:  # it may have been dealt on another device
        form = replace(form, recent=remembering(form.recent, language, words))
    return with_deal(form, lists, inherited, context)
