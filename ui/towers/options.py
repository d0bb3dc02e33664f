"""The table of what can be changed in the rules of Four Towers."""

from game.shapes import from_data
from game.towers import model
from game.towers.model import Rules
from game.towers.presets import RULINGS
from ui.kit.i18n import N_, _
from ui.table.options.house_rules import Changes, Group, Option
from ui.towers.terms import CARDS, card_text, gear_in_force

# Each option of `Rules` but the decks, with its name and what it does.
_RULES = {
    "rounds": (N_("Rounds"), N_("How long the Guards must keep a tower standing.")),
    "lives": (N_("Lives"), N_("What each player starts with, and can heal up to.")),
    "fallen_can_win": (
        N_("The fallen can win"),
        N_("A position can win with nobody alive, so there is no overtime."),
    ),
    "any_death_counts": (
        N_("Any death counts"),
        N_("The Sniper and the Executioner win whoever kills their prey."),
    ),
    "loot": (N_("Loot"), N_("Whoever knocks a player out takes their gear.")),
    "forcing": (N_("Forcing"), N_("Pay 1 life to play any card as an Attack, Equip or Siege that you lack.")),
    "strong_gear": (
        N_("Strong gear"),
        N_("The hat strikes two towers, shoes slip past one answer, and a shirt restores 2 lives."),
    ),
    "supply_rounds": (
        N_("Supply rounds"),
        N_("This many of the last rounds begin with a gear card for everyone."),
    ),
    "plots": (
        N_("Plots"),
        N_("Lay a card face down, one at a time. The next siege mixes the plots and turns them up."),
    ),
    "snatching": (N_("Snatching"), N_("An attack may take one gear card instead of a life.")),
    "wounds_count": (
        N_("Wounds count"),
        N_("A kill also belongs to everyone who wounded the victim earlier."),
    ),
    "starting_cards": (
        N_("Starting cards"),
        N_("Each position is dealt one card that it needs, and two by chance."),
    ),
}
_SYMBOLS = {
    "attack": "broadsword",
    "defend": "checked-shield",
    "reflect": "shield-reflect",
    "siege": "catapult",
    "equip": "open-chest",
    "rest": "campfire",
    "gloves": "gauntlet",
    "shoes": "leather-boot",
    "hat": "top-hat",
    "shirt": "shirt",
}
LIMITS = {
    "rounds": N_("Rounds go from {low} to {high}, as the round after that ends any game in a draw."),
    "lives": N_("Lives go from {low} to {high}: everyone starts alive, and a seat has room for no more."),
    "supply_rounds": N_("Supply rounds go from {low} to {high}, which is the most rounds that a game has."),
    "deck": N_(
        "With {seats} players and these Reflect cards, the deck needs {low} to {high} cards, so that it "
        "never runs dry."
    ),
    "deck.reflect": N_("Reflect goes from {low} to {high}, so that every chain of reflections ends."),
    "deck.*": N_("A card’s count goes from {low} to {high}, which is the most that a deck holds."),
    "gear_deck.*": N_("Each kind of gear goes from {low} to {high}: the Assassin needs one of each."),
}


def _is_switch(path: str) -> bool:
    return isinstance(getattr(RULINGS, path), bool)


def rule_options() -> tuple[Option, ...]:
    return tuple(Option(path, _(name), _(text), _is_switch(path)) for path, (name, text) in _RULES.items())


def groups() -> tuple[Group, ...]:
    cards = (Option(f"deck.{c}", t.name, card_text(c, RULINGS), symbol=_SYMBOLS[c]) for c, t in CARDS.items())
    terms = gear_in_force(RULINGS)
    gear = (Option(f"gear_deck.{kind}", t.name, t.text(), symbol=_SYMBOLS[kind]) for kind, t in terms.items())
    return (
        Group(rule_options()),
        Group(tuple(cards), _("Action cards"), shows_total=True),
        Group(tuple(gear), _("Gear cards"), shows_total=True),
    )


def values_of(rules: Rules) -> dict[str, int]:
    return {
        **{name: int(getattr(rules, name)) for name in _RULES},
        **{f"deck.{card}": count for card, count in rules.card_counts.items()},
        **{f"gear_deck.{gear}": count for gear, count in rules.gear_counts.items()},
    }


def rules_from(values: Changes) -> Rules:
    data = {
        **{name: bool(values[name]) if _is_switch(name) else values[name] for name in _RULES},
        "deck": {card: values[f"deck.{card}"] for card in model.CARDS},
        "gear_deck": {gear: values[f"gear_deck.{gear}"] for gear in model.GEAR},
    }
    return from_data(Rules, data)
