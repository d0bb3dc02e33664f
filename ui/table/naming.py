"""The names that players type: filling in the blanks, and saying what is wrong with them."""

import re
from collections.abc import Sequence
from itertools import count

from game.errors import HanpanError, MalformedError
from game.text import fold, parse_name, tidy
from ui.table.explain import explain


def chosen_names(typed: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    """Give each blank its default name, with another number if somebody has typed that name."""
    names = [tidy(name) if fold(name) else default for name, default in zip(typed, defaults, strict=True)]
    in_fields = list(map(fold, typed))
    for seat, default in enumerate(defaults):
        if not in_fields[seat] and fold(default) in in_fields:
            names[seat] = _renumbered(default, set(map(fold, names)))
    return tuple(names)


def _renumbered(name: str, taken: set[str]) -> str:
    found = re.search(r"\d+", name)
    before, number, after = name.partition(found[0]) if found else (f"{name} ", "1", "")
    later_ones = (f"{before}{higher}{after}" for higher in count(int(number) + 1))
    return next(one for one in later_ones if fold(one) not in taken)


def names_problem(names: Sequence[str]) -> str | None:
    try:
        for index, name in enumerate(names):
            if fold(parse_name(name)) in map(fold, names[:index]):
                raise MalformedError("name_taken", name=name)
    except HanpanError as error:
        return explain(error)
    return None
