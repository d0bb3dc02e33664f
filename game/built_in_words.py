"""The built-in word lists, whose permanent ids keep links short."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WordList:
    by_id: dict[int, str]  # retired words too: an id names its word for ever
    in_use: tuple[str, ...]


def parse_word_list(text: str) -> WordList:
    """Read lines of an id, a word and perhaps "retired"."""
    rows = [line.split() for line in text.splitlines() if line and not line.startswith("#")]
    return WordList(
        by_id={int(row[0]): row[1] for row in rows},
        in_use=tuple(row[1] for row in rows if row[2:] != ["retired"]),
    )
