"""Lines of JSON from other people's files."""

from dataclasses import fields, is_dataclass
from typing import TypeVar

from game.shapes import from_data, parse_json

T = TypeVar("T")


def parse_row(shape: type[T], line: str) -> T:
    """Read a line as this shape, ignoring other fields that a data set has. Raises MalformedError."""
    assert is_dataclass(shape)
    names = {field.name for field in fields(shape)}
    row = from_data(dict, parse_json(line), "line")
    return from_data(shape, {name: value for name, value in row.items() if name in names}, "line")
