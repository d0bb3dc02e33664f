"""The house rules of Four Towers."""

from game.towers import model
from game.towers.deal import deal
from game.towers.model import Rules, Setup
from game.towers.presets import PRESET_NAMES, preset
from game.towers.view import TowersView
from ui.kit.i18n import N_, _, ngettext
from ui.kit.widgets import listing
from ui.table.options.house_rules import Changes, Group, HouseRules, Option
from ui.towers.terms import CARDS, GEAR

_LIMITS = {
    "rounds": N_("Rounds go from {low} to {high}, as the round after that ends any game in a draw."),
    "lives": N_("Lives go from {low} to {high}: everyone starts alive, and a seat has room for no more."),
    "deck": N_(
        "With {seats} players and these Reflect cards, the deck needs {low} to {high} cards, so that it "
        "never runs dry."
    ),
    "deck.reflect": N_("Reflect goes from {low} to {high}, so that every chain of reflections ends."),
    "deck.*": N_("A card’s count goes from {low} to {high}, which is the most that a deck holds."),
    "gear_deck.*": N_("Each kind of gear goes from {low} to {high}: the Assassin needs one of each."),
}


def preset_titles() -> dict[str, str]:
    return {"classic": _("Classic"), "even": _("Even")}


def _switches() -> tuple[Option, ...]:
    return (
        Option(
            "fallen_can_win",
            _("The fallen can win"),
            _("A position can win with nobody alive, so there is no overtime."),
            is_switch=True,
        ),
        Option(
            "any_death_counts",
            _("Any death counts"),
            _("The Sniper and the Executioner win whoever kills their prey."),
            is_switch=True,
        ),
    )


def _groups() -> tuple[Group, ...]:
    numbers = (
        Option("rounds", _("Rounds"), _("How long the Guards must keep a tower standing.")),
        Option("lives", _("Lives"), _("What each player starts with, and can heal up to.")),
    )
    cards = tuple(Option(f"deck.{card}", t.name, t.text(), symbol=t.symbol) for card, t in CARDS.items())
    gear = tuple(Option(f"gear_deck.{kind}", t.name, t.text(), symbol=t.symbol) for kind, t in GEAR.items())
    return (
        Group((*numbers, *_switches())),
        Group(cards, _("Action cards"), shows_total=True),
        Group(gear, _("Gear cards"), shows_total=True),
    )


def _values(rules: Rules) -> dict[str, int]:
    return {
        "rounds": rules.rounds,
        "lives": rules.lives,
        "fallen_can_win": int(rules.fallen_can_win),
        "any_death_counts": int(rules.any_death_counts),
        **{f"deck.{card}": count for card, count in rules.card_counts.items()},
        **{f"gear_deck.{gear}": count for gear, count in rules.gear_counts.items()},
    }


def _rules(values: Changes) -> Rules:
    return Rules(
        rounds=values["rounds"],
        lives=values["lives"],
        fallen_can_win=bool(values["fallen_can_win"]),
        any_death_counts=bool(values["any_death_counts"]),
        deck={card: values[f"deck.{card}"] for card in model.CARDS},
        gear_deck={gear: values[f"gear_deck.{gear}"] for gear in model.GEAR},
    )


def nearest_preset(rules: Rules, seats: int) -> tuple[str, Changes]:
    """A record does not name its preset, so it is the one that needs the fewest changes."""
    changes = {name: HOUSE_RULES.differences(rules, preset(name, seats).rules) for name in PRESET_NAMES}
    return min(changes.items(), key=lambda item: len(item[1]))


def _changes(view: TowersView) -> Changes:
    """A record from elsewhere may leave its decks to the format's defaults, which are no house rule."""
    rules = view.position.rules
    return min(nearest_preset(rules, len(view.players))[1], HOUSE_RULES.differences(rules, Rules()), key=len)


def _length_and_lives(rules: Rules) -> dict[str, str]:
    return {
        "rounds": ngettext(
            "The Guards must hold for {count} round.",
            "The Guards must hold for {count} rounds.",
            rules.rounds,
        ),
        "lives": ngettext(
            "Everyone starts with {count} life.", "Everyone starts with {count} lives.", rules.lives
        ),
    }


def house_rules(view: TowersView) -> list[str]:
    rules, changes = view.position.rules, _changes(view)
    sentences = _length_and_lives(rules) | {option.path: option.text for option in _switches()}
    found = [sentence for path, sentence in sentences.items() if path in changes]
    values = _values(rules)
    for group in _groups()[1:]:
        if any(option.path in changes for option in group.options):
            counts = listing(f"{option.name} {values[option.path]}" for option in group.options)
            found.append(f"{group.title}: {counts}")
    return found


def _preset_rules(view: TowersView) -> list[str]:
    rules, changes = view.position.rules, _changes(view)
    unlike_the_book = HOUSE_RULES.differences(rules, Rules()).keys() - changes.keys()
    return [sentence for path, sentence in _length_and_lives(rules).items() if path in unlike_the_book]


HOUSE_RULES: HouseRules[Rules] = HouseRules(
    groups=_groups,
    values=_values,
    rules=_rules,
    deal=lambda rules, seats: deal(rules, Setup(), "trial", seats),
    limits=_LIMITS,
    house_rules=house_rules,
    preset_rules=_preset_rules,
)
