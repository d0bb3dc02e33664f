"""Up to eight people as two sides. A side shares a seat and its key, and its members give clues in turn."""

from game.protocol import Player
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.table.names import name_of
from ui.table.table import Table


def team_names() -> tuple[str, str]:
    return _("Red team"), _("Blue team")


def member_giving(side: Player, clues_given: int) -> int:
    return clues_given % len(side.members) if side.members else 0


def giver_of(view: RendezvousView, seat: int, turn: int | None = None) -> str:
    """Name who gave a seat's clue in the turn at this index, or else who gives its next."""
    side = view.players[seat]
    given = sum(earlier.giver == seat for earlier in view.position.turns[:turn])
    return side.members[member_giving(side, given)] if side.members else name_of(view, seat)


def teammate_giving(table: Table, seat: int) -> str | None:
    """Name the member whose turn it is to give a side's clue, if they have another device than this."""
    giver = giver_of(table.view, seat)
    return giver if table.view.players[seat].members and table.own_name not in (None, giver) else None
