"""Between untrusted JSON and frozen dataclasses, guided by their type hints.

The general-purpose libraries coerce (4.7 becomes 4, "false" becomes True) and are slow to import.
"""

# ruff: noqa: ANN401 - type hints are this module's data, and have no better type than Any

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache, partial, reduce
from itertools import accumulate, repeat
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, TypeVar, Union, cast, get_args, get_origin

from game import limits
from game.errors import MalformedError

T = TypeVar("T")
Reader = Callable[[Any], Any]

# The closing quote is optional, so that an unclosed string is scanned once and not from every quote in it.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_PLAIN = {str, int, bool, NoneType}
_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_NAMES = {int: "integer", str: "string", bool: "boolean", list: "array", dict: "object"}


def parse_json(text: str, limit: int = limits.RECORD_BYTES) -> object:
    """Parse JSON of bounded size and depth. Deep nesting would kill Pyodide with no exception to catch."""
    if len(text) > limit or len(text.encode(errors="replace")) > limit:
        raise MalformedError("too_large", limit=limit)
    steps = map(_DEPTH_STEPS.get, _STRING_OR_BRACKET.findall(text), repeat(0))
    if max(accumulate(steps), default=0) > limits.NESTING:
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
    if (defaults := _defaults(cast("Any", type(value)))) is not None:
        return {
            name: item if type(item) in _PLAIN else to_data(item)
            for name, default in defaults
            if (item := getattr(value, name)) != default
        }
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _PLAIN else to_data(item) for item in value]
    if isinstance(value, dict):
        return {key: to_data(item) for key, item in value.items()}
    return value


@cache
def _defaults(cls: Any) -> list[tuple[str, object]] | None:
    return [(field.name, _default(field)) for field in fields(cls)] if is_dataclass(cls) else None


def _default(field: Field[object]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


class _MisfitError(Exception):
    """Data does not fit its shape. The path is filled in on the way out, so that sound data pays nothing."""

    def __init__(self, code: str, *path: str | int, **details: str) -> None:
        self.code, self.path, self.details = code, [*path], details


def from_data(shape: type[T], data: object, where: str = "") -> T:
    """Read data as exactly this shape, or raise MalformedError with the path of the first misfit."""
    try:
        return cast("T", _reader(cast("Any", shape))(data))
    except _MisfitError as misfit:
        where = reduce(_step_into, reversed(misfit.path), where)
        raise MalformedError(misfit.code, where=where or "JSON", **misfit.details) from None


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
        return lambda data: data
    if origin is Literal:
        return partial(_read_choice, args)
    if origin in (Union, UnionType):
        (read,) = (_reader(arg) for arg in args if arg is not NoneType)
        return lambda data: None if data is None else read(data)
    if origin is tuple:
        return partial(_read_items, _reader(args[0]))
    if origin is Mapping:
        return partial(_read_entries, *map(_reader, args))
    if is_dataclass(origin or shape):
        return _dataclass_reader(origin or shape, args)
    return partial(_expect, shape)


def _read_items(read: Reader, data: object) -> tuple[object, ...]:
    given, items = _expect(list, data), []
    try:
        for item in given:
            items.append(read(item))  # noqa: PERF401 - the count so far names a misfit
    except _MisfitError as misfit:
        misfit.path.append(len(items))
        raise
    return tuple(items)


def _read_entries(read_key: Reader, read_value: Reader, data: object) -> dict[object, object]:
    given, entries = _expect(dict, data), {}
    try:
        for name, item in given.items():
            key = read_key(name)
            entries[key] = read_value(item)
    except _MisfitError as misfit:
        misfit.path.append(name)
        raise
    return entries


def _dataclass_reader(cls: Any, args: tuple[Any, ...]) -> Reader:
    bound = dict(zip(getattr(cls, "__parameters__", ()), args, strict=True))
    readers = {field.name: _reader(_substitute(field.type, bound)) for field in fields(cls)}
    required = [field.name for field in fields(cls) if _default(field) is MISSING]

    def read(data: object) -> object:
        given, values = _expect(dict, data), {}
        for name in required:
            if name not in given:
                raise _MisfitError("missing_field", name)
        for name in given:
            if name not in readers:
                raise _MisfitError("unknown_field", name)
        try:
            for name, item in given.items():
                values[name] = readers[name](item)
        except _MisfitError as misfit:
            misfit.path.append(name)
            raise
        return cls(**values)

    return read


def _substitute(shape: Any, bound: Mapping[Any, Any]) -> Any:
    if isinstance(shape, TypeVar):
        return bound[shape]
    parameters = getattr(shape, "__parameters__", ())
    return shape[tuple(bound[parameter] for parameter in parameters)] if parameters else shape


def _read_choice(choices: tuple[object, ...], data: object) -> object:
    if data not in choices or type(data) is not type(choices[choices.index(data)]):  # as True equals 1
        raise _MisfitError("unknown_value", choices=", ".join(map(str, choices)))
    return data


def _expect(kind: type[T], data: object) -> T:
    if type(data) is not kind:
        raise _MisfitError("wrong_type", expected=_JSON_NAMES[kind])
    if isinstance(data, str) and not data.isascii() and _SURROGATE.search(data):
        raise _MisfitError("broken_text")
    return data


def _step_into(where: str, step: str | int) -> str:
    if isinstance(step, int):
        return f"{where}[{step}]"
    printable = _SURROGATE.sub("?", step[: limits.WORD_LENGTH])
    return f"{where}.{printable}" if where else printable
