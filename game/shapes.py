"""Between untrusted JSON and frozen dataclasses, guided by their type hints.

The general-purpose libraries coerce (4.7 becomes 4, "false" becomes True) and are slow to import.
"""

# ruff: noqa: ANN401 - type hints are this module's data, and have no better type than Any

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, TypeVar, Union, cast, get_args, get_origin

from game import limits
from game.errors import MalformedError

T = TypeVar("T")
Reader = Callable[[Any, str], Any]

# The closing quote is optional, so that an unclosed string is scanned once and not from every quote in it.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_NAMES = {int: "integer", str: "string", bool: "boolean", list: "array", dict: "object"}


def parse_json(text: str, limit: int = limits.RECORD_BYTES) -> object:
    """Parse JSON of bounded size and depth. Deep nesting would kill Pyodide with no exception to catch."""
    if len(text) > limit or len(text.encode(errors="replace")) > limit:
        raise MalformedError("too_large", limit=limit)
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > limits.NESTING:
            raise MalformedError("too_deep", limit=limits.NESTING)
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except ValueError:
        raise MalformedError("not_json") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def format_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def to_data(value: object) -> Any:
    """Make plain JSON data. A field at its default is left out, so a new one changes no old output."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    if isinstance(value, dict):
        return {key: to_data(item) for key, item in value.items()}
    if is_dataclass(value):
        defaults = _defaults(cast("Any", type(value)))
        return {
            name: to_data(item) for name, default in defaults if (item := getattr(value, name)) != default
        }
    return value


@cache
def _defaults(cls: Any) -> list[tuple[str, object]]:
    return [(field.name, _default(field)) for field in fields(cls)]


def _default(field: Field[object]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def from_data(shape: type[T], data: object, where: str = "") -> T:
    """Read data as exactly this shape, or raise MalformedError with the path of the first misfit."""
    return cast("T", _reader(cast("Any", shape))(data, where))


def parse_or_none(shape: type[T], text: str | None) -> T | None:
    """Read JSON text as this shape, or give None if it is absent or anything else."""
    try:
        return from_data(shape, parse_json(text)) if text else None
    except MalformedError:
        return None


@cache
def _reader(shape: Any) -> Reader:
    origin, args = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda data, _where: data
    if origin is Literal:
        return lambda data, where: _read_choice(args, data, where)
    if origin in (Union, UnionType):
        (read,) = (_reader(arg) for arg in args if arg is not NoneType)
        return lambda data, where: None if data is None else read(data, where)
    if origin is tuple:
        read_item = _reader(args[0])
        return lambda data, where: tuple(
            read_item(item, f"{where}[{index}]") for index, item in enumerate(_expect(list, data, where))
        )
    if origin is Mapping:
        read_key, read_value = map(_reader, args)
        return lambda data, where: {
            read_key(key, _child(where, key)): read_value(item, _child(where, key))
            for key, item in _expect(dict, data, where).items()
        }
    if is_dataclass(origin or shape):
        return _dataclass_reader(origin or shape, args)
    return lambda data, where: _expect(shape, data, where)


def _dataclass_reader(cls: Any, args: tuple[Any, ...]) -> Reader:
    bound = dict(zip(getattr(cls, "__parameters__", ()), args, strict=True))
    readers = {field.name: _reader(_substitute(field.type, bound)) for field in fields(cls)}
    required = [field.name for field in fields(cls) if _default(field) is MISSING]

    def read(data: object, where: str) -> object:
        given = _expect(dict, data, where)
        for name in required:
            if name not in given:
                raise MalformedError("missing_field", where=_child(where, name))
        for name in given:
            if name not in readers:
                raise MalformedError("unknown_field", where=_child(where, name))
        return cls(**{name: readers[name](item, _child(where, name)) for name, item in given.items()})

    return read


def _substitute(shape: Any, bound: Mapping[Any, Any]) -> Any:
    if isinstance(shape, TypeVar):
        return bound[shape]
    parameters = getattr(shape, "__parameters__", ())
    return shape[tuple(bound[parameter] for parameter in parameters)] if parameters else shape


def _read_choice(choices: tuple[object, ...], data: object, where: str) -> object:
    if not any(type(data) is type(choice) and data == choice for choice in choices):
        raise MalformedError("unknown_value", where=where, choices=", ".join(map(str, choices)))
    return data


def _expect(kind: type[T], data: object, where: str) -> T:
    if type(data) is not kind:
        raise MalformedError("wrong_type", where=where or "JSON", expected=_JSON_NAMES[kind])
    if isinstance(data, str) and _SURROGATE.search(data):
        raise MalformedError("broken_text", where=where)
    return data


def _child(where: str, name: str) -> str:
    printable = _SURROGATE.sub("?", name[: limits.WORD_LENGTH])
    return f"{where}.{printable}" if where else printable
