"""The calendar of missions: how each day went, and the way to play one that was missed."""

from datetime import date, timedelta
from enum import StrEnum, auto
from functools import lru_cache

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.match import Match
from game.missions import FIRST_DAY, MissionId
from game.protocol import TABLE
from game.rendezvous.par import MOST_STARS, score
from ui.context import Context
from ui.kit import routes
from ui.kit.dates import format_day, format_month, today
from ui.kit.i18n import LANGUAGES, _, current_language, ngettext
from ui.kit.messages import Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import choices, icon, listing, plain_page, tool
from ui.rendezvous.daily.diary import Diary, Entry
from ui.rendezvous.daily.tile import name_mission, name_words, tell_state, tell_streak
from ui.rendezvous.owl import view_owl
from ui.store.attempts import Result
from ui.store.saves import parse_save

_DAY = timedelta(days=1)
_WEEK = 7
_REMEMBERED_WINS = 64
_SYMBOLS: dict[Result, str] = {"unfinished": "ellipsis", "won": "check", "lost": "x", "ended_early": "flag"}


class Tap(StrEnum):
    MONTH = auto()
    WORDS = auto()


class Calendar(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._month = today(context.ports.clock).replace(day=1)
        self._language: str | None = None  # of the words; None follows the app's

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.MONTH:
                self._month = date.fromisoformat(msg.arg)
            case Tap.WORDS:
                self._language = msg.arg

    def view(self) -> Page:
        language = self._language or current_language()
        diary, now = Diary(self._context), today(self._context.ports.clock)
        streak = diary.streak(now)
        body = [
            h.div(".streak")[
                view_owl("happy" if streak else "calm", is_bold=True),
                h.div[
                    h.h2[tell_streak(streak) if streak else _("Start a streak today")],
                    h.p(".muted")[_("Finish each day’s mission, won or lost, to keep it going.")],
                ],
            ],
            choices(_("Words"), Tap.WORDS, {code: name_words(code) for code in LANGUAGES}, language),
            h.section(".panel")[self._view_heading(now), self._view_month(diary, language)],
        ]
        return plain_page("document missions", _("Daily missions"), body=body)

    def _view_heading(self, now: date) -> Node:
        before, after = (self._month - _DAY).replace(day=1), _month_after(self._month)
        back, forth = Msg(Tap.MONTH, before.isoformat()), Msg(Tap.MONTH, after.isoformat())
        return h.div(".month")[
            tool(_("Month before"), "chevron-left", back, bare=True, enabled=self._month > FIRST_DAY),
            h.h2(aria_live="polite")[format_month(self._month)],
            tool(_("Month after"), "chevron-right", forth, bare=True, enabled=after <= now),
        ]

    def _view_month(self, diary: Diary, language: str) -> Node:
        days = (self._month + index * _DAY for index in range((_month_after(self._month) - self._month).days))
        return h.div(".days")[
            [h.span(".caption", aria_hidden="true")[name] for name in _("Su Mo Tu We Th Fr Sa").split()],
            [h.span for _blank in range(self._month.isoweekday() % _WEEK)],
            [_view_day(MissionId(day, language), diary, self._context) for day in days],
        ]


def _month_after(first: date) -> date:
    return (first + 31 * _DAY).replace(day=1)


def view_week(context: Context, language: str) -> Node:
    """Draw the streak, the seven days up to today, and the stars that they earned."""
    diary, now = Diary(context), today(context.ports.clock)
    missions = [MissionId(now - ago * _DAY, language) for ago in reversed(range(_WEEK))]
    stars = sum(_stars_of(diary.standing(mission), context) for mission in missions)
    streak = diary.streak(now)
    weeks, days = divmod(streak, _WEEK)
    heading = tell_streak(streak) if streak else _("The last seven days")
    if weeks and not days:
        heading = ngettext("A whole week without a gap!", "{count} whole weeks without a gap!", weeks)
    return [
        h.h3[heading, " ", stars > 0 and h.small[ngettext("{count} star", "{count} stars", stars)]],
        h.div(".days")[[_view_day(mission, diary, context) for mission in missions]],
    ]


def _stars_of(entry: Entry | None, context: Context) -> int:
    return _stars(context.saves.text(entry.slot) or "") if entry and entry.attempt.result == "won" else 0


def _view_day(mission: MissionId, diary: Diary, context: Context) -> Node:
    day, now, entry = mission.day, today(context.ports.clock), diary.standing(mission)
    if not (entry or day == now or FIRST_DAY <= day <= now):
        return h.span(".day.shut")[day.day]
    result = entry.attempt.result if entry else None
    facts = [format_day(day), name_mission(mission, now), tell_state(result)]
    sign: Node = result and icon(_SYMBOLS[result])
    if stars := _stars_of(entry, context):
        facts.append(_("{stars} of {most} stars", stars=stars, most=MOST_STARS))
        sign = [icon("round-star"), stars]
    return h.a(
        class_=["day", result],
        href=routes.play(entry.slot) if entry and entry.is_saved else routes.mission(mission),
        aria_current="date" if day == now else None,
    )[
        h.span(aria_hidden="true")[day.day],
        h.small(aria_hidden="true")[sign],
        h.span(".sr-only")[listing(facts)],
    ]


@lru_cache(_REMEMBERED_WINS)
def _stars(save: str) -> int:
    """Count the stars of a win. One whose save is deleted or damaged has none."""
    try:
        record = parse_save(save).record
        return score(Match.replay(record).view(TABLE).position).stars if record.game == "rendezvous" else 0
    except HanpanError:
        return 0
