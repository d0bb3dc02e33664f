"""The messages of a game of Rendezvous."""

from enum import StrEnum, auto


class TurnTap(StrEnum):
    """The taps that lead from one player's screen to the next."""

    NEXT = auto()
    MY_KEY = auto()
    TAKE_BACK = auto()


class ExtraTap(StrEnum):
    TURN_ROUND = auto()
    DAILY_RESULT = auto()
    AFTERTHOUGHTS = auto()
    KEY_TO_PHONE = auto()


class BoardTap(StrEnum):
    BOARD = auto()
    CARD = auto()


class GuessTap(StrEnum):
    GUESS = auto()
    PASS = auto()
    END_RECAP = auto()


class GiveTap(StrEnum):
    PLACE = auto()
    WORD = auto()
    SPELLING = auto()
    COUNT = auto()
    ENTER = auto()
    CLUE = auto()
