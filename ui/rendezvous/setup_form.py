"""What a set-up of Rendezvous holds, and how it opens: remembered, as a rematch, or as it was left."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from game.rendezvous.model import COLOURS, Rules
from game.rendezvous.words import WORDS_IN_A_DEAL
from game.text import fold
from ui.context import Context
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.lists.sources import sources_of
from ui.lists.visit import visit
from ui.rendezvous import partner
from ui.rendezvous.dealing import Deal, Recent, draw, remembering, with_boards
from ui.rendezvous.options import HOUSE_RULES
from ui.store.saves import Save
from ui.table.options.house_rules import BaseRules, Changes
from ui.table.setup import bots_of, chosen_names, keep_draft, match_before, names_problem, read_draft

GAME = "rendezvous"
Difficulty = Literal["easy", "normal", "hard"]
_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Form:
    """What is remembered for the next game."""

    names: tuple[str, ...] = ("", "")
    language: str | None = None  # of the words; None follows the app's
    first: int | None = None  # None draws lots
    mode: Literal["table", "link", "solo"] = "table"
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
    """It has no seed: that would give the keys away, and deal them again wherever the draft is copied."""

    form: Form  # its `lists` are those that are ticked now
    on_boards: tuple[str, ...]
    inherited: tuple[str, ...]
    board: Literal[0, 1]


def default_names() -> tuple[str, ...]:
    return _("Red"), _("Blue")


def names_of(form: Form) -> tuple[str, ...]:
    if form.mode == "solo":
        return chosen_names((form.names[0], ""), (_("You"), partner.default_name()))
    return chosen_names(form.names, default_names())


def solo_name(context: Context) -> str:
    """The name last typed for oneself, where it can stand beside the computer partner's."""
    names = names_of(replace(_stored_form(context), mode="solo"))
    return _("You") if names_problem((names[0], partner.default_name())) else names[0]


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
    return len(form.names) == len(COLOURS) and form.first in (None, 0, 1)


def _stored_form(context: Context) -> Form:
    form = context.settings.setup_of(GAME, Form)
    return form if _is_usable(form) else Form()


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


def init(context: Context) -> Model:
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
    if added:
        model = _with_new_lists(model, added, context)
        keep(model, context)
    return model


def _after_detour(model: Model, context: Context) -> Model:
    """The boards stay as they were, swaps and all, unless their lists have changed."""
    fresh = with_deal(model.form, model.deal.lists, model.inherited, context)
    is_unchanged = set(map(fold, fresh.deal.words)) == set(map(fold, model.deal.words))
    return model if is_unchanged and set(model.deal.lists) == set(fresh.deal.lists) else fresh


def _with_new_lists(model: Model, added: tuple[str, ...], context: Context) -> Model:
    """A list that was just made is ticked, and takes the built-in one's place if it is long enough."""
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
            names=(people[0], form.names[1]),
            mode="solo",
            difficulty=next(stacks, form.difficulty),
            temper="bold" if "bold" in bots.values() else "careful",
        )
    else:
        form = replace(form, names=names, mode="table" if header.seat is None else "link")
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
