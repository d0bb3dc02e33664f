"""The house rules of Rendezvous."""

from game.rendezvous.daily import RULES as MISSION_RULES
from game.rendezvous.deal import deal, new_setup
from game.rendezvous.model import Rules
from game.rendezvous.view import RendezvousView
from game.rendezvous.words import WORDS_IN_A_DEAL
from ui.kit.i18n import LANGUAGES, N_, _, current_language, ngettext
from ui.rendezvous import partner
from ui.rendezvous.daily.tile import name_words
from ui.table.options.house_rules import Changes, Group, HouseRules, Option

_LIMITS = {
    "civilians": N_("Civilians go from {low} to {high}, so that every tile has a card to lie on."),
}


def _switches() -> tuple[Option, ...]:
    return (
        Option(
            "full_clue_is_free",
            _("A full clue is free"),
            _("A turn that finds at least the clue’s number, with no miss, costs no civilian."),
            is_switch=True,
        ),
        Option(
            "tile_on_miss",
            _("The tile goes on the miss"),
            _("After a miss the tile covers the missed card at once, and gives no hint."),
            is_switch=True,
        ),
    )


def _groups() -> tuple[Group, ...]:
    civilians = Option(
        "civilians",
        _("Civilians"),
        _("How many turns you can afford before the double agent. Fewer is harder."),
    )
    return (Group((civilians, *_switches())),)


def _values(rules: Rules) -> dict[str, int]:
    return {path: int(value) for path, value in vars(rules).items()}


def _rules(values: Changes) -> Rules:
    return Rules(values["civilians"], bool(values["full_clue_is_free"]), bool(values["tile_on_miss"]))


def _deal(rules: Rules, seats: int) -> object:
    return deal(
        rules, new_setup("trial", [str(card) for card in range(WORDS_IN_A_DEAL)], "en"), "trial", seats
    )


def _stack(rules: Rules) -> str:
    return ngettext(
        "The stack starts with {count} civilian.", "The stack starts with {count} civilians.", rules.civilians
    )


def _is_difficulty(view: RendezvousView) -> bool:
    """Whether the stack is that of one of the computer partner's difficulties, or of a mission."""
    stacks = [MISSION_RULES.civilians] if view.position.is_mission else partner.CIVILIANS.values()
    return partner.is_playing(view) and view.position.rules.civilians in stacks


def house_rules(view: RendezvousView) -> list[str]:
    rules = view.position.rules
    sentences = {"civilians": _stack(rules)} | {option.path: option.text for option in _switches()}
    preset = Rules(rules.civilians) if _is_difficulty(view) else Rules()
    return [sentences[path] for path in HOUSE_RULES.differences(rules, preset)]


def _preset_rules(view: RendezvousView) -> list[str]:
    rules = view.position.rules
    sentences = [_stack(rules)] if _is_difficulty(view) and rules.civilians != Rules().civilians else []
    language = view.position.language
    if language in LANGUAGES and language != current_language() and not partner.is_playing(view):
        sentences.append(_("{words}, but a clue may be in any language.", words=name_words(language)))
    return sentences


HOUSE_RULES: HouseRules[Rules] = HouseRules(
    groups=_groups,
    values=_values,
    rules=_rules,
    deal=_deal,
    limits=_LIMITS,
    house_rules=house_rules,
    preset_rules=_preset_rules,
)
