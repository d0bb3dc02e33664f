"""A file or paste that is being taken in: its tables, the player's choices, and the words that they give."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from game.steps import Steps
from game.word_lists import WordTable
from game.word_lists.reading import Reading, format_words, read_table
from game.word_lists.texts import text_tables
from ui.kit.messages import Msg

_LONGEST_TYPED = 15  # characters that a keyboard may put in at once


class ChoiceTap(StrEnum):
    SHEET = auto()
    COLUMN = auto()
    HEADER = auto()
    HEADING = auto()
    SWITCH = auto()


class Choice(NamedTuple):
    """How the player wants a table read. What is not chosen is guessed."""

    sheet: int = 0
    top: int | None = None
    columns: frozenset[int] = frozenset()
    switches: Mapping[str, bool] = {}


@dataclass(frozen=True, eq=False)
class Intake:
    tables: Sequence[WordTable]
    choice: Choice
    reading: Reading
    text: str  # the words, as the editor holds them
    file_name: str  # is empty for a paste

    @property
    def table(self) -> WordTable:
        return self.tables[self.choice.sheet]

    @property
    def is_table(self) -> bool:
        return len(self.table.rows) > 1 and len(self.table.columns) > 1 and self.table.form != "spaces"

    @property
    def has_choices(self) -> bool:
        return bool(self.is_table or len(self.tables) > 1 or self.reading.heading or self.reading.switches)


def read_intake(
    tables: Sequence[WordTable], choice: Choice | None = None, file_name: str = ""
) -> Steps[Intake]:
    sheet, top, columns, switches = choice = choice or Choice()
    reading = yield from read_table(tables[sheet], top, columns, **switches)
    return Intake(tables, choice, reading, format_words(reading.words), file_name)


def read_typed(text: str) -> Steps[Reading]:
    (table,) = yield from text_tables(text, is_typed=True)
    return (yield from read_table(table))


def read_paste(text: str) -> Steps[Intake | None]:
    """Read a paste as a file is read. It gives None if typing it would have given the same words."""
    intake = yield from read_intake((yield from text_tables(text)))
    is_plain = not intake.has_choices and (yield from read_typed(text)).words == intake.reading.words
    return None if is_plain else intake


def choice_after(intake: Intake, msg: Msg[ChoiceTap]) -> Choice:
    choice, reading = intake.choice, intake.reading
    match msg.name:
        case ChoiceTap.SHEET:
            return Choice(int(msg.arg))
        case ChoiceTap.COLUMN:
            columns = intake.table.columns if msg.arg == "all" else [int(msg.arg)]
            return choice._replace(columns=frozenset(columns))
        case ChoiceTap.HEADER:
            return choice._replace(top=0 if int(msg.arg) == reading.top else int(msg.arg))
        case ChoiceTap.HEADING:
            return choice._replace(top=reading.heading if msg.arg == "drop" else 0)
        case ChoiceTap.SWITCH:
            return choice._replace(switches={**choice.switches, msg.arg: not reading.switches[msg.arg]})


def with_words_swapped(text: str, old: str, new: str) -> str:
    """Put the lines of `new` in place of those of `old`. What the player added or deleted stays so."""
    unseen, own, place = Counter(old.splitlines()), list[str](), None
    for line in text.splitlines():
        if unseen[line]:
            unseen[line] -= 1
            place = len(own) if place is None else place
        else:
            own.append(line)
    own[place or 0 : place or 0] = [line for line in new.splitlines() if not unseen[line]]
    return "".join(f"{line}\n" for line in own)


class Paste(NamedTuple):
    before: str
    text: str
    after: str


def find_paste(old: str, new: str) -> Paste | None:
    """Find the lines that have changed, if more came at once than a keyboard gives."""
    was, now = old.split("\n"), new.split("\n")
    start = _shared(was, now)
    end = _shared(was[start:][::-1], now[start:][::-1])
    gone, come = "\n".join(was[start : len(was) - end]), "\n".join(now[start : len(now) - end])
    is_much = "\n" in come.strip() or len(come) > len(gone) + _LONGEST_TYPED
    if not is_much or "".join(come.split()) == "".join(gone.split()):
        return None
    return Paste("".join(f"{line}\n" for line in now[:start]), come, "\n".join(now[len(now) - end :]))


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
