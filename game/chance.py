"""Chance from a seed. This is frozen: a seed must mean the same deal on every Python, for ever."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: str, label: str) -> tuple[T, ...]:
    """Put the items in the order that the seed gives for this label, top card first."""
    ranked = sorted(enumerate(items), key=lambda pair: sha256(f"{seed}/{label}/{pair[0]}".encode()).digest())
    return tuple(item for _, item in ranked)


def first_seat(seats: int, seed: str) -> int:
    return shuffled(range(seats), seed, "first")[0]
