"""The messages that a game's screens may send to the table that they are on."""

from enum import StrEnum, auto


class BarTap(StrEnum):
    LOG = auto()
    MENU = auto()


class PaceTap(StrEnum):
    """The taps that hurry a bot which has the move."""

    HURRY = auto()
    SKIP = auto()


class ShareTap(StrEnum):
    SHARE = auto()


class RematchTap(StrEnum):
    REMATCH = auto()


class RoomTap(StrEnum):
    """The tap that shows who plays on which device, and lets phones in."""

    PHONES = auto()


class CoverTap(StrEnum):
    """A cover's two buttons. The game handles them, as it knows what lies behind."""

    LOOK = auto()
    HIDE = auto()
