"""Events as sentences. Each holds for any hidden position, and whether its subject is a name or "you"."""

from collections import Counter
from collections.abc import Iterable

from game.towers.model import FORCIBLE, Card, Event, EventKind
from game.towers.story.chronicle import last_turn, wore_a_mask
from game.towers.view import TowersView
from ui.kit.i18n import N_, _
from ui.kit.widgets import listing
from ui.table.log import Heading, Illustrated
from ui.table.names import who
from ui.towers.pieces import lives_label, towers_in_force
from ui.towers.scenes import view_scene
from ui.towers.terms import CARDS, GEAR, ROLES, TOWERS

_SENTENCES: dict[EventKind, str] = {
    "attack": N_("{name} attacked {target} for {number} damage."),
    "siege": N_("{name} besieged tower {number}."),
    "double_siege": N_("{name} threw away two siege cards."),
    "idle": N_("{name} played {card} and sat tight."),
    "heal": N_("{name} used a shirt. +{lives}!"),
    "dodge": N_("{name} played {card}, but the shoes slipped past it!"),
    "loot": N_("{name} took {target}’s gear as loot: {gear}."),
    "theft": N_("{name} snatched {target}’s {gear}!"),
    "plot": N_("{name} laid a plot face down."),
    "uncover": N_("The plots were turned up: {cards}."),
    "recoil": N_("{name} ran into a plotted Reflect, and lost {lives}."),
    "supplies": N_("Supplies! Gear for everyone."),
    "equip": N_("{name} played Equip."),
    "gear": N_("{name} took the {gear}."),
    "defend": N_("{name} stepped in and shielded {target}!"),
    "reflect": N_("{name} sent it straight back at {target}!"),
    "resist": N_("{name} weakened the siege with a siege card!"),
    "cancel": N_("{name} cancelled {target}’s siege. The tower stands!"),
    "hit": N_("{name} hit {target} for {number}!"),
    "fall": N_("{name} felled {target}! Under the mask: {role}."),
    "tower": N_("{name} brought down tower {number}!"),
    "unmask": N_("{name}’s mask came off: {role}!"),
    "reshuffle": N_("The discards were shuffled into a new deck."),
    "round": N_("Round {number}"),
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
    """Give an event's line in the log."""
    if event.kind == "pass":
        return None
    text = sentence(event, view)
    return Heading(text) if event.kind == "round" else Illustrated(text, view_scene(event, view))


def _template(event: Event, view: TowersView) -> str:
    if event.kind == "defend" and event.prize:
        is_own = event.seat == event.target
        return N_("{name} held on to the {prize}!") if is_own else N_("{name} saved {target}’s {prize}!")
    if event.kind == "defend" and event.seat == event.target:
        return N_("{name} blocked the blow!")
    if event.kind == "fall" and event.target is not None and not wore_a_mask(view, event.target):
        return N_("{name} felled {target} ({role})!")
    is_doubled = event.kind == "siege" and event.gear and view.position.rules.strong_gear
    if is_doubled and event.number != len(TOWERS):
        return N_("{name} besieged two towers.")
    if event.prize:
        return N_("{name} grabbed at {target}’s {prize}.")
    if event.kind == "uncover" and not event.number:
        return N_("The plots were turned up: {cards}. The siege failed!")
    return _SENTENCES[event.kind]


def sentence(event: Event, view: TowersView) -> str:
    if event.kind == "overtime":
        return overtime_reason(by_time=event.role == "guard")
    gear = counted(GEAR[kind].name for kind in event.gear)
    text = _(
        _template(event, view),
        name=who(view, event.seat),
        target=who(view, event.target),
        number=event.number or 0,
        lives=lives_label(event.number or 1),
        card=CARDS[event.card].name if event.card else "",
        role=ROLES[event.role].name if event.role else "",
        gear=gear,
        prize=GEAR[event.prize].name if event.prize else "",
        cards=_plots(event.cards),
    )
    if event.kind == "tower" and event.number and event.number < len(TOWERS):
        return f"{text} {towers_in_force(view.position)[event.number - 1].name}."
    if event.is_forced and event.card:
        price = _(
            "{name} forced {forced}, for 1 life and the {card} card.",
            name=who(view, event.seat),
            card=CARDS[event.card].name,
            forced=_forced_card(event),
        )
        text = price if event.kind == "equip" else f"{price} {text}"
    if gear and event.kind in ("attack", "siege"):
        return text + " " + _("Gear used: {gear}.", gear=gear)
    return text


def counted(names: Iterable[str]) -> str:
    return listing(f"{name} ×{count}" if count > 1 else name for name, count in Counter(names).items())


def _plots(cards: tuple[Card, ...]) -> str:
    """List the plots that were turned up, with what they add to the siege or take from it."""

    def told(card: Card) -> str:
        count, sign = cards.count(card), {"siege": "+", "defend": "−"}.get(card)
        name = counted([CARDS[card].name] * count)
        return f"{name}\u00a0({sign}{count})" if sign else name

    return listing(map(told, dict.fromkeys(cards)))


def _forced_card(event: Event) -> str:
    return next(CARDS[card].name for card in FORCIBLE if card == event.kind)


def life_paid(view: TowersView) -> str | None:
    """Tell of the life that this turn's card cost, if it was forced and has not been sent back since."""
    events = last_turn(view)
    forced = next((event for event in events if event.is_forced), None)
    if forced is None or any(event.kind == "reflect" for event in events):
        return None
    return _("{name} paid 1 life to play {card}.", name=who(view, forced.seat), card=_forced_card(forced))


def overtime_reason(*, by_time: bool) -> str:
    if by_time:
        return _("Overtime: no Guard is alive to claim the towers, so play goes on.")
    return _("Overtime: no Siege player is alive to claim the ruins, so play goes on.")


def _last(kind: EventKind, view: TowersView) -> Event | None:
    return next((event for event in reversed(view.events) if event.kind == kind), None)


def last_blow(view: TowersView) -> str | None:
    """Tell the fall that left only the winners, for a screen with no log to tell it."""
    fall = _last("fall", view)
    return sentence(fall, view) if fall and view.result and view.result.reason == "survivor" else None


def reason_for_the_end(view: TowersView) -> str:
    fall, tower = _last("fall", view), _last("tower", view)
    reason = view.result.reason if view.result else "ended_early"
    if reason != "hunt" or fall is None:
        destroyer = who(view, tower.seat if tower else None)
        return _(_VERDICTS[reason], rounds=view.position.rules.rounds, name=destroyer)
    prey = ROLES[fall.role].name if fall.role else ""
    kill = _(
        "{name} killed the {role}, {target}.",
        name=who(view, fall.seat),
        target=who(view, fall.target),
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
