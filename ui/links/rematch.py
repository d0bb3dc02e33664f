"""A link does not say that it is a rematch, but each device knows whom it played last."""

from game.protocol import AnyView
from ui.store.saves import Saves


def is_rematch(view: AnyView, saves: Saves) -> bool:
    _unfinished, finished = saves.ordered()
    latest = saves.header(finished[0]) if finished else None
    if not latest or latest.seat is None:
        return False
    return set(latest.summary.names) == {player.name for player in view.players}
