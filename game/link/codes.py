"""Codes between JSON data and bits. Each holds both directions, so a layout is written down only once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game import limits
from game.link.bits import BitReader, altered, to_bits

Data = dict[str, Any]
_NUMBER_BITS = 32
_LONGEST_LIST = limits.ACTIONS


class UnfitError(Exception):
    """The code has no bits for this value."""


@dataclass(frozen=True)
class Code:
    write: Callable[[Any], str]
    read: Callable[[BitReader], Any]


Field = Code | Callable[[Data], Code]
"""A field's code, or a function that picks it by the fields before it."""


def require_fit(fits: bool) -> None:
    if not fits:
        raise UnfitError


def constant(known: object) -> Code:
    """Code a value that the reader knows already, in no bits."""

    def write(value: object) -> str:
        require_fit(value == known)
        return ""

    return Code(write, lambda _reader: known)


def below(count: int) -> Code:
    """Code 0 to count - 1 in truncated binary: the first values take a bit less, and no pattern is unused."""
    width = count.bit_length() - 1
    short = (2 << width) - count

    def write(value: object) -> str:
        if not (isinstance(value, int) and 0 <= value < count):
            raise UnfitError
        return to_bits(value, width) if value < short else to_bits(value + short, width + 1)

    def read(reader: BitReader) -> int:
        value = reader.take(width)
        return value if value < short else 2 * value + reader.take(1) - short

    return Code(write, read)


def number(order: int) -> Code:
    """Code 0 and upwards in exponential Golomb: the first 2 ** order values take order + 1 bits."""

    def write(value: object) -> str:
        if not (isinstance(value, int) and 0 <= value < (1 << _NUMBER_BITS) - (1 << order)):
            raise UnfitError
        bits = f"{value + (1 << order):b}"
        return "0" * (len(bits) - order - 1) + bits

    def read(reader: BitReader) -> int:
        for width in range(order, _NUMBER_BITS):
            if reader.take(1):
                return (1 << width) + reader.take(width) - (1 << order)
        raise altered()

    return Code(write, read)


def either(*codes: Code) -> Code:
    """Code the index of the first code that fits, then the value in that code."""
    tag = below(len(codes))

    def write(value: object) -> str:
        for index, code in enumerate(codes):
            try:
                bits = code.write(value)
            except UnfitError:
                continue
            return tag.write(index) + bits
        raise UnfitError

    return Code(write, lambda reader: codes[tag.read(reader)].read(reader))


def converted(code: Code, before: Callable[[Any], Any], after: Callable[[Any], Any]) -> Code:
    """Code a value that is converted before writing, and back after reading."""

    def write(value: object) -> str:
        require_fit(value is not None)
        return code.write(before(value))

    return Code(write, lambda reader: after(code.read(reader)))


def choice(*values: object) -> Code:
    indices = {value: index for index, value in enumerate(values)}
    return converted(below(len(values)), indices.get, values.__getitem__)


ABSENT = constant(None)
SMALL = number(0)
FLAG = either(ABSENT, constant(True))


def maybe(code: Code) -> Code:
    return either(ABSENT, code)


def chain(length: Code, item_after: Callable[[Any], Code]) -> Code:
    """Code a list's length, then each item in a code picked by the item before it (None for the first)."""

    def write(items: list[Any] | None) -> str:
        if items is None or len(items) > _LONGEST_LIST:
            raise UnfitError
        pairs = zip([None, *items], items, strict=False)
        return length.write(len(items)) + "".join(item_after(last).write(item) for last, item in pairs)

    def read(reader: BitReader) -> list[Any]:
        count = length.read(reader)
        if count > _LONGEST_LIST:
            raise altered()
        items = [None]
        for _ in range(count):
            items.append(item_after(items[-1]).read(reader))
        return items[1:]

    return Code(write, read)


def many(length: Code, item: Code) -> Code:
    return chain(length, lambda _last: item)


def fields(**layout: Field) -> Code:
    """Code an object's fields in this order. A missing one is None to its code; an unknown one is unfit."""

    def code_of(name: str, known: Data) -> Code:
        field = layout[name]
        return field if isinstance(field, Code) else field(known)

    def write(data: Data | None) -> str:
        if data is None or not data.keys() <= layout.keys():
            raise UnfitError
        return "".join(code_of(name, data).write(data.get(name)) for name in layout)

    def read(reader: BitReader) -> Data:
        data: Data = {}
        for name in layout:
            if (value := code_of(name, data).read(reader)) is not None:
                data[name] = value
        return data

    return Code(write, read)


def in_order(*codes: Code) -> Code:
    """Code a list that has one item for each code."""

    def write(items: list[Any]) -> str:
        require_fit(len(items) == len(codes))
        return "".join(code.write(item) for code, item in zip(codes, items, strict=True))

    return Code(write, lambda reader: [code.read(reader) for code in codes])


def some_of(*values: object) -> Code:
    """Code a list of some of these values, in their order, with one bit for each."""

    def write(items: list[Any]) -> str:
        require_fit(items == [value for value in values if value in items])
        return "".join("1" if value in items else "0" for value in values)

    return Code(write, lambda reader: [value for value in values if reader.take(1)])
