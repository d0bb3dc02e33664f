from dataclasses import replace
from statistics import median

import pytest

from game.towers.model import CARDS, CAST, GEAR, ROLES
from game.towers.presets import PRESET_NAMES, RULINGS, preset
from hanpan.resources import ROOT
from hanpan.tuning.arena import Lineup, new_match, play_series

every_table = pytest.mark.parametrize("seats", CAST)
every_preset = pytest.mark.parametrize("name", PRESET_NAMES)


def documented(name, seats):
    """A preset's win shares, median turns and minutes, from the table in the docs."""
    lines = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8").splitlines()
    (row,) = (line for line in lines if line.startswith(f"| {name.title()} | {seats} |"))
    *shares, _draws, turns, _calls, minutes = (cell.strip() for cell in row.split("|")[3:-1])
    wins = {role: float(cell.split()[0]) / 100 for role, cell in zip(ROLES, shares, strict=True) if cell}
    return wins, int(turns), int(minutes)


@every_preset
@every_table
def test_a_preset_can_be_dealt_and_spells_out_at_least_four_of_every_card(name, seats):
    rules = preset(name, seats).rules
    assert new_match(seats, rules, "1").waiting
    assert (tuple(rules.deck), tuple(rules.gear_deck)) == (CARDS, GEAR)
    assert min(*rules.deck.values(), *rules.gear_deck.values()) >= 4


@every_table
def test_classic_has_the_designers_rounds_and_lives_and_a_varied_deck(seats):
    rules = preset("classic", seats).rules
    assert rules == replace(RULINGS, rounds=6, lives=4, deck=rules.deck, gear_deck=rules.gear_deck)
    cards = sum(rules.deck.values())
    assert max(rules.deck.values()) <= 0.35 * cards
    assert rules.deck["defend"] + rules.deck["reflect"] >= 0.14 * cards


@every_preset
@every_table
def test_what_was_measured_is_fair_and_as_long_as_set_up_says(name, seats):
    wins, _, minutes = documented(name, seats)
    assert all(0.6 <= share * len(wins) <= 1.5 for share in wins.values())
    assert preset(name, seats).minutes == minutes


@pytest.mark.parametrize(("name", "seats"), [("classic", 7), ("even", 5)])
def test_fresh_games_go_roughly_as_documented(name, seats):
    """Too few games to check the figures, but enough to notice bots or rules that have gone astray."""
    wins, turns, _ = documented(name, seats)
    games = play_series(Lineup(seats, preset(name, seats).rules), "test", 50)
    assert median(game.turns for game in games) == pytest.approx(turns, rel=0.25)
    for role, share in wins.items():
        assert sum(game.winner == role for game in games) / len(games) == pytest.approx(share, abs=0.2)
