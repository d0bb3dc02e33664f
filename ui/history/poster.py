"""A sitting's scoreboard as a picture to send to the chat."""

from collections.abc import Iterator
from itertools import cycle

from ui.history.scoreboard import Prize, Score, Scoreboard
from ui.kit.i18n import _
from ui.kit.picture import Box, Icon, Mask, Picture, Shape, Text
from ui.kit.widgets import listing
from ui.table.contract import load_info
from ui.table.people import called, face_worn

_WIDTH, _MARGIN, _GAP = 1080, 56, 16
_INNER = _WIDTH - 2 * _MARGIN
_HEAD, _ROW, _PRIZE, _FOOT = 250, 116, 210, 110  # heights
_PRIZES_IN_A_ROW = 2
_MOST_ROWS, _MOST_WINS_DRAWN = 16, 6
_EAVE = (("jade", 132), ("paper", 12), ("red", 66), ("gold", 18), ("blue", 84), ("paper", 12))


def poster(board: Scoreboard, title: str, caption: str, site: str) -> Picture:
    shapes: list[Shape] = [*_eave(), *_head(title, caption)]
    top = _HEAD
    for score in board.scores[:_MOST_ROWS]:
        shapes += _row(score, top)
        top += _ROW + _GAP
    top += _GAP
    for first in range(0, len(board.prizes), _PRIZES_IN_A_ROW):
        prizes = board.prizes[first : first + _PRIZES_IN_A_ROW]
        width = (_INNER + _GAP) / len(prizes) - _GAP
        for place, prize in enumerate(prizes):
            shapes += _prize(prize, _MARGIN + place * (width + _GAP), top, width)
        top += _PRIZE + _GAP
    address = site.partition("://")[2].removesuffix("/")
    foot = Text(
        f"{_('Hanpan')} · {address}", _WIDTH / 2, top + _FOOT * 0.4, 30, _INNER, "muted", align="center"
    )
    return Picture(_WIDTH, top + _FOOT, (Box(0, 0, _WIDTH, top + _FOOT, "night"), *shapes, foot))


def _eave() -> Iterator[Shape]:
    left, stripes = 0, cycle(_EAVE)
    while left < _WIDTH:
        colour, width = next(stripes)
        yield Box(left, 0, width, 18, colour)
        left += width


def _head(title: str, caption: str) -> Iterator[Shape]:
    yield Box(_MARGIN, 66, 108, 144, "red", 18)
    for syllable, middle in (("한", 112), ("판", 170)):
        yield Text(syllable, _MARGIN + 54, middle, 56, 90, font="display", align="center")
    yield Text(title, _MARGIN + 144, 116, 68, _INNER - 144, font="display")
    yield Text(caption, _MARGIN + 146, 186, 32, _INNER - 146, "muted")


def _row(score: Score, top: float) -> Iterator[Shape]:
    middle, right = top + _ROW / 2, _WIDTH - _MARGIN - 32
    is_top = score.place == 1 and bool(score.wins)
    ink, faint, sign = ("ink", "faded-ink", "ink") if is_top else ("paper", "muted", "gold")
    yield Box(_MARGIN, top, _INNER, _ROW, "gold" if is_top else "raised", 24)
    yield Text(str(score.place), _MARGIN + 52, middle, 48, 64, ink, "display", "center")
    yield Mask(face_worn(score.person), _MARGIN + 148, middle, 92)
    drawn = score.wins[:_MOST_WINS_DRAWN]
    yield Text(called(score.person), _MARGIN + 216, middle, 46, 550 - 42 * len(drawn), ink, "bold")
    for place, game in enumerate(drawn):
        yield Icon(load_info(game).symbol, right - 170 - 42 * place, middle, 42, sign)
    yield Text(str(len(score.wins)), right - 76, middle, 60, 64, ink, "display", "right")
    yield Text(f"/ {score.games}", right - 64, middle + 8, 32, 72, faint)


def _prize(prize: Prize, left: float, top: float, width: float) -> Iterator[Shape]:
    yield Box(left, top, width, _PRIZE, "paper", 24)
    yield Icon(prize.award.symbol, left + 54, top + 46, 44, "red")
    yield Text(_(prize.award.title), left + 90, top + 48, 36, width - 114, "red", "display")
    names = left + 32
    for person in prize.people:
        yield Mask(face_worn(person), names + 28, top + 112, 56)
        names += 64
    yield Text(
        listing(map(called, prize.people)), names + 4, top + 112, 38, left + width - names - 28, "ink", "bold"
    )
    yield Text(prize.deed, left + 32, top + 172, 30, width - 60, "faded-ink")
