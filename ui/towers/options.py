"""The house rules of Four Towers."""

from collections.abc import Collection

from game.shapes import from_data
from game.towers import model
from game.towers.deal import deal
from game.towers.model import Rules, Setup
from game.towers.presets import PRESET_NAMES, RULINGS, preset, retired_presets
from game.towers.view import TowersView
from ui.kit.i18n import N_, _, ngettext
from ui.kit.widgets import listing
from ui.table.options.house_rules import Changes, ChosenRules, Group, HouseRules, Option
from ui.towers.terms import CARDS, GEAR, gear_in_force

_NUMBERS = ("rounds", "lives", "supply_rounds")
_FLAGS = (
    "fallen_can_win",
    "any_death_counts",
    "forcing",
    "strong_gear",
    "loot",
    "wounds_count",
    "starting_cards",
    "plots",
    "snatching",
)
_LIMITS = {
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


def preset_titles() -> dict[str, str]:
    return {"classic": _("Classic"), "even": _("Even")}


def chosen_rules(preset_name: str, seats: int, changes: Changes) -> ChosenRules[Rules]:
    rules = preset(preset_name, seats).rules
    return ChosenRules(HOUSE_RULES, preset_titles()[preset_name], rules, seats, changes)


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
        Option("loot", _("Loot"), _("Whoever knocks a player out takes their gear."), is_switch=True),
    )


def _rulings() -> tuple[Option, ...]:
    """List the rulings of ours that every preset has, and that a table may do without."""
    return (
        Option(
            "forcing",
            _("Forcing"),
            _("Pay 1 life to play any card as an Attack, Equip or Siege that you lack."),
            is_switch=True,
        ),
        Option(
            "strong_gear",
            _("Strong gear"),
            _("The hat strikes two towers, shoes slip past one answer, and a shirt restores 2 lives."),
            is_switch=True,
        ),
        Option(
            "supply_rounds",
            _("Supply rounds"),
            _("This many of the last rounds begin with a gear card for everyone."),
        ),
        Option(
            "plots",
            _("Plots"),
            _("Lay a card face down, one at a time. The next siege mixes the plots and turns them up."),
            is_switch=True,
        ),
        Option(
            "snatching",
            _("Snatching"),
            _("An attack may take one gear card instead of a life."),
            is_switch=True,
        ),
        Option(
            "wounds_count",
            _("Wounds count"),
            _("A kill also belongs to everyone who wounded the victim earlier."),
            is_switch=True,
        ),
        Option(
            "starting_cards",
            _("Starting cards"),
            _("Each position is dealt one card that it needs, and two by chance."),
            is_switch=True,
        ),
    )


def _groups() -> tuple[Group, ...]:
    numbers = (
        Option("rounds", _("Rounds"), _("How long the Guards must keep a tower standing.")),
        Option("lives", _("Lives"), _("What each player starts with, and can heal up to.")),
    )
    cards = tuple(Option(f"deck.{card}", t.name, t.text(), symbol=t.symbol) for card, t in CARDS.items())
    gear = tuple(
        Option(f"gear_deck.{kind}", t.name, t.text(), symbol=t.symbol)
        for kind, t in gear_in_force(RULINGS).items()
    )
    return (
        Group((*numbers, *_switches(), *_rulings())),
        Group(cards, _("Action cards"), shows_total=True),
        Group(gear, _("Gear cards"), shows_total=True),
    )


def _values(rules: Rules) -> dict[str, int]:
    return {
        **{name: int(getattr(rules, name)) for name in (*_NUMBERS, *_FLAGS)},
        **{f"deck.{card}": count for card, count in rules.card_counts.items()},
        **{f"gear_deck.{gear}": count for gear, count in rules.gear_counts.items()},
    }


def _rules(values: Changes) -> Rules:
    data = {
        **{name: values[name] for name in _NUMBERS},
        **{name: bool(values[name]) for name in _FLAGS},
        "deck": {card: values[f"deck.{card}"] for card in model.CARDS},
        "gear_deck": {gear: values[f"gear_deck.{gear}"] for gear in model.GEAR},
    }
    return from_data(Rules, data)


def nearest_preset(rules: Rules, seats: int) -> tuple[str, Changes]:
    """Find the preset, new or retired, that needs the fewest changes, as a record names none."""
    bases = [(name, preset(name, seats).rules) for name in PRESET_NAMES]
    older = [(name, old) for name in PRESET_NAMES for old in retired_presets(name, seats)]
    # A record from elsewhere may leave its decks to the format's defaults, which are no house rule.
    older += [(PRESET_NAMES[0], Rules()), (PRESET_NAMES[0], RULINGS)]
    # Only its decks tell an older game from a new one whose players switched the rulings off.
    bases += [(name, base) for name, base in older if base.card_counts == rules.card_counts]
    changes = [(name, HOUSE_RULES.differences(rules, base)) for name, base in bases]
    return min(changes, key=lambda item: len(item[1]))


def _changes(view: TowersView) -> Changes:
    return nearest_preset(view.position.rules, len(view.players))[1]


def _departures(rules: Rules, paths: Collection[str]) -> list[str]:
    """Say what holds for each of these options, other than the counts of cards."""
    sentences = {
        "rounds": ngettext(
            "The Guards must hold for {count} round.",
            "The Guards must hold for {count} rounds.",
            rules.rounds,
        ),
        "lives": ngettext(
            "Everyone starts with {count} life.", "Everyone starts with {count} lives.", rules.lives
        ),
        **{option.path: option.text for option in (*_switches(), *_rulings())},
        "supply_rounds": ngettext(
            "The last {count} round begins with a gear card for everyone.",
            "The last {count} rounds begin with a gear card for everyone.",
            rules.supply_rounds,
        ),
    }
    values = _values(rules)
    found = [sentence for path, sentence in sentences.items() if path in paths and values[path]]
    if left_out := [option.name for option in _rulings() if option.path in paths and not values[option.path]]:
        found.append(_("Played without: {rules}.", rules=listing(left_out)))
    if "strong_gear" in paths and not rules.strong_gear:
        found += [f"{term.name} · {term.text()}" for kind, term in GEAR.items() if kind != "gloves"]
    return found


def house_rules(view: TowersView) -> list[str]:
    rules, changes = view.position.rules, _changes(view)
    found, values = _departures(rules, changes), _values(rules)
    for group in _groups()[1:]:
        if any(option.path in changes for option in group.options):
            counts = listing(f"{option.name} {values[option.path]}" for option in group.options)
            found.append(f"{group.title}: {counts}")
    return found


def _preset_rules(view: TowersView) -> list[str]:
    rules = view.position.rules
    return _departures(rules, HOUSE_RULES.differences(rules, RULINGS).keys() - _changes(view).keys())


HOUSE_RULES: HouseRules[Rules] = HouseRules(
    groups=_groups,
    values=_values,
    rules=_rules,
    deal=lambda rules, seats: deal(rules, Setup(), "trial", seats),
    limits=_LIMITS,
    house_rules=house_rules,
    preset_rules=_preset_rules,
)
