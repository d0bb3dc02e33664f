"""What the reader found, in words. The preview and `hanpan words` say the same."""

from operator import itemgetter
from string import ascii_uppercase

from game import limits
from game.errors import HanpanError, MalformedError
from game.word_lists import WordTable
from game.word_lists.reading import Reading
from ui.kit.i18n import N_, _

_REASONS = {
    "heading": N_("Title or heading"),
    "other_column": N_("Not in the column of words"),
    "number": N_("Numbering"),
    "repeat": N_("Repeated"),
    "too_long": N_("Longer than {limit} characters"),
    "not_a_word": N_("Only punctuation"),
    "garbled": N_("Has broken characters"),
}


def column_letter(column: int) -> str:
    """Name a column as a spreadsheet does."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letter(before - 1) if before else "") + ascii_uppercase[last]


def table_label(table: WordTable) -> str:
    ways = {"pairs": _("Word and meaning"), "spaces": _("Split at spaces")}
    return table.name or ways.get(table.form, _("Lines as they are"))


def switch_label(name: str) -> str:
    if name == "homonyms":
        return _("Drop homonym numbers, as in 사과05")
    return _("Drop numbers and dashes before words")


def dropped_by_reason(*readings: Reading) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for reading in readings:
        for reason, texts in filter(itemgetter(1), reading.dropped.items()):
            groups.setdefault(_(_REASONS[reason], limit=limits.WORD_LENGTH), []).extend(texts)
    return groups


def why_empty(reading: Reading) -> HanpanError:
    return (
        MalformedError("list_not_separated")
        if "too_long" in reading.dropped
        else MalformedError("list_empty")
    )
