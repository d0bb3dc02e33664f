"""The messages of a game of Four Towers."""

from enum import StrEnum, auto


class PlayTap(StrEnum):
    MET = auto()
    ROLE = auto()
    HOLD_ROLE = auto()
    BELIEFS = auto()
    DECLINE = auto()


class CardTap(StrEnum):
    """Choosing and playing a card."""

    PICK = auto()
    TARGET = auto()
    OPTION = auto()
    FORCE = auto()
    SNATCH = auto()
    PLAY = auto()


class PublicTap(StrEnum):
    """On the table that everyone sees."""

    SEAT = auto()
    PEEK = auto()
    MY_TURN = auto()
    LET_IT_HAPPEN = auto()
    TAKE_BACK = auto()


class SeatTap(StrEnum):
    """Looking into a seat."""

    DEEDS = auto()
    BETS = auto()
