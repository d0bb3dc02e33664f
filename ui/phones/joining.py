"""The screen at a pairing link."""

from typing import Any

from game.errors import MalformedError
from game.link import PairingLink
from ui.context import Context
from ui.page import Screen


def joining_screen(_link: PairingLink) -> Screen[Any, Context]:
    raise MalformedError("newer_format")
