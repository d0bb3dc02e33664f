"""What the set-up screens have in common: names, the match before, and starting."""

from collections.abc import Sequence

from htpy import Node

from game.errors import HanpanError, MalformedError
from game.match import Match
from game.protocol import Player
from game.record import FORMAT, Record
from game.text import fold, parse_name, tidy
from ui import routes
from ui.context import Context, new_id
from ui.explain import explain
from ui.i18n import _
from ui.page import Page, lazy
from ui.play.host import first_save
from ui.play.rematch import next_rematch
from ui.registry import load_box
from ui.store.saves import Mode, Save
from ui.widgets import language_switch, rules_tool, top_bar


def chosen_names(typed: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    return tuple(tidy(name) if fold(name) else default for name, default in zip(typed, defaults, strict=True))


def names_problem(names: Sequence[str]) -> str | None:
    try:
        for index, name in enumerate(names):
            if fold(parse_name(name)) in map(fold, names[:index]):
                raise MalformedError("name_taken", name=name)
    except HanpanError as error:
        return explain(error)
    return None


def match_before(context: Context) -> Save | None:
    """The match that the address asks for a rematch of."""
    _root, _new, game, *slot = context.route
    try:
        save = context.saves.read(slot[0]) if slot else None
        return save if save and Match.replay(save.record).game.name == game else None
    except HanpanError:
        return None


def bots_of(before: Save) -> dict[int, str]:
    """The levels of a rematch's bots, by seat. Whoever handed their seat to one is asked back."""
    left = {note.seat for note in before.header.notes if note.kind == "left"}
    players = enumerate(before.record.players)
    return {seat: one.bot for seat, one in players if one.bot and not one.bot_from and seat not in left}


def setup_page(game: str, regions: dict[str, Node]) -> Page:
    title = load_box(game).title()
    return Page(f"setup {game}", title, {"bar": _view_bar(game), **regions})


@lazy
def _view_bar(game: str) -> Node:
    return top_bar(load_box(game).title(), _("New game"), [rules_tool(game), language_switch()])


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
    mode: Mode = "table",
    seat: int | None = None,
) -> None:
    """Save a match of the game being set up, with these rules and this set-up, and go to it."""
    ports = context.ports
    match_id = (mode == "link" and _rematch_id(context, players)) or new_id(ports.random_bytes)
    record = new_record(context.route[2], match_id, seed, players, start)
    save = first_save(Match.replay(record), ports.clock.now(), mode, seat)
    context.saves.write(record.match_id, save)
    ports.storage.ask_to_persist()
    context.go(routes.play(record.match_id), replace=True)


def _rematch_id(context: Context, players: Sequence[Player]) -> str | None:
    """Give the id by which the partner's device will know a rematch, unless other people are to play."""
    before = match_before(context)
    if not before or set(before.header.summary.names) != {player.name for player in players}:
        return None
    match_id = next_rematch(context.saves, context.route[-1])
    return None if context.saves.text(match_id) else match_id
