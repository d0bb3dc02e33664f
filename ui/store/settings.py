"""What the device remembers between games."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import Any, Literal, TypeVar

from game.errors import MalformedError
from game.shapes import from_data, parse_or_none, to_data
from ui.store.safe_storage import SafeStorage

T = TypeVar("T")
Speed = Literal["slow", "normal", "fast"]

SETTINGS_NAME = "settings"


@dataclass(frozen=True)
class Settings:
    version: Literal[1]
    language: Literal["ko", "en"] | None = None  # None follows the browser; the loader reads this too
    speed: Speed = "normal"
    sound: bool = True  # and vibration
    banter: bool = True  # bots talk
    was_welcomed: bool = False  # with the offer of the lessons; the loader reads this too
    setups: Mapping[str, Any] = field(default_factory=dict)  # by game, in a shape of the game's own

    def setup_of(self, game: str, shape: type[T]) -> T:
        try:
            return from_data(shape, self.setups.get(game, {}))
        except MalformedError:
            return shape()

    def with_setup(self, game: str, setup: object) -> "Settings":
        return replace(self, setups={**self.setups, game: to_data(setup)})


@lru_cache(maxsize=1)  # they are read at most taps, and seldom change
def parse_settings(text: str | None) -> Settings | None:
    return parse_or_none(Settings, text)


def read_settings(storage: SafeStorage) -> Settings:
    return parse_settings(storage.read(SETTINGS_NAME)) or Settings(version=1)


def fill_in_settings(storage: SafeStorage, theirs: Settings) -> None:
    """Take from a backup whatever the player has not changed here."""
    ours, fresh = read_settings(storage), Settings(version=1)
    chosen = {
        one.name: getattr(ours, one.name)
        for one in fields(ours)
        if getattr(ours, one.name) != getattr(fresh, one.name)
    }
    write_settings(storage, replace(replace(theirs, **chosen), setups={**theirs.setups, **ours.setups}))


def write_settings(storage: SafeStorage, settings: Settings) -> None:
    if not parse_settings(storage.read(SETTINGS_NAME)):
        storage.set_aside(SETTINGS_NAME)
    storage.write_data(SETTINGS_NAME, settings)
