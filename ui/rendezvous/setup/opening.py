"""How a set-up of Rendezvous opens: as it was left, as a rematch, or as the last game was dealt."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from game.rendezvous.words import WORDS_IN_A_DEAL
from game.text import fold
from ui.context import Context
from ui.kit.i18n import LANGUAGES, current_language
from ui.kit.routes import Way
from ui.lists.in_hand import lists_in_hand
from ui.lists.sources import sources_of
from ui.rendezvous import partner
from ui.rendezvous.options import HOUSE_RULES
from ui.rendezvous.setup.dealing import Deal, draw, remembering, with_boards
from ui.rendezvous.setup.form import GAME, Difficulty, Form, Mode
from ui.rendezvous.setup.lineups import AtOneDevice, default_names, lineup_of
from ui.store.people import People, is_stand_in
from ui.store.saves import Save
from ui.table.setup import SetupRequest, bots_of

_MODES: Mapping[Way, Mode] = {"alone": "solo", "together": "table", "apart": "link"}


class Model(NamedTuple):
    form: Form
    deal: Deal
    board: Literal[0, 1] = 0  # in the preview


@dataclass(frozen=True)
class SetupDraft:
    """A set-up that is put aside. It has no seed, which would give the keys away and deal them again."""

    form: Form  # its `lists` are those that are ticked now
    on_boards: tuple[str, ...]
    inherited: tuple[str, ...]
    board: Literal[0, 1]


def keep(model: Model, request: SetupRequest) -> None:
    form, deal, board = model
    follows_the_app = deal.is_plain and form.language is None and deal.language == current_language()
    form = replace(form, lists=() if follows_the_app else deal.lists, recent={})
    request.keep_draft(SetupDraft(form, deal.on_boards, deal.inherited, board))


def init(request: SetupRequest, people: People) -> Model:
    context = request.context
    in_hand, stored = lists_in_hand(context), stored_form(request)
    detour, added = in_hand.detour, tuple(in_hand.added)
    in_hand.detour, in_hand.added = None, []
    if detour and detour.address == context.address:
        model = _after_detour(detour.kept, context)
    elif (draft := request.read_draft(SetupDraft)) and draft.form.is_usable:
        form = replace(draft.form, recent=stored.recent)
        deal = draw(form, form.lists, draft.inherited, context)
        model = Model(form, with_boards(deal, draft.on_boards), draft.board)
    elif (before := request.match_before()) and not before.record.setup.one_board:
        model = _rematch(stored, before, context)
    else:
        model = Model(stored, draw(stored, stored.lists, (), context))
    model = model._replace(form=for_the_way(model.form, request, people))
    if added:
        model = _with_new_lists(model, added, context, is_mixing=bool(detour) and not model.deal.is_plain)
        keep(model, request)
    return model


def stored_form(request: SetupRequest) -> Form:
    """Read the form of this way of playing. The recent words are the same for every way."""
    settings = request.context.settings
    form = settings.setup_of(request.form_name, Form)
    return replace(form if form.is_usable else Form(), recent=settings.setup_of(GAME, Form).recent)


def for_the_way(form: Form, request: SetupRequest, people: People) -> Form:
    """Settle what the address has settled, and bring the names up to date."""
    way = request.way
    own, other = map(people.current_name, form.names)
    if way == "alone" and not request.rematch_of:
        own = people.owner.name
    elif way == "apart" and people.owner.name:
        own, other = people.owner.name, own if other == people.owner.name else other
    teammates = tuple(tuple(map(people.current_name, side)) for side in form.teammates)
    return replace(form, names=(own, other), teammates=teammates, mode=_MODES[way] if way else form.mode)


def _after_detour(model: Model, context: Context) -> Model:
    """Take up a set-up again. The boards stay as they were, swaps and all, unless their lists changed."""
    deal = model.deal
    fresh = draw(model.form, deal.lists, deal.inherited, context)
    is_unchanged = set(map(fold, fresh.words)) == set(map(fold, deal.words))
    return model if is_unchanged and set(deal.lists) == set(fresh.lists) else Model(model.form, fresh)


def _with_new_lists(model: Model, added: tuple[str, ...], context: Context, *, is_mixing: bool) -> Model:
    """Tick a list that was just made or picked. One that is long enough stands alone, outside a mix."""
    form, deal, _board = model
    alone = draw(form, added, deal.inherited, context)
    if alone.is_plain:  # it has been deleted again
        return model
    if not (is_mixing or alone.shortage):
        return Model(form, alone)
    return Model(form, draw(form, (*deal.lists, *added), deal.inherited, context))


def _rematch(form: Form, before: Save, context: Context) -> Model:
    form, record = _with_players_of(before, form), before.record
    preset = lineup_of(form).chosen_rules.preset
    form = replace(form, house_rules=HOUSE_RULES.differences(record.rules, preset))
    language = record.setup.language
    words = tuple(word for board in record.setup.boards for word in board.words)
    lists, inherited = sources_of(words, context)
    if form.lists and not inherited and form.recent.get(language, ())[-WORDS_IN_A_DEAL:] == words:
        lists = form.lists  # it was the last game set up here, so they are known exactly
    if language in LANGUAGES:  # it may have been dealt on another device
        form = replace(form, recent=remembering(form.recent, language, words))
    return Model(form, draw(form, lists, inherited, context))


def _with_players_of(before: Save, form: Form) -> Form:
    """Seat the players of the match before, in the way that they played it."""
    (header, record), bots = before, bots_of(before)
    names = tuple(player.name for seat, player in enumerate(record.players) if seat not in bots)
    if len(names) == 1:
        stacks = (name for name in get_args(Difficulty) if partner.CIVILIANS[name] == record.rules.civilians)
        return replace(
            form,
            names=("" if is_stand_in(names[0]) else names[0], form.names[1]),
            mode="solo",
            difficulty=next(stacks, form.difficulty),
            temper="bold" if "bold" in bots.values() else "careful",
        )
    if header.seat is None:
        sides = [player.members or (player.name,) for player in record.players]
        return AtOneDevice(replace(form, mode="table")).with_typed(sides)
    names = header.summary.names
    if header.seat == 1:  # by link, whoever sets up is red
        names = ("", "") if names == default_names() else names[::-1]
    return replace(form, names=names, mode="link")
