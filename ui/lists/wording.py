"""What the reader found, in words. The preview and `hanpan words` say the same."""

from collections import defaultdict

from game import limits
from game.errors import HanpanError, MalformedError
from game.word_lists import Reading, Reason
from ui.i18n import _, later

_REASONS: dict[Reason, str] = {
    "heading": later("Title or heading"),
    "other_column": later("Not in the column of words"),
    "number": later("Numbering"),
    "repeat": later("Repeated"),
    "too_long": later("Longer than {limit} characters"),
    "not_a_word": later("Only punctuation"),
    "garbled": later("Has broken characters"),
}
_LONGEST_QUOTE = 40


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def dropped_by_reason(reading: Reading) -> dict[str, list[str]]:
    groups: dict[Reason, list[str]] = defaultdict(list)
    for text, reason in reading.dropped:
        groups[reason].append(text)
    return {_(_REASONS[reason], limit=limits.WORD_LENGTH): texts for reason, texts in groups.items()}


def why_empty(reading: Reading) -> HanpanError:
    is_run_on = any(reason == "too_long" for _text, reason in reading.dropped)
    return MalformedError("list_not_separated") if is_run_on else MalformedError("list_empty")
