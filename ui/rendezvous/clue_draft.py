"""The latest half-made clue, stored: a phone may reload the page while its owner is in the chat app."""

from dataclasses import dataclass

from ui.rendezvous.clue import Clue
from ui.table.table import Table

_NAME = "clue-draft"


@dataclass(frozen=True)
class ClueDraft:
    slot: str
    turn: int  # how many turns came before
    typed: str
    word: str  # what was typed, without its number
    count: int | None
    meant: tuple[int, ...]


def _read(table: Table) -> ClueDraft | None:
    """Read the draft, if it is of this match."""
    draft = table.context.storage.read_as(_NAME, ClueDraft)
    return draft if draft and draft.slot == table.slot else None


def keep(table: Table, before: Clue, clue: Clue) -> None:
    storage, position = table.context.storage, table.public_view.position
    if table.slot is None:
        return
    if position.phase == "guess" or not (clue.typed or clue.count):
        if (before.typed or before.count) and _read(table):
            storage.remove(_NAME)
    elif clue != before:  # or two tabs would answer each other's writes for ever
        draft = ClueDraft(table.slot, len(position.turns), clue.typed, clue.word, clue.count, clue.meant)
        storage.write_data(_NAME, draft)


def restore(table: Table) -> Clue | None:
    draft, view = _read(table), table.public_view
    position = view.position
    is_clue_due = position.phase == "clue" and not (view.result or table.is_waiting)
    if not (draft and is_clue_due and draft.turn == len(position.turns)):
        return None
    # A link may have put another history of the match in this slot.
    board = position.boards[position.giver]
    meant = tuple(card for card in range(len(board.words)) if card in draft.meant and card not in board.found)
    count = draft.count if draft.count in range(2, board.agents_left + 1) else None
    return Clue(draft.typed, draft.word, count, meant)
