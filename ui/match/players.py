"""Player ids, which tell a player in one match from the next, wherever they sit."""

from collections.abc import Sequence

from ui.store.saves import Header


def ids_from_names(names: Sequence[str]) -> tuple[str, ...]:
    """Make ids for players of whom only the names are known. Namesakes are numbered in seat order."""
    return tuple(f"{names[:seat].count(name)}:{name}" for seat, name in enumerate(names))


def player_ids(header: Header) -> tuple[str, ...]:
    """Give the id of each seat's player. A match that came from elsewhere has only names to go by."""
    names = header.summary.names
    return header.player_ids if len(header.player_ids) == len(names) else ids_from_names(names)
