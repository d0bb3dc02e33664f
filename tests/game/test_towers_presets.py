from statistics import median

import pytest

from game.towers.model import CARDS, CAST, GEAR, ROLES, Rules
from game.towers.presets import PRESET_NAMES, preset
from hanpan.resources import ROOT
from hanpan.tuning.arena import Lineup, new_match, play_series, roles_at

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
def test_classic_changes_nothing_but_the_decks(seats):
    rules = preset("classic", seats).rules
    assert rules == Rules(deck=rules.deck, gear_deck=rules.gear_deck)


@every_preset
@every_table
def test_set_up_tells_what_was_measured(name, seats):
    wins, _, minutes = documented(name, seats)
    too_often = [role for role in roles_at(seats) if wins[role] * len(wins) > 1.5]
    assert [preset(name, seats).favoured] == (too_often or [None])
    too_seldom = tuple(role for role in roles_at(seats) if wins[role] * len(wins) < 0.5)
    assert preset(name, seats).hindered == too_seldom
    assert preset(name, seats).minutes == minutes


@pytest.mark.parametrize(("name", "seats"), [("classic", 7), ("even", 5)])
def test_fresh_games_go_roughly_as_documented(name, seats):
    """Too few games to check the figures, but enough to notice bots or rules that have gone astray."""
    wins, turns, _ = documented(name, seats)
    games = play_series(Lineup(seats, preset(name, seats).rules), "test", 50)
    assert median(game.turns for game in games) == pytest.approx(turns, rel=0.25)
    for role, share in wins.items():
        assert sum(game.winner == role for game in games) / len(games) == pytest.approx(share, abs=0.2)
