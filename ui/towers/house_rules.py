"""The rules of a game of Four Towers as a preset with changes, and those changes in words."""

from collections.abc import Collection

from game.towers.deal import deal
from game.towers.model import Rules, Setup
from game.towers.presets import PRESET_NAMES, RULINGS, preset, retired_presets
from game.towers.view import TowersView
from ui.kit.i18n import _, ngettext
from ui.kit.widgets import listing
from ui.table.options.house_rules import Changes, ChosenRules, HouseRules
from ui.towers.options import LIMITS, groups, rule_options, rules_from, values_of
from ui.towers.terms import GEAR


def preset_titles() -> dict[str, str]:
    return {"classic": _("Classic"), "even": _("Even")}


def chosen_rules(preset_name: str, seats: int, changes: Changes) -> ChosenRules[Rules]:
    rules = preset(preset_name, seats).rules
    return ChosenRules(HOUSE_RULES, preset_titles()[preset_name], rules, seats, changes)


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
        **{option.path: option.text for option in rule_options() if option.is_switch},
        "supply_rounds": ngettext(
            "The last {count} round begins with a gear card for everyone.",
            "The last {count} rounds begin with a gear card for everyone.",
            rules.supply_rounds,
        ),
    }
    values = values_of(rules)
    found = [sentence for path, sentence in sentences.items() if path in paths and values[path]]
    rulings = (option for option in rule_options() if getattr(RULINGS, option.path))
    if left_out := [option.name for option in rulings if option.path in paths and not values[option.path]]:
        found.append(_("Played without: {rules}.", rules=listing(left_out)))
    if "strong_gear" in paths and not rules.strong_gear:
        found += [f"{term.name} · {term.text()}" for kind, term in GEAR.items() if kind != "gloves"]
    return found


def house_rules(view: TowersView) -> list[str]:
    rules, changes = view.position.rules, _changes(view)
    found, values = _departures(rules, changes), values_of(rules)
    for group in groups()[1:]:
        if any(option.path in changes for option in group.options):
            counts = listing(f"{option.name} {values[option.path]}" for option in group.options)
            found.append(f"{group.title}: {counts}")
    return found


def _preset_rules(view: TowersView) -> list[str]:
    rules = view.position.rules
    return _departures(rules, HOUSE_RULES.differences(rules, RULINGS).keys() - _changes(view).keys())


HOUSE_RULES: HouseRules[Rules] = HouseRules(
    groups=groups,
    values=values_of,
    rules=rules_from,
    deal=lambda rules, seats: deal(rules, Setup(), "trial", seats),
    limits=LIMITS,
    house_rules=house_rules,
    preset_rules=_preset_rules,
)
