"""A mission's result, on the screen and as a message. Neither names a word, a clue or a place."""

from datetime import timedelta
from typing import Literal

import htpy as h
from htpy import Node

from game.missions import MissionId
from game.rendezvous.model import BLACK_AGENT
from game.rendezvous.par import MOST_STARS, score
from game.rendezvous.view import Position, RendezvousView
from ui.kit import routes
from ui.kit.dates import format_day, today
from ui.kit.i18n import N_, _
from ui.kit.messages import Msg
from ui.kit.widgets import button, icon, link_button, listing
from ui.rendezvous import INFO
from ui.rendezvous.daily import titles
from ui.rendezvous.daily.calendar import view_week
from ui.rendezvous.daily.diary import Diary
from ui.rendezvous.daily.tile import tell_streak
from ui.rendezvous.narration import headline
from ui.rendezvous.ranks import tell_score
from ui.rendezvous.taps import ExtraTap
from ui.table.menu import view_replay_button
from ui.table.table import Table

Mark = Literal["agent", "miss", "black"]
_SQUARES: dict[Mark, str] = {"agent": "🟩", "miss": "⬜", "black": "💀"}
_SYMBOLS: dict[Mark, str] = {"agent": "spy", "miss": "x", "black": "cowled"}
_NAMES: dict[Mark, str] = {"agent": N_("agent"), "miss": N_("miss"), "black": N_("black agent")}


def _grid(position: Position) -> list[list[Mark]]:
    """Mark each guess, in a row for each clue."""

    def mark(board: int, card: int) -> Mark:
        if card in position.boards[board].found:
            return "agent"
        return "black" if (position.keys[board] or "")[card] == BLACK_AGENT else "miss"

    return [[mark(turn.giver, card) for card in turn.guesses] for turn in position.turns if turn.guesses]


def _message(table: Table) -> str:
    view: RendezvousView = table.view
    position = view.position
    if view.result and view.result.winners:
        won = score(position)
        outcome = f"{'★' * won.stars}{'☆' * (MOST_STARS - won.stars)} {tell_score(won)}"
    else:
        outcome = f"{headline(view)} · {INFO.progress(position.agents_found, position.agents_in_all)}"
    lines = [f"[{INFO.title()}] {titles.title(table)}", outcome]
    lines += ["".join(_SQUARES[mark] for mark in row) for row in _grid(position)]
    if (streak := Diary(table.context).streak(today(table.context.ports.clock))) > 1:
        lines.append(f"🔥 {tell_streak(streak)}")
    return "\n".join(lines)


def offer_result(table: Table) -> None:
    from ui.sharing.offer import LinkSheet, Wording

    context, mission = table.context, titles.mission_at(table)
    if mission and table.view.position.is_mission:
        address, advice = (
            routes.mission(mission),
            _("It gives nothing away, and its link opens this same mission."),
        )
    else:
        address, advice = routes.DAILY, _("It gives nothing away, and its link opens the day’s mission.")
    wording = Wording(_("Share your result"), advice, _message(table))
    context.overlay.open(LinkSheet(context, wording, context.ports.address.site() + address))


def view_card(table: Table) -> Node:
    """Draw the grid and, for this device's own mission, the week around it."""
    rows = [
        h.li[
            h.span(role="img", aria_label=listing(_(_NAMES[mark]) for mark in row))[
                [icon(_SYMBOLS[mark]) for mark in row]
            ]
        ]
        for row in _grid(table.view.position)
    ]
    mission = titles.mission_at(table)
    onward = h.div(".wrap")[
        link_button(_("Past missions"), routes.MISSIONS, "calendar"),
        link_button(_("Give clues yourself"), routes.start_alone(table.game), "pencil"),
    ]
    return h.section(".panel.mission-card", aria_label=_("Result"))[
        h.div[view_week(table.context, mission.language)] if mission else None,
        h.ol(".marks")[rows],
        onward if mission else None,
    ]


def view_actions(table: Table) -> Node:
    """Draw the ending's buttons for this device's own mission. Any other match gets none."""
    mission = titles.mission_at(table)
    if not (mission and table.slot):
        return None
    now = today(table.context.ports.clock)
    current = MissionId(now, mission.language)
    is_current_open = Diary(table.context).result(current) in (None, "unfinished") and current != mission
    # A date stays true on a screen that is left open past midnight, as "tomorrow" would not.
    note = None if is_current_open else _("Next mission: {day}", day=format_day(now + timedelta(days=1)))
    share = Msg(ExtraTap.DAILY_RESULT)
    return [
        button(
            _("Share your result"), share, kind="main", note=note, symbol="share-2", enabled=table.is_ready
        ),
        view_replay_button(table.slot),
        is_current_open and link_button(_("Today’s mission"), routes.mission(current), "arrow-right"),
    ]
