"""The middle of the table: the towers, and what is happening now."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.towers.model import TOWERS, Call, Event
from game.towers.story.chronicle import TURN_OPENERS, last_turn
from game.towers.view import TowersView
from ui.kit.grammar import Reader
from ui.kit.i18n import N_, _
from ui.kit.widgets import listing
from ui.table.log import view_line
from ui.table.names import name_of, who
from ui.table.table import Table
from ui.towers.narration import life_paid, overtime_reason, sentence
from ui.towers.pieces import tower_effects, view_towers
from ui.towers.scenes import view_scene
from ui.towers.stakes import (
    hunter_who_may_win,
    is_overtime,
    may_win_by_snatch,
    towers_at_stake,
    wins_for_siege,
)
from ui.towers.terms import GEAR, ROLES, gear_in_force

_RECENT_LINES = 3
_NEWS = (
    "fall",
    "tower",
    "hit",
    "theft",
    "cancel",
    "defend",
    "uncover",
    "supplies",
    "gear",
    *TURN_OPENERS,
)  # the biggest first
_BIG_NEWS = ("fall", "tower")
# What somebody else is doing, and what the reader is.
_CALLS = {
    "siege": (N_("{name} besieges tower {number}!"), N_("You besiege tower {number}!")),
    "towers": (N_("{name} besieges {count} towers at once!"), N_("You besiege {count} towers at once!")),
    "snatch": (N_("{name} grabs at {target}’s {gear}!"), N_("You grab at {target}’s {gear}!")),
    "attack": (
        N_("{name} attacks {target} for {damage}\u00a0damage!"),
        N_("You attack {target} for {damage}\u00a0damage!"),
    ),
    "reflect": (
        N_("{name} reflects {damage}\u00a0damage back at {target}!"),
        N_("You reflect {damage}\u00a0damage back at {target}!"),
    ),
}


def call_heading(view: TowersView, call: Call) -> str:
    source, target = who(view, call.source), who(view, call.target)
    count = len(towers_at_stake(view.position, call.strength))
    if call.target is None:
        theirs, own = _CALLS["siege" if count == 1 else "towers"]
    else:
        theirs, own = _CALLS["snatch" if call.prize else "reflect" if call.reflected else "attack"]
    told = _(
        own if isinstance(source, Reader) else theirs,
        name=source,
        target=target,
        damage=call.strength,
        number=view.position.fallen + 1,
        count=count,
        gear=GEAR[call.prize].name if call.prize else "",
    )
    return told + " " + _("It takes two answers.") if call.dodges else told


def _first_answer(view: TowersView) -> Event | None:
    """Find the card that was played against the open call, and was not enough to stop it."""
    last = next((event for event in reversed(view.events) if event.kind not in ("pass", "reshuffle")), None)
    return last if last and last.kind in ("resist", "dodge") else None


def has_begun_answer(view: TowersView, seat: int | None = None) -> bool:
    """Tell whether this seat, or anybody, has played the first of two cards that the open call takes."""
    answer = _first_answer(view)
    return answer is not None and seat in (None, answer.seat)


def why_asked_again(view: TowersView) -> str | None:
    if (answer := _first_answer(view)) is None:
        return None
    return _("{name} answered, but it takes more. Everyone is asked again.", name=who(view, answer.seat))


def view_call(view: TowersView, call: Call) -> Node:
    """Say the latest thing that shaped a call, and then what is at stake and what it takes to stop it."""
    plots = next((sentence(event, view) for event in last_turn(view) if event.kind == "uncover"), None)
    cause = why_asked_again(view) or plots or life_paid(view)
    terms: Node
    if call.target is None and wins_for_siege(view.position, call.strength):
        terms = [h.strong(".decisive")[_("Unanswered, Siege wins!")], " ", siege_terms(view, call)]
    elif call.target is None:
        terms = [siege_terms(view, call), " ", _siege_stakes(view, call)]
    elif may_win_by_snatch(view.position, call):
        terms = h.strong(".decisive")[_("That would make all four kinds of gear: a win, for the Assassin.")]
    elif hunter := hunter_who_may_win(view.position, call):
        terms = h.strong(".decisive")[_("This blow could be a win for the {role}.", role=ROLES[hunter].name)]
    else:
        terms = _("May answer: {names}", names=listing(who(view, seat) for seat in call.waiting))
    return [cause and h.p(".cause")[cause], h.p[terms]]


def siege_terms(view: TowersView, call: Call) -> str:
    """Say how many siege cards it takes to save a tower."""
    at_stake = len(towers_at_stake(view.position, call.strength))
    if call.strength > at_stake:
        return _(
            "It takes {count} siege cards, from anyone, to save a tower.", count=call.strength - at_stake + 1
        )
    if at_stake > 1:
        return _("Each siege card saves one tower.")
    return _("One more siege card cancels it.") if has_begun_answer(view) else _("One siege card cancels it.")


def _siege_stakes(view: TowersView, call: Call) -> str:
    at_stake = towers_at_stake(view.position, call.strength)
    effects = tower_effects(view.position, at_stake)
    if len(at_stake) == 1:
        return _("If it falls: {effects}.", effects=effects)
    return _("If they fall: {effects}.", effects=effects)


def _news(view: TowersView) -> Event | None:
    """Find the one thing that came of the last turn, or the card that an open call is about."""
    if view.position.call:
        opening = ("attack", "reflect", "siege", "uncover", "resist", "dodge")
        return next((event for event in reversed(view.events) if event.kind in opening), None)
    told = [event for event in reversed(last_turn(view)) if event.kind in _NEWS]
    return min(told, key=lambda event: _NEWS.index(event.kind), default=None)


def _view_news(news: Event, view: TowersView) -> Node:
    text, detail = sentence(news, view), None
    fallen = [event.number or 1 for event in last_turn(view) if event.kind == "tower"]
    if len(fallen) > 1:
        effects = tower_effects(view.position, fallen)
        text = _(
            "{name} brought down {count} towers! {effects}.",
            name=who(view, news.seat),
            count=len(fallen),
            effects=effects,
        )
    elif news.kind == "gear":
        detail = gear_in_force(view.position.rules)[news.gear[0]].text()
    if paid := life_paid(view):
        text = f"{paid} {text}"
    return h.p(class_=["news", {"big": news.kind in _BIG_NEWS}])[text, detail and h.small[detail]]


def view_stage(view: TowersView, turn_text: str | None, button: Node, *, is_sent: bool = False) -> Node:
    """Draw what has just happened, and whose move it is."""
    position, call, news = view.position, view.position.call, _news(view)
    if call:
        heading, text, above = call_heading(view, call), view_call(view, call), None
    else:
        own = _("Your move has been sent") if is_sent else _("Your turn")
        heading = own if position.turn == view.seat else _("{name}’s turn", name=name_of(view, position.turn))
        text = turn_text and h.p[turn_text]
        above = _view_news(news, view) if news else None
    return [
        view_scene(news, view) if news else None,
        h.div(".stage-text")[above, h.h2(tabindex=-1, data_focus=True)[heading], text, button],
    ]


def _are_supplies_next(view: TowersView) -> bool:
    position = view.position
    is_due = position.rules.brings_supplies(position.round + 1)
    return is_due and bool(position.gear_in_deck) and not (view.result or position.call)


def view_arena(view: TowersView, seats: Sequence[Node], stage: Node, aside: Node = None) -> Node:
    position, call = view.position, view.position.call
    near = (len(seats) + 1) // 2
    is_going_on = is_overtime(position) and not view.result
    return h.div(class_=["ring", f"seats-{len(seats)}", {"over": bool(view.result)}])[
        h.div(".bank")[seats[:near]],
        h.div(".bank")[seats[near:]],
        h.div(".middle")[
            aside,
            view_towers(position, besieged=call is not None and call.target is None),
            is_going_on and h.p(".overtime")[overtime_reason(by_time=position.fallen < TOWERS)],
            _are_supplies_next(view) and h.p(".forecast")[_("Supplies next round: gear for everyone.")],
            h.div("#stage.stage")[stage],
        ],
    ]


def view_recent(table: Table, most: int = _RECENT_LINES) -> Node:
    """Draw the last lines of the log, the latest first."""
    lines = table.log(most)
    return h.ol(".recent", aria_label=_("Log"), reversed=True)[map(view_line, reversed(lines))]
