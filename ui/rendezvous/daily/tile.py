"""Today's mission on the home screen, and the words that name a mission anywhere."""

from datetime import date

import htpy as h
from htpy import Node

from game.missions import Level, MissionId, parse_mission
from ui.context import Context
from ui.kit import routes
from ui.kit.dates import format_day, today
from ui.kit.i18n import N_, _, current_language, ngettext
from ui.kit.page import lazy
from ui.kit.widgets import icon
from ui.rendezvous.daily.diary import Diary
from ui.rendezvous.owl import Look, view_owl
from ui.store.attempts import Result, is_retry
from ui.store.saves import Header

_AGENTS_TO_FIND = 8
_WORDS = {"ko": N_("Korean words"), "en": N_("English words")}
_STATES: dict[Result | None, tuple[str, Look]] = {
    None: (N_("New today"), "sly"),
    "unfinished": (N_("Under way"), "thinking"),
    "won": (N_("Accomplished"), "happy"),
    "lost": (N_("Failed"), "sad"),
    "ended_early": (N_("Called off"), "calm"),
}


def name_mission(mission: MissionId, now: date) -> str:
    """Name a mission by its number. Korean calls a daily mission "today's", which suits no other day's."""
    if mission.day != now:
        return _("Mission #{number}", number=mission.number) if mission.number > 0 else name_by_day(mission)
    # A clock that is far behind gives no number.
    return _("Daily mission #{number}", number=mission.number) if mission.number > 0 else _("Daily mission")


def name_by_day(mission: MissionId) -> str:
    return _("Mission of {day}", day=format_day(mission.day))


def name_save(slot: str, header: Header) -> str | None:
    """Name the mission that a save holds, if it holds one."""
    if not (mission := parse_mission(slot)):
        return None
    is_numbered = header.summary.goal == _AGENTS_TO_FIND and mission.number > 0
    name = _("Mission #{number}", number=mission.number) if is_numbered else name_by_day(mission)
    return _("{mission} (retry)", mission=name) if is_retry(slot) else name


def name_words(language: str) -> str:
    return _(_WORDS[language])


def tell_state(result: Result | None) -> str:
    return _(_STATES[result][0])


def tell_streak(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days)


def view_tile(context: Context | None) -> Node:
    """Draw the tile. The build knows neither the date nor the saves, and leaves those out."""
    if context is None:
        return _view_tile(_("Daily mission"), None, 0, None)
    mission, diary = MissionId(today(context.ports.clock), current_language()), Diary(context)
    title = name_mission(mission, mission.day)
    return _view_tile(title, diary.result(mission), diary.streak(mission.day), mission.level)


@lazy
def _view_tile(title: str, result: Result | None, streak: int, level: Level | None) -> Node:
    about = name_words(current_language()) if result else _("One board, five minutes")
    label = _("A hard one today") if level == "hard" and not result else tell_state(result)
    state = level and h.span(class_=["mission-state", result or "new"])[label]
    return h.div(".daily-tile")[
        h.a(href=routes.DAILY)[
            view_owl(_STATES[result][1], is_bold=True),
            h.span[h.strong[title], h.small[state, " ", tell_streak(streak) if streak else about]],
        ],
        h.a(".button.tool", href=routes.MISSIONS, aria_label=_("Past missions"), title=_("Past missions"))[
            icon("calendar"), h.span(".label")[_("Past missions")]
        ],
    ]
