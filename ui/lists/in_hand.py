"""What is in hand while a player moves between a set-up and the word lists."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ui.context import Context
from ui.store.drafts import Drafts


class Detour(NamedTuple):
    """A half-filled set-up that waits to be gone back to."""

    address: str
    kept: Any


@dataclass
class ListsInHand:
    drafts: Drafts
    detour: Detour | None = None
    # The ids that the next set-up ticks. Only short lists pile up.
    added: list[str] = field(default_factory=list)


def _begin(context: Context) -> ListsInHand:
    return ListsInHand(Drafts(context.storage))


def lists_in_hand(context: Context) -> ListsInHand:
    return context.kept(_begin)
