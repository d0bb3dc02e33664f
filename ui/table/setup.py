"""What the set-up screens have in common: names, the match before, the draft, and starting."""

import re
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from htpy import Node

from game.errors import HanpanError, MalformedError
from game.match import Match
from game.protocol import Player
from game.record import FORMAT, Record
from game.shapes import format_json, parse_or_none, to_data
from game.text import fold, parse_name, tidy
from ui.context import Context, new_id
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.page import Page, lazy
from ui.kit.routes import Way
from ui.kit.widgets import fold_away, language_switch, link_button, rules_tool, top_bar
from ui.match.host import first_save
from ui.match.players import remember_players
from ui.store.drafts import LONGEST_STORED
from ui.store.rematches import next_rematch
from ui.store.saves import Mode, Save
from ui.table.contract import load_info
from ui.table.explain import explain
from ui.table.options import sheet as options
from ui.table.options.house_rules import AnyChosenRules

T = TypeVar("T")

_DRAFT_PREFIX = "setup-draft:"


def chosen_names(typed: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    """Give each blank its default name, with another number if somebody has typed that name."""
    names = [tidy(name) if fold(name) else default for name, default in zip(typed, defaults, strict=True)]
    in_fields = list(map(fold, typed))
    for seat, default in enumerate(defaults):
        if not in_fields[seat] and fold(default) in in_fields:
            names[seat] = _renumbered(default, set(map(fold, names)))
    return tuple(names)


def _renumbered(name: str, taken: set[str]) -> str:
    found = re.search(r"\d+", name)
    before, number, after = name.partition(found[0]) if found else (f"{name} ", "1", "")
    later_ones = (f"{before}{higher}{after}" for higher in count(int(number) + 1))
    return next(one for one in later_ones if fold(one) not in taken)


def names_problem(names: Sequence[str]) -> str | None:
    try:
        for index, name in enumerate(names):
            if fold(parse_name(name)) in map(fold, names[:index]):
                raise MalformedError("name_taken", name=name)
    except HanpanError as error:
        return explain(error)
    return None


def match_before(context: Context) -> Save | None:
    """Find the match that the address asks for a rematch of."""
    _way, game, *slot = context.route
    try:
        save = context.saves.read(slot[0]) if slot else None
        return save if save and Match.replay(save.record).game.name == game else None
    except HanpanError:
        return None


def way_of(context: Context) -> Way | None:
    """Give the way of playing that the address has settled. With `#/new` it is still open."""
    part = "alone" if context.route[0] == "now" else context.route[0]
    return next((way for way in routes.WAYS if way == part), None)


def form_name(context: Context) -> str:
    """Name what is kept of this set-up. Playing alone has its own, so that it unseats nobody."""
    game = context.route[1]
    return f"{game}-alone" if way_of(context) == "alone" else game


def keep_draft(context: Context, draft: object) -> None:
    """Store a half-filled set-up until a game starts, with the slot of the match before if it has one."""
    _way, _game, *slot = context.route
    text = "".join(slot) + "\n" + format_json(to_data(draft))
    if len(text) <= LONGEST_STORED:
        context.storage.write(_DRAFT_PREFIX + form_name(context), text)


def read_draft(context: Context, shape: type[T]) -> T | None:
    """Read a half-filled set-up. A new game takes up any draft, and a rematch only its own."""
    _way, _game, *slot = context.route
    its_slot, _break, text = (context.storage.read(_DRAFT_PREFIX + form_name(context)) or "").partition("\n")
    return parse_or_none(shape, text) if slot in ([], [its_slot]) else None


def bots_of(before: Save) -> dict[int, str]:
    """Give the levels of a rematch's bots, by seat. Whoever handed their seat to one is asked back."""
    left = {note.seat for note in before.header.notes if note.kind == "left"}
    players = enumerate(before.record.players)
    return {seat: one.bot for seat, one in players if one.bot and not one.bot_from and seat not in left}


def view_rules_and_starter(chosen: AnyChosenRules, first: Player | None, settings: Node) -> Node:
    """Fold away a game's settings for its rules and its first player, who is None if lots are drawn."""
    starter = _("First: {name}", name=first.name) if first else _("Draw lots")
    facts = [chosen.preset_name, options.count_house_rules(chosen), starter]
    return fold_away(_("Rules and who starts"), facts, [settings, options.view_button(chosen)])


def setup_page(game: str, regions: dict[str, Node]) -> Page:
    title = load_info(game).title()
    return Page(f"setup {game}", title, {"bar": _view_bar(game), **regions})


@lazy
def _view_bar(game: str) -> Node:
    return top_bar(load_info(game).title(), _("New game"), [rules_tool(game), language_switch()])


def view_room_offer(game: str) -> Node:
    return link_button(_("Everyone on their own phone"), routes.new_room(game), "smartphone")


def new_record(
    game: str, match_id: str | None, seed: str, players: Sequence[Player], start: tuple[object, object]
) -> Record:
    rules, setup = start
    return Record(
        format=FORMAT, game=game, id=match_id, seed=seed, players=tuple(players), rules=rules, setup=setup
    )


def start_match(
    context: Context,
    seed: str,
    players: Sequence[Player],
    start: tuple[object, object],
    link_seat: int | None = None,
) -> None:
    """Save a match of the game being set up, with these rules and this set-up, and go to it."""
    ports = context.ports
    mode: Mode = "table" if link_seat is None else "link"
    match_id = (mode == "link" and _rematch_id(context, players)) or new_id(ports.random_bytes)
    record = new_record(context.route[1], match_id, seed, players, start)
    save = first_save(Match.replay(record), ports.clock.now(), mode, link_seat)
    context.saves.write(record.match_id, remember_players(context.storage, save))
    context.storage.remove(_DRAFT_PREFIX + form_name(context))
    ports.storage.ask_to_persist()
    context.go(routes.play(record.match_id), replace=True)


def _rematch_id(context: Context, players: Sequence[Player]) -> str | None:
    """Give the id by which the partner's device will know a rematch, unless other people are to play."""
    before = match_before(context)
    if not before or set(before.header.summary.names) != {player.name for player in players}:
        return None
    match_id = next_rematch(context.saves, context.route[-1])
    return None if context.saves.text(match_id) else match_id
