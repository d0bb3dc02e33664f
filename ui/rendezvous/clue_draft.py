"""The latest half-made clue, stored: a phone may reload the page while its owner is in the chat app."""

from dataclasses import dataclass

from game.errors import MalformedError
from game.shapes import format_json, from_data, parse_json, to_data
from ui.rendezvous import giving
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
    stored = table.context.storage.read(_NAME)
    try:
        draft = from_data(ClueDraft, parse_json(stored)) if stored else None
    except MalformedError:
        return None
    return draft if draft and draft.slot == table.slot else None


def keep(table: Table, before: giving.Model, model: giving.Model) -> None:
    storage = table.context.storage
    if table.slot is None:
        return
    if table.public_view.position.phase == "guess" or not (model.typed or model.count):
        if (before.typed or before.count) and _read(table):
            storage.remove(_NAME)
    elif model != before:  # or two tabs would answer each other's writes for ever
        draft = ClueDraft(table.slot, model.turn, model.typed, model.word, model.count, model.meant)
        storage.write(_NAME, format_json(to_data(draft)))


def restore(table: Table) -> giving.Model | None:
    draft, view = _read(table), table.public_view
    position = view.position
    if (
        not draft
        or view.result
        or table.is_waiting
        or (draft.turn, "clue") != (len(position.turns), position.phase)
    ):
        return None
    # A link may have put another history of the match in this slot.
    board = position.boards[position.giver]
    meant = tuple(card for card in range(len(board.words)) if card in draft.meant and card not in board.found)
    count = draft.count if draft.count in range(2, board.agents_left + 1) else None
    return giving.Model(draft.turn, typed=draft.typed, word=draft.word, count=count, meant=meant)
