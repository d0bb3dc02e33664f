"""What a series of games shows beyond who wins: whether the game has choices, and lasts as it should."""

from collections.abc import Sequence
from statistics import fmean

from game.towers.model import CAST
from hanpan.tuning.arena import Lineup, Outcome

LATE_ROUND = 4

TITLES = {
    "commonest_card": "The commonest card, of the deck",
    "answer_cards": "Defend and reflect, of the deck",
    "one_kind_turns": "Turns with one kind of card in hand",
    "siege_without_card": "Siege players who never hold a siege card",
    "overtime": "Games that go into overtime",
    "open_at_round_4": f"Games still open when round {LATE_ROUND} begins",
}


def measures(lineup: Lineup, outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Give each share that `TITLES` names."""
    counts = lineup.rules.card_counts
    cards, turns = sum(counts.values()), sum(game.turns for game in outcomes)
    besiegers = CAST[lineup.seats].count("siege")
    return {
        "commonest_card": max(counts.values()) / cards,
        "answer_cards": (counts["defend"] + counts["reflect"]) / cards,
        "one_kind_turns": sum(game.one_kind_turns for game in outcomes) / turns,
        "siege_without_card": fmean(game.cardless_besiegers for game in outcomes) / besiegers,
        "overtime": fmean(game.had_overtime for game in outcomes),
        "open_at_round_4": fmean(game.last_round >= LATE_ROUND for game in outcomes),
    }
