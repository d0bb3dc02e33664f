"""Long work as a generator, which yields wherever the page may be drawn and take a tap."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]
_ITEMS_IN_A_STEP = 400


def pause(count: int) -> tuple[None, ...]:
    """Yield once in so many items, for `yield from` in a loop over small ones."""
    return () if count % _ITEMS_IN_A_STEP else (None,)


def in_slices(work: Steps[T], steps_in_a_slice: int) -> Steps[T]:
    """Do the same work, but yield only once in so many of its steps."""
    try:
        while True:
            for _step in range(steps_in_a_slice):
                next(work)
            yield
    except StopIteration as end:
        result: T = end.value
        return result
