"""The daily mission's deal, and the score against par."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

import pytest

from game.match import Match
from game.missions import FIRST_DAY, MissionId
from game.protocol import EVERYONE, Player
from game.record import FORMAT, Record, format_record, parse_record
from game.rendezvous import daily
from game.rendezvous.bot import LANGUAGES, rank, sources_in
from game.rendezvous.clues import doubt_about
from game.rendezvous.model import Rules
from game.rendezvous.par import Score, score
from game.shapes import format_json, to_data
from hanpan.partner.games import new_match, positions
from hanpan.partner.loading import load_knowledge
from hanpan.resources import read_asset

# Of the missions on every tenth day for three years. They must never change.
DIGESTS = {"en": "8cebdedad5d8d259", "ko": "19b2086d4158527c"}


@cache
def groups(language):
    return daily.parse_groups(read_asset(f"daily/{language}.txt").decode())


def missions(language, days):
    return [
        daily.deal_mission(MissionId(FIRST_DAY + timedelta(day), language), groups(language)) for day in days
    ]


def opened(mission):
    players = (Player("Partner", "bold"), Player("Mina"))
    record = Record(format=FORMAT, game="rendezvous", seed=mission.seed, players=players)
    return Match.replay(replace(record, rules=daily.RULES, setup=mission.setup, actions=(mission.opening,)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_date_means_the_same_board_for_ever(language):
    dealt = format_json(to_data(tuple(missions(language, range(0, 1100, 10)))))
    assert sha256(dealt.encode()).hexdigest()[:16] == DIGESTS[language]


@pytest.mark.parametrize(("language", "digest"), [("en", "c2a7d3270ecede50"), ("ko", "4e11fcfdf132e518")])
def test_the_days_before_missions_were_graded_keep_their_boards(language, digest):
    dealt = format_json(to_data(tuple(missions(language, range(34)))))
    assert sha256(dealt.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("language", LANGUAGES)
def test_later_in_the_week_the_black_agent_is_a_decoy_and_openings_vary(language):
    days = [day for day in range(34, 34 + 70) if (FIRST_DAY + timedelta(day)).weekday() >= 2]
    dealt = missions(language, days)
    assert {mission.opening.count for mission in dealt} == {2, 3, 4}
    for mission in dealt:
        board = opened(mission).state.board
        key = mission.setup.boards[0].key
        agents = {word for word, role in zip(board.words, key, strict=True) if role == "A"}
        black = board.words[key.index("X")]
        assert any(black in group.decoys and len(agents & {*group.words}) >= 2 for group in groups(language))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("days", [30, pytest.param(400, marks=pytest.mark.thorough)])
def test_the_opening_clue_is_legal_new_and_points_to_its_agents(language, days):
    dealt, knowledge = missions(language, range(days)), load_knowledge(sources_in(language))
    clear = 0
    for mission in dealt:
        board, clue = opened(mission).state.board, mission.opening
        assert clue.count >= 2
        assert doubt_about(board, clue.word) is None
        best = rank(board.words, clue.word, knowledge)[: clue.count]
        clear += set(best) == {board.words[card] for card in clue.meant}
    assert clear >= 0.9 * days
    assert len({mission.opening.word for mission in dealt}) == min(days, len(groups(language)))


def test_a_clock_that_is_years_out_still_gets_a_mission():
    for day in (date(1970, 1, 1), date(9999, 12, 31)):
        assert opened(daily.deal_mission(MissionId(day, "ko"), groups("ko"))).waiting == (1 - daily.GIVER,)


def test_one_seat_gives_every_clue_and_the_other_never_sees_the_key():
    *playing, last = positions(opened(*missions("en", [0])))
    assert {match.view(1 - daily.GIVER).position.keys for match in playing} == {(None,)}
    assert {turn.giver for turn in last.state.turns} == {daily.GIVER}
    assert last.result.reason == "all_found"
    assert score(last.view(EVERYONE).position) == Score(len(last.state.turns), 4, misses=0)
    assert parse_record(format_record(last.record)) == last.record


@pytest.mark.parametrize(("used", "stars"), [(4, 5), (6, 5), (7, 4), (8, 3), (9, 2), (12, 1)])
def test_par_earns_four_stars(used, stars):
    assert Score(used, 7).stars == stars


@pytest.mark.parametrize(
    ("rules", "par"), [(Rules(), 7), (Rules(11), 7), (Rules(2), 4), (Rules(full_clue_is_free=True), 3)]
)
def test_par_follows_the_rules_in_force(rules, par):
    assert score(new_match("en", rules, "par").view(EVERYONE).position).par == par
