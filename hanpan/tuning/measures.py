"""What a series of games shows beyond who wins: whether the game has choices, and lasts as it should."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from game.towers.model import CAST, Role
from hanpan.tuning.arena import Lineup, Outcome

LATE_ROUND = 4
_EARLY_ROUND = 2
_IDLE = ("idle", "double_siege")

TITLES = {
    "commonest_card": "The commonest card, of the deck",
    "answer_cards": "Defend and reflect, of the deck",
    "one_kind_turns": "Turns with one kind of card in hand",
    "siege_without_card": "Siege players who never hold a siege card",
    "overtime": "Games that go into overtime",
    "open_at_round_4": f"Games still open when round {LATE_ROUND} begins",
    "over_by_round_2": "Games that end within two rounds",
    "idle_turns": "Turns in which a card does nothing",
    "siege_besieges": "Siege's turns that are an open siege",
    "assassin_equips": "The Assassin's turns that are an equip",
}


def measures(lineup: Lineup, outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Give each share that `TITLES` names."""
    counts = lineup.rules.card_counts
    cards, turns = sum(counts.values()), sum(game.turns for game in outcomes)
    besiegers = CAST[lineup.seats].count("siege")
    moves = sum((game.moves for game in outcomes), Counter[tuple[Role, str]]())

    def share_of_turns(role: Role, kind: str) -> float:
        return moves[role, kind] / max(sum(count for (whose, _), count in moves.items() if whose == role), 1)

    return {
        "commonest_card": max(counts.values()) / cards,
        "answer_cards": (counts["defend"] + counts["reflect"]) / cards,
        "one_kind_turns": sum(game.one_kind_turns for game in outcomes) / turns,
        "siege_without_card": fmean(game.cardless_besiegers for game in outcomes) / besiegers,
        "overtime": fmean(game.had_overtime for game in outcomes),
        "open_at_round_4": fmean(game.last_round >= LATE_ROUND for game in outcomes),
        "over_by_round_2": fmean(game.last_round <= _EARLY_ROUND for game in outcomes),
        "idle_turns": sum(count for (_, kind), count in moves.items() if kind in _IDLE) / turns,
        "siege_besieges": share_of_turns("siege", "siege"),
        "assassin_equips": share_of_turns("assassin", "equip"),
    }
