"""Dates in the player's language."""

from datetime import date, datetime, timedelta

from ui.kit.i18n import _
from ui.kit.ports import Clock

_AN_EVENING = timedelta(hours=6)


def today(clock: Clock) -> date:
    return datetime.fromisoformat(clock.now()).date()


def _month_name(day: date) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def format_month(day: date) -> str:
    return _("{month} {year}", month=_month_name(day), year=day.year)


def format_day(day: date) -> str:
    month = _month_name(day)
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year).replace(" ", "\u00a0")


def format_moment(moment: datetime) -> str:
    return f"{format_day(moment)} {moment.hour:02}:{moment.minute:02}"


def is_tonight(moment: str, now: str) -> bool:
    """Whether a stored moment is of this same evening. One that cannot be read is not."""
    try:
        return datetime.fromisoformat(now) - datetime.fromisoformat(moment) <= _AN_EVENING
    except (ValueError, TypeError):
        return False
