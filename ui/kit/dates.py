"""Dates in the player's language."""

from datetime import date, datetime

from ui.kit.i18n import _


def format_day(day: date) -> str:
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year).replace(" ", "\u00a0")


def format_moment(moment: datetime) -> str:
    return f"{format_day(moment)} {moment.hour:02}:{moment.minute:02}"
