from dataclasses import replace
from pathlib import Path

import pytest

from game.match import Match
from game.rendezvous.model import Action, Rules
from tests.players import rendezvous_guesses, rendezvous_turn
from tests.scenes.props import Scene, cards_of, rendezvous
from tests.ui.device import Device


def at(turns="", *taps, **options):
    return Device.at(Scene(list(taps), rendezvous("en", turns, **options)))


def words_of(device):
    return [word for board in device.record.setup.boards for word in board.words]


def test_a_newcomer_is_at_their_key_in_three_taps():
    device = Device().go("#/new/rendezvous").tap("start", "look")
    assert "private" in device.screen
    assert device.html.count("hidden agent") == 8
    assert device.storage.was_asked_to_persist


def test_names_and_options_are_remembered_and_recent_words_avoided():
    device = Device("#/new/rendezvous").tap("name:0= 민아 ", "name:1=Jun", "first:1", "words:ko", "start")
    first = device.record
    device.go("#/new/rendezvous").tap("start")
    assert [player.name for player in device.record.players] == ["민아", "Jun"]
    assert (device.record.setup.first, device.record.setup.language) == (1, "ko")
    assert not set(words_of(device)) & {word for board in first.setup.boards for word in board.words}
    assert device.record.id != first.id


def test_swapping_changes_that_word_alone():
    kept, swapped = (Device("#/new/rendezvous", seed=1) for _ in range(2))
    kept.tap("start")
    swapped.tap("board:1", "swap:27", "swap:27", "words:en", "start")
    assert [
        i for i, pair in enumerate(zip(words_of(kept), words_of(swapped), strict=True)) if len(set(pair)) > 1
    ] == [27]


@pytest.mark.parametrize(("name", "cause"), [("x" * 21, "at most 20"), ("BLUE", "Two players")])
def test_a_bad_name_is_explained_and_starts_nothing(name, cause):
    device = Device("#/new/rendezvous").tap("name:1=Blue", f"name:0={name}")
    assert cause in device.why_not("start")
    assert cause in device.text


def test_a_whole_game_is_won_with_a_rank_and_what_each_clue_meant():
    device = at()
    meant = cards_of(Match.replay(device.record), 0, "A")[:3]
    device.tap("look", *(f"card:{card}" for card in meant), "clue")
    assert device.record.actions == (Action(0, "clue", count=3, meant=tuple(meant)),)
    rendezvous_guesses(device, "3AAAA")
    for turn in ["8AAAAAAAA", "2A.", "3AAA"]:
        rendezvous_turn(device.tap("next", "look"), turn)
        rendezvous_guesses(device, turn)
    assert "Living legends" in device.text
    assert "2 tiles used, 5 under par" in device.text
    assert "Meant: " + ", ".join(words_of(device)[card] for card in meant) in device.text


def test_the_public_page_is_the_same_for_any_key():
    match = rendezvous("en", "2")
    boards = tuple(replace(board, key=board.key[::-1]) for board in match.record.setup.boards)
    record = replace(match.record, setup=replace(match.record.setup, boards=boards))
    other = Match.replay(replace(record, actions=(replace(record.actions[0], meant=()),)))
    for taps in ([], ["card:3"], ["board:1"], ["log"], ["menu", "my_key:0"]):
        assert Device.at(Scene(taps, match)).html == Device.at(Scene(taps, other)).html


@pytest.mark.parametrize(
    "leave",
    [
        lambda d: d.away(),
        Device.reload,
        Device.back,
        lambda d: d.go("#/").go("#/play/scene"),
    ],
)
def test_the_cover_comes_back_with_nothing_behind_it(leave):
    device = at("", "look", "word=secretive", "key_to_phone")
    device.send("why", "A tile cannot go on an agent")
    leave(device)
    assert "cover" in device.screen
    assert not any(secret in device.html for secret in ("agent", "secretive", "qr"))


def test_back_closes_a_sheet_before_it_leaves_the_game():
    device = at("2", "rules").back()
    assert (device.frame.sheet, device.slot) == (None, "scene")
    assert "home" in device.back().screen


def test_a_look_out_of_turn_is_logged():
    assert "Jun took a private look." in at("2", "menu", "my_key:1", "look", "hide", "log").text


def test_a_double_tap_does_not_open_the_cover():
    device = at("2A.", "hide", "next")
    assert not device.offers("look")
    assert device.wait(500).offers("look")


def test_drafts_survive_the_cover_but_are_not_shown_to_the_partner():
    device = at("", "look", "word=secretive", "menu", "my_key:1", "look")
    assert "secretive" not in device.html
    assert "secretive" in device.tap("hide", "next", "look").html


def test_a_clue_and_a_pass_can_be_taken_back_until_something_is_shown():
    device = at("", "look", "word=art", "clue", "take_back")
    assert "cover" in device.screen
    assert device.record.actions == ()
    assert 'value="art"' in device.tap("look").html
    rendezvous_turn(device, "3")
    rendezvous_guesses(device, "3A")
    assert not device.shows("take_back")
    assert device.tap("pass", "take_back").record.actions[-1].do == "guess"
    assert not device.tap("pass", "next", "look").away().tap("hide").shows("take_back")


def test_a_tile_can_be_moved_until_the_table_has_seen_it():
    match = rendezvous("en", "2A. 2A.")
    place = [f"card:{cards_of(match, 0, '.')[0]}", "place"]
    assert Device.at(Scene(["look", *place, "take_back"], match)).record == match.record
    assert not Device.at(Scene(["look", *place], match)).away().tap("hide").shows("take_back")


def test_a_word_on_the_board_is_refused_and_a_doubtful_one_needs_a_second_tap():
    device = at("", "look")
    word = words_of(device)[0]
    assert "on the board" in device.tap(f"word={word.upper()}").why_not("clue")
    device.send("enter", "", word).send("enter", "", f"{word}s").send("enter", "", f"{word}s")
    assert device.record.actions == ()
    assert device.tap("clue").record.actions[0].word == f"{word}s"


def test_a_second_enter_sends_nothing():
    device = at("", "look").send("enter", "", "바다").send("enter", "", "바다")
    assert [action.word for action in device.record.actions] == ["바다"]


def test_a_guess_is_chosen_then_confirmed_saved_announced_and_acted_out():
    device = at("2")
    card = cards_of(Match.replay(device.record), 0, "A")[0]
    assert len(device.tap(f"card:{card}").record.actions) == 1
    device.tap("guess").send("guess")
    assert device.record.actions[1:] == (Action(1, "guess", card=card),)
    assert device.announced == [f"Jun guessed “{words_of(device)[card]}”: an agent."]
    assert [(effect.kind, effect.at) for effect in device.effects] == [("turn-over", f"card-0-{card}")]


def test_the_buttons_name_the_cost():
    assert "at least one card" in at("2").why_not("pass")
    assert "Costs 1 of 7 civilians" in at("2A").text
    assert "costs a civilian either way" in at("2AA").text
    assert "Brings out the double agent" in at("2A", civilians=0).text
    assert "no passing" in at("2Ap 2A", civilians=0).why_not("pass")


def test_ending_early_shows_both_keys_and_a_rematch_keeps_the_rules():
    device = at("2A", "menu", "ask_to_end", "confirm", civilians=9)
    assert device.reload().html.count("black agent") == 2
    device.tap("rematch", "start")
    assert (device.record.rules, device.record.players[1].name, device.record.actions) == (
        Rules(9),
        "Jun",
        (),
    )


def test_names_and_clues_stay_text():
    device = at("", "look", "word=<script>", "clue", "log", names=["<img src=x>", '"><b'])
    assert "<img src=x> gave the clue “<script>” for 2." in device.text
    assert "<script" not in device.html
    assert "<img" not in device.html


def test_one_marked_agent_is_told_that_a_clue_is_for_two():
    match = rendezvous("en")
    first, second, *_ = cards_of(match, 0, "A")
    device = Device.at(Scene(["look", f"card:{first}"], match))
    assert "2 or more" in device.text
    assert "2 or more" not in device.tap(f"card:{second}").text


@pytest.mark.parametrize(
    ("steps", "clue"),
    [
        (["word=ocean 3"], ("ocean", 3)),
        (["word=ocean 3", "count:4"], ("ocean", 4)),
        (["word=7"], ("7", 2)),
        (["word=과일3"], ("과일", 3)),
        (["word=mp3"], ("mp3", 2)),
    ],
)
def test_a_number_typed_after_a_clue_is_its_number(steps, clue):
    (action,) = Device.at(Scene(["look", *steps, "clue"], rendezvous("en"))).record.actions
    assert (action.word, action.count) == clue


def test_a_typed_number_that_is_not_allowed_is_refused_with_the_range():
    device = Device.at(Scene(["look", "word=ocean 1"], rendezvous("en")))
    assert "from 2 to 8" in device.why_not("clue")


def test_a_warning_is_overridden_by_the_button_alone_and_not_as_it_appears():
    device = Device.at(Scene(["look"], rendezvous("en"))).wait(500).tap("word=deep sea")
    assert "give it anyway" in device.text
    assert not device.offers("clue")
    assert not device.wait(500).send("enter", "", "deep sea").record.actions
    assert device.tap("clue").record.actions[0].word == "deep sea"


def test_a_lost_game_is_listed_as_lost():
    assert "No contact made" in Device.at(Scene([], rendezvous("en", "2X"), address="#/games")).text


def test_with_the_double_agent_out_a_clue_for_one_asks_for_the_last_agent():
    device = Device.at(Scene([], rendezvous("en", "7AAAAAAAp 2Ap 1", civilians=1)))
    assert "One agent left to find" in device.text


def test_a_half_made_clue_outlasts_a_reload_behind_its_cover():
    meant = tuple(cards_of(rendezvous("en"), 0, "A")[:2])
    device = at("", "look", *(f"card:{card}" for card in meant), "word=voyage 3")
    device.reload()
    assert "voyage" not in device.html
    clue = device.tap("look", "clue").record.actions[-1]
    assert (clue.word, clue.count, clue.meant) == ("voyage", 3, meant)
    assert "hanpan:clue-draft" not in device.storage


def test_a_clue_that_is_rubbed_out_stays_so():
    device = at("", "look", "word=voyage", "word=")
    device.reload()
    assert "voyage" not in device.tap("look").html


def test_alone_with_a_phone_a_reload_goes_straight_back_to_the_half_made_clue():
    match = rendezvous("en", "3AAAp")
    device = Device.at(Scene(["next", "word=voyage"], match, header={"mode": "link", "seat": 1, "sent": 1}))
    device.reload()
    assert "voyage 2" in device.text


def test_alone_with_a_phone_a_reload_after_the_tile_goes_straight_back_to_the_key():
    match = rendezvous("en", "3AAAp 2Ap")
    taps = ["next", f"card:{cards_of(match, 0, '.')[0]}", "place"]
    device = Device.at(Scene(taps, match, header={"mode": "link", "seat": 0, "sent": 1}))
    device.reload()
    assert device.shows("clue")


RELEASED_CLUE_DRAFT = (Path(__file__).parents[2] / "samples" / "clue-draft-1.json").read_text()


@pytest.mark.parametrize(
    ("old", "new", "label"),
    [
        ("", "", "Give the clue voyage 3"),
        ('"count":3,"meant":[]', '"count":9,"meant":[-1,25]', "Give the clue voyage 3"),
        ('"turn":0', '"turn":2', "Give a clue for 2"),
        ('"scene"', '"another"', "Give a clue for 2"),
        ("}", "", "Give a clue for 2"),
    ],
)
def test_a_stored_clue_applies_only_as_far_as_it_fits(old, new, label):
    device = at()
    device.storage["hanpan:clue-draft"] = RELEASED_CLUE_DRAFT.replace(old, new)
    device.reload()
    assert label in device.tap("look").text
    assert device.tap("clue").record.actions[-1].meant == ()


def test_clearing_a_board_says_who_gives_the_rest_of_the_clues():
    assert "From now on, Jun will give every clue." in at("4AAAAp 2Ap 4AAAA", "hide").text
    assert "every clue" not in at("4AAAAp", "hide").text


def test_each_clue_heads_its_turn_in_the_log():
    assert at("2AAp 2A", "log").html.count('<li class="heading">') == 2


def test_the_number_in_the_field_is_the_number_that_is_given():
    cards = [f"card:{card}" for card in cards_of(rendezvous("en"), 0, "A")[:2]]
    (action,) = at("", "look", "word=여행 3", *cards, "clue").record.actions
    assert (action.word, action.count, len(action.meant)) == ("여행", 3, 2)
    device = at("", "look", "word=여행 3", "count:4")
    assert 'value="여행 4"' in device.html
    assert device.send("enter", "", "여행 3").record.actions[0].count == 4


@pytest.mark.parametrize(
    ("word", "clue", "warning"),
    [
        ("fire truck", "fire-truck", "This is “fire truck”, written another way"),
        ("눈사람", "눈-사람", "This is “눈사람”, written another way"),
        ("café", "cafe", "This is “café”, written another way"),
        ("naive", "naïve", "This is “naive”, written another way"),
        ("T-shirt", "tshirts", "This has “T-shirt” in it"),
        ("눈사람", "눈!", "This is part of “눈사람”"),
        ("C++", "vacuum", None),
        ("🙂", "vacuum", None),
        ("강", "가", None),
    ],
)
def test_punctuation_and_accents_do_not_hide_a_word_on_the_board(word, clue, warning):
    device = at("", "look", f"word={clue}", words=[word])
    assert warning in device.text if warning else "foul" not in device.text
    assert device.tap("clue").reload().record.actions[0].word == clue
    assert device.shows("card")


def test_each_player_is_told_what_to_do_on_their_first_turn_and_only_then():
    def text(turns, *taps):
        return Device.at(Scene(list(taps), rendezvous("en", turns))).text

    assert "2 or more red words" in text("", "look")
    assert "2 or more blue words" in text("2AAp", "look")
    assert "Only you see" not in text("2AAp 2AAp 2AAp", "look")
    assert ["loses the game" in text(turns) for turns in ("2", "2AAp 2", "2AAp 2AAp 2")] == [
        True,
        True,
        False,
    ]
