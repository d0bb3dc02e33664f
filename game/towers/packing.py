"""Four Towers in a link. Links in the wild freeze every table and order here; docs/links.md lists them."""

from functools import cache

from game.errors import MalformedError, require_between
from game.link.codes import (
    ABSENT,
    FLAG,
    SMALL,
    Code,
    Data,
    Field,
    below,
    chain,
    choice,
    constant,
    either,
    fields,
    many,
    maybe,
    number,
    some_of,
)
from game.link.model import Packing, WordLists
from game.shapes import from_data, to_data
from game.towers.deal import new_setup
from game.towers.model import CAST, Rules

# Not the model's tables, which may grow or be put in another order.
_ROLES = ("siege", "guard", "assassin", "sniper", "executioner")
_CARDS = ("attack", "defend", "equip", "reflect", "rest", "siege")
_GEAR = ("gloves", "hat", "shirt", "shoes")

_COUNT = number(3)
_RULES = {
    "rounds": maybe(_COUNT),
    "lives": maybe(_COUNT),
    "fallen_can_win": FLAG,
    "any_death_counts": FLAG,
    "deck": maybe(fields(**dict.fromkeys(_CARDS, maybe(_COUNT)))),
    "gear_deck": maybe(fields(**dict.fromkeys(_GEAR, maybe(_COUNT)))),
}
_LATER_RULES = {
    "forcing": FLAG,
    "strong_gear": FLAG,
    "supply_rounds": maybe(_COUNT),
    "loot": FLAG,
    "wounds_count": FLAG,
    "starting_cards": FLAG,
}
_LATEST_RULES = {"plots": FLAG, "snatching": FLAG}
_CARD_PILE = many(number(2), choice(*_CARDS))
_GEAR_PILE = many(SMALL, choice(*_GEAR))


def _first_edition(_lists: WordLists) -> dict[str, Field]:
    return {"rules": fields(**_RULES), "setup": _setup, "actions": _actions}


def _second_edition(_lists: WordLists) -> dict[str, Field]:
    return {"rules": fields(**_RULES, **_LATER_RULES), "setup": _setup, "actions": _actions}


def _third_edition(_lists: WordLists) -> dict[str, Field]:
    return {"rules": fields(**_RULES, **_LATER_RULES, **_LATEST_RULES), "setup": _setup, "actions": _actions}


def _setup(record: Data) -> Code:
    seats = len(record["players"])
    require_between("players", seats, min(CAST), max(CAST))
    dealt = _fresh_deal(record, seats)

    def as_dealt_or(name: str, spelled_out: Code) -> Code:
        return either(ABSENT, constant(dealt.get(name)), spelled_out)

    def per_seat(code: Code) -> Code:
        return many(constant(seats), code)

    return fields(
        roles=as_dealt_or("roles", per_seat(choice(*_ROLES))),
        first=maybe(below(seats)),
        hands=as_dealt_or("hands", per_seat(_CARD_PILE)),
        deck=as_dealt_or("deck", _CARD_PILE),
        gear_deck=as_dealt_or("gear_deck", _GEAR_PILE),
        lives=maybe(per_seat(_COUNT)),
        gear=maybe(per_seat(_GEAR_PILE)),
        fallen=maybe(_COUNT),
        round=maybe(_COUNT),
    )


def _fresh_deal(record: Data, seats: int) -> Data:
    """What the seed gives. Impossible house rules give nothing, and are for the replay to refuse."""
    try:
        dealt: Data = to_data(new_setup(from_data(Rules, record["rules"]), record["seed"], seats))
    except MalformedError:
        return {}
    return dealt


def _actions(record: Data) -> Code:
    seats = len(record["players"])
    rulings = frozenset(name for name in ("forcing", *_LATEST_RULES) if record["rules"].get(name))
    return chain(number(6), lambda last: _action(seats, _likely_seat(last) % seats, rulings))


def _likely_seat(last: Data | None) -> int:
    return 0 if last is None else int(last.get("target", last["seat"] + 1))


@cache
def _action(seats: int, likely_seat: int, rulings: frozenset[str]) -> Code:
    """Most actions are one more pass round the table, so that takes a single bit."""
    seat = either(constant(likely_seat), below(seats))
    forced_with = maybe(choice(*_CARDS)) if "forcing" in rulings else ABSENT
    snatched = maybe(choice(*_GEAR)) if "snatching" in rulings else ABSENT

    def play(do: str, *gear: str, target: Code = ABSENT, card: Code = ABSENT, prize: Code = ABSENT) -> Code:
        used = maybe(some_of(*gear)) if gear else ABSENT
        return fields(do=constant(do), seat=seat, target=target, gear=used, card=card, prize=prize)

    plots = [play("plot", card=choice(*_CARDS))] if "plots" in rulings else []
    return either(
        fields(do=constant("pass"), seat=constant(likely_seat)),
        either(
            play("pass"),
            play("attack", "gloves", "shoes", target=below(seats), card=forced_with, prize=snatched),
            play("siege", "hat", card=forced_with),
            play("defend", "shirt"),
            play("reflect", "shirt"),
            play("rest", "shirt"),
            play("equip", card=forced_with),
            play("double_siege"),
            *plots,
        ),
    )


PACKING = Packing(_first_edition, later_editions=(_second_edition, _third_edition))
