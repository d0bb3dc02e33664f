"""A half-made clue: its word, its number, the agents that it means, and what is wrong with it."""

import re
from dataclasses import dataclass, replace

from game.rendezvous.clues import doubt_about, word_objection
from game.rendezvous.view import RendezvousView
from game.text import fold, tidy
from ui.kit.i18n import N_, _
from ui.rendezvous import partner
from ui.table.explain import explain_code
from ui.table.names import name_of
from ui.table.table import Table

_WARNINGS = {
    "space": N_("A clue should be one word, and this has a space. You decide."),
    "respelt": N_("This is “{word}”, written another way. If it is the same word, that is a foul."),
    "contains": N_("This has “{word}” in it. If it is the same word, that is a foul."),
    "contained": N_("This is part of “{word}”. If it is the same word, that is a foul."),
}


def legal_counts(view: RendezvousView) -> tuple[int, ...]:
    return tuple(action.count for action in view.legal if action.count)


def must_type(table: Table) -> bool:
    return not table.can_speak or partner.is_playing(table.view)


def _split_number(text: str) -> tuple[str, int | None]:
    """Part a word from its number. Korean often leaves out the space, whereas “mp3” is one word."""
    found = re.fullmatch(r"(.*\S\s+|.*[가-힣])([0-9])", text.strip())
    return (found[1].strip(), int(found[2])) if found else (text, None)


@dataclass(frozen=True)
class Clue:
    typed: str = ""
    word: str = ""  # without a number typed after it
    count: int | None = None
    meant: tuple[int, ...] = ()
    near_spellings: tuple[str, ...] | None = None  # once the partner has said that it does not know the word

    @property
    def written(self) -> str | None:
        """The word as it would be given, or None for a clue that is only said."""
        return tidy(self.word) if fold(self.word) else None

    def number(self, view: RendezvousView) -> int:
        return self._typed_count(view) or self.count or legal_counts(view)[0]

    def _typed_count(self, view: RendezvousView) -> int | None:
        """Give the number in the field, which is the clue's whatever cards are tapped."""
        _word, number = _split_number(self.typed)
        return number if number in legal_counts(view) else None

    def with_card(self, card: int, view: RendezvousView) -> "Clue":
        meant = tuple(sorted({*self.meant} ^ {card}))
        count = self._typed_count(view) or max(len(meant), legal_counts(view)[0])
        return replace(self, meant=meant, count=count)

    def with_count(self, count: int, view: RendezvousView) -> "Clue":
        typed = f"{self.word} {count}" if self._typed_count(view) else self.typed
        return replace(self, typed=typed, count=count)

    def with_text(self, text: str, view: RendezvousView) -> "Clue":
        """Take what was typed. People write a clue as they say it: “ocean 3”."""
        word, number = _split_number(text)
        if number not in legal_counts(view):
            return replace(self, typed=text, word=text)
        return replace(self, typed=text, word=word, count=number)

    def as_entered(self, text: str, view: RendezvousView) -> "Clue":
        """Take what Enter sent. A field with the focus is not redrawn, so its number may be stale."""
        is_same_clue = self._typed_count(view) and _split_number(text)[0] == self.word != text
        return self if is_same_clue else self.with_text(text, view)

    def objection(self, table: Table) -> str | None:
        """Say why it cannot be given."""
        view: RendezvousView = table.view
        if self.written is None:
            if not table.can_speak:
                return _("Type your clue, so that the others can read it.")
            return _("Type your clue: the computer cannot hear it.") if must_type(table) else None
        if self.word == self.typed and _split_number(self.typed)[1] is not None:
            counts = legal_counts(view)
            if len(counts) == 1:
                return _("The number can only be {count} now.", count=counts[0])
            return _("The number must be from {low} to {high} now.", low=counts[0], high=counts[-1])
        if self.near_spellings is not None:
            name = name_of(view, 1 - view.position.giver)
            advice = (
                _("Did you mean what is offered here?") if self.near_spellings else _("Try another word.")
            )
            return _("{name} does not know “{word}”.", name=name, word=self.written) + " " + advice
        code = word_objection(view.position.boards[view.position.giver], self.written)
        return code and explain_code(code)

    def warning(self, view: RendezvousView) -> str | None:
        """Say why it may be a foul, which is for the giver to decide."""
        doubt = doubt_about(view.position.boards[view.position.giver], self.word) if self.written else None
        return _(_WARNINGS[doubt.kind], word=doubt.word) if doubt else None
