"""How the partner gives and guesses."""

from dataclasses import replace
from random import Random

import pytest

from game.match import Match
from game.protocol import EVERYONE, finish
from game.rendezvous import bot
from game.rendezvous.bot.afterthoughts import NearChoice, near_choices
from game.rendezvous.bot.pack import ZERO, write_pack
from game.rendezvous.bot.reactions import react
from game.rendezvous.bot.table import merge_lines
from game.rendezvous.model import Action, BoardSetup, Rules, Setup
from game.shapes import from_data, to_data
from game.text import fold
from hanpan.partner.games import new_match, positions
from hanpan.partner.loading import load_knowledge

# Cards 0 to 7 are agents and card 8 is the black agent.
KEY = "AAAAAAAAX" + "." * 16
WORDS = [f"w{number:02}" for number in range(50)]
CLUES = ["fruit", "metal", "bird", "tool"]


def knowing(table):
    """Each word has an axis to itself, and a clue leans towards the words on its line."""
    words, lines = WORDS + CLUES, finish(merge_lines(table))

    def coordinate(word, axis):
        return 8 if word == axis else round(4 * lines.get(word, {}).get(axis, 0))

    columns = [bytes(ZERO + coordinate(word, axis) for word in words) for axis in words]
    return finish(bot.learn(write_pack(words, bytes([10] * len(words)), columns), table))


def dealt(words=WORDS, rules=None, key=KEY):
    setup = Setup((BoardSetup(tuple(words[:25]), key), BoardSetup(tuple(words[25:]), KEY)), first=0)
    return Match.replay(replace(new_match("en", rules or Rules(), "test").record, setup=setup))


def act(match, knowledge=None, level="sharp"):
    view = match.view(match.waiting[0])
    return bot.choose(view, level, Random(1), knowledge or load_knowledge(bot.sources(view)))


def after(match, *steps):
    """A card is guessed or covered, a pair is a clue, and None is a pass."""
    for step in steps:
        seat = match.waiting[0]
        if isinstance(step, tuple):
            match = match.apply(Action(seat, "clue", *step))
        else:
            match = match.apply(Action(seat, "pass" if step is None else match.state.phase, card=step))
    return match


def guesses(match, knowledge):
    made = []
    while match.state.guessing and not match.result:
        made.append((action := act(match, knowledge)).card)
        match = match.apply(action)
    return made


OTHER_BOARDS_TURN = ((None, 2), 0, None)


def test_it_gives_the_clue_that_joins_agents_and_says_what_it_meant():
    knowledge = knowing("fruit: w01 w04 w06\nmetal: w02 w20\nbird: w03")
    assert act(dealt(), knowledge) == Action(0, "clue", "fruit", 3, (1, 4, 6))


def test_it_keeps_clear_of_the_black_agent():
    assert act(dealt(), knowing("fruit: w01 w04 w06 | w08\nmetal: w02 w03")).word == "metal"


def test_without_a_pair_it_makes_sure_of_one_agent_and_calls_no_filler_meant():
    clue = act(dealt(), knowing("fruit: w01 w20\nbird: w03"))
    assert (clue.word, clue.count, clue.meant) == ("bird", 2, (3,))


def test_it_says_nothing_from_the_other_board_and_nothing_twice():
    knowledge = knowing("fruit: w01 w04 w06\nmetal: w02 w03 w05\nbird: w07")
    match = after(dealt([*WORDS[:49], "Grapefruit"]), (None, 2), 0, None, ("metals", 2), 0, None, 24)
    assert act(match, knowledge).word == "bird"


def test_the_tile_clears_the_way_for_the_clue():
    knowledge = knowing("fruit: w01 w04 w20 w06\nmetal: w02 w03")
    match = after(dealt(), (None, 2), 0, None, *OTHER_BOARDS_TURN)
    assert act(match, knowledge) == Action(0, "place", card=20)
    assert act(after(match, 20), knowledge).word == "fruit"
    assert act(after(match, 21), knowledge).word == "metal"


def test_it_leaves_the_last_two_agents_a_clue_of_their_own():
    knowledge = knowing("fruit: w05 w06\nmetal: w04 w05\nbird: w06 w07")
    match = after(dealt(), (None, 4), 0, 1, 2, 3, None, *OTHER_BOARDS_TURN, 24)
    assert act(match, knowledge).word in ("metal", "bird")


def test_the_bold_partner_gives_more_long_clues_than_the_careful_one():
    starts = [new_match("ko", Rules(), f"dare-{number}") for number in range(6)]
    careful, bold = (sum(act(start, level=level).count for start in starts) for level in ("careful", "bold"))
    assert bold > careful


def test_it_gambles_when_tiles_are_short():
    def counts(civilians):
        return sum(act(new_match("ko", Rules(civilians), f"dare-{number}")).count for number in range(6))

    assert counts(2) > counts(11)


def test_its_reaction_follows_the_table_and_never_a_key():
    def reactions(*steps, key=KEY):
        match = after(dealt(key=key), *steps)
        return [react(match.view(seat), seat, knowing("fruit: w00 w01")) for seat in range(2)]

    assert reactions(("fruit", 2)) == reactions(("fruit", 2), key=KEY[::-1]) == ["offers", "listens"]
    assert reactions(("tool", 3)) == ["dares", "listens"]
    assert reactions(("tool", 3), 0) == ["cheers", "puzzled"]
    assert reactions(("fruit", 2), 0) == ["cheers", "sure"]
    assert reactions(("fruit", 2), 0, 1) == ["delighted", "proud"]
    assert reactions(("fruit", 2), 20) == ["sorry", "oops"]
    assert reactions(("fruit", 2), 8) == ["lost", "lost"]


def test_after_the_game_it_knows_what_it_nearly_chose():
    knowledge = knowing("fruit: w01 w04 w06\nmetal: w02 w03\nbird: w25 w45")
    match = dealt()
    match = after(match.apply(act(match, knowledge)), 1, 4, 6, None, ("bird", 2), 20, 24, (None, 2), 8)
    near = finish(near_choices(match.view(EVERYONE), knowledge))
    assert (near[0], near[1]) == (NearChoice("metal", (2, 3)), NearChoice(None, (0,)))


def test_it_guesses_the_best_first_and_stops_when_unsure():
    knowledge = knowing("fruit: w04 w01\nbird: w03")
    assert guesses(after(dealt(), ("fruit", 2)), knowledge) == [4, 1, None]
    assert guesses(after(dealt(), ("bird", 2)), knowledge) == [3, None]


def test_it_spends_the_extra_guess_on_an_unfinished_clue():
    knowledge = knowing("fruit: w00 w06\nmetal: w02 w03")
    match = after(dealt(), ("fruit", 2), 0, None, *OTHER_BOARDS_TURN, 24, ("metal", 2))
    assert guesses(match, knowledge) == [2, 3, 6]


def test_it_does_not_pass_in_sudden_death():
    match = after(dealt(rules=Rules(civilians=0)), (None, 2), 0, None, ("bird", 2), 3)
    assert act(match, knowing("bird: w28")).do == "guess"


def test_a_guess_does_not_depend_on_the_key():
    knowledge = knowing("fruit: w04 w01")
    matches = [after(dealt(key=key), ("fruit", 2)) for key in (KEY, KEY[::-1])]
    assert [act(match, knowledge).card for match in matches] == [4, 4]


@pytest.mark.parametrize("word", [None, "zzxqy", "🙂"])
def test_a_clue_that_says_nothing_gets_one_guess(word):
    match = after(dealt(), (word, 2))
    assert act(match).do == "guess"
    assert act(after(match, 0)).do == "pass"


def test_it_gives_a_bare_number_when_every_word_is_a_foul():
    match = dealt([*WORDS[:49], "fruits"])
    clue = act(match, knowing("fruit: w01 w02"))
    assert (clue.word, match.objection(clue)) == (None, None)


@pytest.mark.parametrize(
    ("language", "rules"),
    [
        ("en", Rules()),
        ("ko", Rules(civilians=11, tile_on_miss=True)),
        ("ko", Rules(civilians=0, full_clue_is_free=True)),
    ],
)
def test_whole_games_are_legal_and_their_clues_fair(language, rules):
    *_, last = positions(new_match(language, rules, "whole"))
    position = last.view(EVERYONE).position
    words = [fold(word) for board in position.boards for word in board.words]
    clues = [turn.word for turn in position.turns]
    assert last.result
    assert len(set(clues)) == len(clues) > 1
    assert [clue for clue in clues if any(clue in word or word in clue for word in words)] == []


def test_it_plays_on_when_it_knows_no_word_on_the_boards():
    *_, last = positions(dealt())
    assert last.result


def test_a_players_own_words_are_clued_by_their_vectors():
    agents = "espresso cappuccino sparrow finch mortgage loan sonnet haiku".split()  # noqa: SIM905
    match = dealt([*agents, *WORDS[8:]])
    clue = act(match)
    assert any({card, card + 1} <= set(clue.meant) for card in range(0, 8, 2))


def test_the_language_of_a_players_own_words_goes_by_script():
    assert bot.sources(dealt().view(0)).language == "en"
    assert bot.sources(dealt([f"말{word}" for word in WORDS]).view(0)).pack == "packs/ko.pack"


def test_it_thinks_in_steps_and_from_the_view_alone():
    match = new_match("en", Rules(), "steps")
    view = match.view(match.waiting[0])
    knowledge = load_knowledge(bot.sources(view))
    sent = from_data(match.game.view_shape, to_data(view))
    assert len(list(bot.think(view, "sharp", Random(1), knowledge))) > 50
    assert bot.choose(sent, "sharp", Random(1), knowledge) == act(match)
