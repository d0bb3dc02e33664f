"""Events as sentences and as effects. All of it holds for any hidden position."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from game.towers.model import Card, Event, EventKind
from game.towers.view import TowersView
from ui.kit.i18n import N_, _
from ui.kit.page import Cue, Effect, lazy
from ui.kit.widgets import icon, listing
from ui.table.log import Heading
from ui.table.names import name_of
from ui.towers.pieces import lives_label, towers_in_force
from ui.towers.seats import seat_id
from ui.towers.terms import CARDS, GEAR, ROLES, TOWERS

_SENTENCES: dict[EventKind, str] = {
    "attack": N_("{name} attacked {target} for {number} damage."),
    "siege": N_("{name} besieged tower {number}."),
    "double_siege": N_("{name} played two siege cards, which cancel each other."),
    "idle": N_("{name} played {card}, and nothing happened."),
    "heal": N_("{name} played {card} with a shirt, and regained {lives}."),
    "equip": N_("{name} played Equip."),
    "gear": N_("{name} took the {gear}."),
    "defend": N_("{name} defended {target}."),
    "reflect": N_("{name} reflected the attack back at {target}."),
    "resist": N_("{name} answered the siege. It takes one more card to cancel."),
    "dodge": N_("{name} played {card}, but the shoes slipped past it. It takes one more answer."),
    "loot": N_("{name} took {target}’s gear: {gear}."),
    "supplies": N_("Supplies arrived: a gear card for everyone."),
    "cancel": N_("{name} cancelled {target}’s siege."),
    "hit": N_("{name} hit {target}, who lost {lives}."),
    "fall": N_("{name} knocked out {target} ({role})."),
    "tower": N_("Tower {number} fell."),
    "unmask": N_("{name} is shown to be a {role} player."),
    "reshuffle": N_("The discards were shuffled into a new deck."),
    "round": N_("Round {number} began."),
}
_VERDICTS = {
    "towers_fell": N_("{name} brought down the fourth tower."),
    "towers_held": N_("A tower still stood when round {rounds} ended."),
    "collection": N_("The Assassin held all four kinds of gear."),
    "survivor": N_("No other position was left alive."),
    "draw": N_("Round 30 ended with no winner."),
    "ended_early": N_("The game was ended early. Nobody wins."),
}


def narrate(event: Event, view: TowersView) -> str | None:
    if event.kind == "pass":
        return None
    if event.kind == "overtime":
        return overtime_reason(by_time=event.role == "guard")
    gear = listing(GEAR[kind].name for kind in event.gear)
    sentence = _(
        _sentence(event, view),
        name=name_of(view, event.seat),
        target=name_of(view, event.target),
        number=event.number or 0,
        lives=lives_label(event.number or 1),
        card=CARDS[event.card].name if event.card else "",
        role=ROLES[event.role].name if event.role else "",
        gear=gear,
    )
    if event.kind == "tower" and event.number and event.number < len(TOWERS):
        return f"{sentence} {towers_in_force(view.position)[event.number - 1].text()}"
    if event.is_forced and event.card:
        sentence += " " + _("It was forced with {card}, for 1 life.", card=CARDS[event.card].name)
    if gear and event.kind in ("attack", "siege"):
        return sentence + " " + _("Gear used: {gear}.", gear=gear)
    return Heading(sentence) if event.kind == "round" else sentence


def _sentence(event: Event, view: TowersView) -> str:
    is_one_of_two_towers = view.position.rules.strong_gear and event.number != len(TOWERS)
    if event.kind == "defend" and event.seat == event.target:
        return N_("{name} stopped the attack.")
    if event.kind == "siege" and event.gear and is_one_of_two_towers:
        return N_("{name} besieged two towers.")
    if event.kind == "resist" and is_one_of_two_towers:
        return N_("{name} saved one tower. It takes another card to save the other.")
    return _SENTENCES[event.kind]


def overtime_reason(*, by_time: bool) -> str:
    if by_time:
        return _("Overtime: no Guard is alive to claim the towers, so play goes on.")
    return _("Overtime: no Siege player is alive to claim the ruins, so play goes on.")


def _last(kind: EventKind, view: TowersView) -> Event | None:
    return next((event for event in reversed(view.events) if event.kind == kind), None)


def last_blow(view: TowersView) -> str | None:
    """The fall that left only the winners, for a screen with no log to tell it."""
    fall = _last("fall", view)
    return narrate(fall, view) if fall and view.result and view.result.reason == "survivor" else None


def reason_for_the_end(view: TowersView) -> str:
    fall, tower = _last("fall", view), _last("tower", view)
    reason = view.result.reason if view.result else "ended_early"
    if reason != "hunt" or fall is None:
        destroyer = name_of(view, tower.seat if tower else None)
        return _(_VERDICTS[reason], rounds=view.position.rules.rounds, name=destroyer)
    prey = ROLES[fall.role].name if fall.role else ""
    kill = _(
        "{name} killed the {role}, {target}.",
        name=name_of(view, fall.seat),
        target=name_of(view, fall.target),
        role=prey,
    )
    winners = view.result.winners if view.result else ()
    hunter = view.position.public_roles[winners[0]]
    if fall.seat in winners or hunter is None:
        return kill
    if not view.position.rules.any_death_counts:
        return kill + " " + _("The {role} had wounded them, and so takes the win.", role=ROLES[hunter].name)
    return kill + " " + _("Any death counts, so the {role} takes the win.", role=ROLES[hunter].name)


def headline(view: TowersView) -> str:
    winners = view.result.winners if view.result else ()
    role = view.position.public_roles[winners[0]] if winners else None
    if role == "guard" and len(winners) > 1:
        return _("The Guards win!")
    return _("{role} wins!", role=ROLES[role].name) if role else _("Game over")


def verdict(view: TowersView) -> str:
    reason = reason_for_the_end(view)
    return f"{reason} {headline(view)}" if view.result and view.result.winners else reason


_CUES: dict[EventKind, Cue] = {
    **dict.fromkeys(("attack", "reflect", "siege", "resist", "dodge", "idle"), "tap"),
    **dict.fromkeys(("defend", "cancel", "heal"), "good"),
    "hit": "blow",
    "fall": "doom",
    "tower": "doom",
}


@lazy
def _disc(card: Card) -> Node:
    return h.span(class_=["disc", card])[icon(CARDS[card].symbol)]


def act_out(event: Event, _view: TowersView) -> Iterator[Effect]:
    seat, target, tower = seat_id(event.seat), seat_id(event.target), f"tower-{event.number}"
    effects: dict[EventKind, Effect] = {
        "attack": Effect("fly", seat, _disc("attack"), to=target),
        "reflect": Effect("fly", seat, _disc("reflect"), to=target),
        "defend": Effect("pop", target, _disc("defend")),
        "siege": Effect("fly", seat, _disc("siege"), to=tower),
        "resist": Effect("fly", seat, _disc("siege"), to=tower),
        "cancel": Effect("pop", tower, _disc("defend")),
        "double_siege": Effect("pop", seat, [_disc("siege"), _disc("siege")]),
        "idle": Effect("pop", seat, _disc(event.card or "rest")),
        "heal": Effect("rise", seat, [icon("hearts"), f"+{event.number or 1}"]),
        "dodge": Effect("dust", target, _disc(event.card or "defend")),
        "loot": Effect("fly", target, [icon(GEAR[gear].symbol, "gold") for gear in event.gear], to=seat),
        "gear": Effect(
            "rise", seat, [icon(GEAR[gear].symbol, "gold") for gear in event.gear], milliseconds=120
        ),
        "hit": Effect("rise", target, [icon("hearts"), f"−{event.number}"], stir="shudder"),
        "fall": Effect("dust", target, stir="topple"),
        "tower": Effect("crumble", tower, icon("white-tower"), stir="emerge"),
        "unmask": Effect("dust", seat, stir="turn-up", milliseconds=200),
    }
    if event.is_forced:
        yield Effect("rise", seat, [icon("hearts"), "−1"])
    if event.kind in effects:
        yield effects[event.kind]._replace(cue=_CUES.get(event.kind))
