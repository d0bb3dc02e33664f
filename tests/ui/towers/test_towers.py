import re
from dataclasses import replace

import pytest

from game.match import Match
from game.towers.model import Action
from game.towers.presets import preset
from tests.players import TowersParty
from tests.records import case_record, load_cases, replayed
from tests.scenes.props import NAMES, Scene, everyone_met, played_by_bots, towers
from tests.ui.device import Device

SIX = NAMES["en"][:6]
ATTACK = [Action(0, "attack", 1)]
ENDINGS = [case["name"] for case in load_cases("towers") if case["expect"].get("result")]


def at(*taps, names=SIX, **options):
    return Device.at(Scene(list(taps), towers(names, **options), header=everyone_met(len(names))))


def test_names_are_reordered_remembered_and_dealt_with_the_preset():
    typed = [f"name:{key}={name}" for key, name in enumerate(SIX[:5])]
    device = Device("#/new/towers").tap(
        "add:person", "add:bot", *typed, "up:2", "remove:0", "first:3", "preset:even", "start"
    )
    device.go("#/new/towers").tap("start")
    assert [(p.name, p.bot) for p in device.record.players] == [
        ("Harin", None), ("Jun", None), ("Doyun", None), ("Seoyeon", None), ("Stripes", "sharp")
    ]  # fmt: skip
    assert (device.record.setup.first, device.record.rules) == (2, preset("even", 5).rules)


def test_the_number_of_players_has_limits_with_reasons():
    device = Device("#/new/towers")
    assert "four" in device.why_not("remove")
    assert "person" in device.tap(*(f"bot:{key}" for key in range(4))).why_not("start")
    assert "Eight" in device.tap(*["add:person"] * 4).why_not("add")


def test_everybody_meets_their_position_even_across_a_reload():
    device, met = Device.at(Scene([], towers(SIX[:4]))), []
    for _ in range(4):
        device.tap("look").reload().tap("look")
        met += [
            role
            for role in ("Siege", "Guard", "Assassin", "Sniper")
            if f"<strong>{role}</strong><p" in device.html
        ]
        device.tap("met")
    assert met == ["Guard", "Siege", "Sniper", "Assassin"]
    assert {"hand", "seat-0"} <= device.screen


@pytest.mark.parametrize("seats", [4, 8])
def test_a_whole_game_is_played_through_the_buttons(seats):
    device = Device("#/new/towers", seed=seats).tap(*["add:person"] * (seats - 4), "start")
    match = TowersParty(device).play()
    assert device.html.count(">Winner<") == len(match.result.winners) > 0


@pytest.mark.parametrize("name", ENDINGS)
@pytest.mark.parametrize("language", ["ko", "en"])
def test_every_ending_has_its_scene_and_its_log(name, language):
    match = replayed(case_record("towers", name))
    device = Device.at(Scene(["log"], match), language=language)
    assert device.html.count('class="revealed') == len(match.record.players)
    assert device.html.count('<span class="tag">') == len(match.result.winners)


@pytest.mark.parametrize("actions", [[], ATTACK, [Action(0, "siege")]])
def test_the_table_is_the_same_whatever_anybody_holds(actions):
    secrets = {
        "roles": ["siege", "guard", "sniper", "assassin", "guard", "siege"],
        "hands": [["attack", "siege", "rest"], *[["rest", "rest", "equip"]] * 5],
        "deck": ["reflect"] * 36,
        "gear": [[]] * 6,
    }
    for taps in ([], ["log"], ["seat:1"], ["seat:2", "look", "hide"]):
        one, other = at(*taps, actions=actions, gear=[[]] * 6), at(*taps, actions=actions, **secrets)
        assert (one.html, one.clock.timers[-1][0]) == (other.html, other.clock.timers[-1][0])


def test_the_position_is_in_the_page_only_while_it_is_held():
    device = at("my_turn")
    assert "Assassin" not in device.html
    assert "Assassin" in device.send("hold_role").html
    assert "Assassin" not in device.release().html
    assert "Assassin" in device.tap("role").html
    assert "Assassin" not in device.away().tap("look").html


def test_a_peek_shows_one_hand_until_release_and_is_logged():
    device = at(actions=ATTACK).send("peek", "1")
    assert device.html.count('class="token') == 3
    assert "Assassin" not in device.html
    assert "token" not in device.release().html
    assert "token" not in device.send("peek", "2").away().html
    assert "Jun took a private look." in device.text


@pytest.mark.parametrize(
    ("taps", "looks"),
    [
        (["my_turn", "hide"], ["Mina"]),
        (["seat:0", "look", "hide"], ["Mina"]),
        (["seat:1", "look", "hide"], ["Jun"]),
        (["seat:0", "hide"], []),
        (["my_turn", "target:5", "play", "hide"], []),
    ],
)
def test_every_look_that_ends_without_a_move_is_logged(taps, looks):
    device = at(*taps)
    assert [name for name in SIX if f"{name} took a private look." in device.text] == looks


def test_a_fallen_player_is_not_offered_a_hand():
    device = at(lives=[3, 0, 3, 3, 3, 3])
    assert [seat["data-arg"] for seat in device.controls("seat")] == list("02345")
    assert "You still win if your position does." in device.tap("deeds:1").text


def test_a_play_is_previewed_and_the_drawn_card_shown_before_the_table_acts_it_out():
    device = at("my_turn", "pick:0", "target:3", "option:gloves")
    assert "Doyun loses 2 lives, unless somebody answers." in device.text
    assert "This uses up your Gloves and Shoes." in device.text
    assert "You drew: Equip" in device.tap("play").text
    assert device.record.actions == (Action(0, "attack", 3, ("gloves", "shoes")),)
    assert device.effects == []
    assert [(effect.at, effect.to) for effect in device.tap("hide").effects] == [("seat-0", "seat-3")]


def test_an_attack_that_would_take_the_last_life_says_so():
    device = at("my_turn", "target:1")
    assert "Jun loses 1 life" in device.text
    assert "this knocks Jun out" in device.tap("option:gloves").text


def test_a_tap_on_a_target_chooses_the_attack_too():
    assert at("my_turn", "target:5", "play").record.actions == (Action(0, "attack", 5),)
    assert not at("my_turn", "pick:1").shows("target")


def test_what_cannot_be_played_says_why():
    assert "neighbour" in at("my_turn", "pick:0", gear=[[]] * 6).why_not("target:3")
    assert "Only the target" in at("seat:2", "look", actions=ATTACK).why_not("pick:1")
    assert "all your lives" in at(
        "my_turn", "pick:0", hands=[["rest"] * 3] * 6, gear=[["shirt"]] * 6
    ).why_not("option:shirt")


def test_whoever_answers_goes_straight_on_to_their_turn():
    assert "Now it is your turn" in at("seat:1", "look", "pick:0", "play", actions=ATTACK).text


def test_one_button_passes_for_all_after_a_fixed_moment_and_can_be_taken_back():
    device = at(actions=ATTACK)
    assert not device.wait(1100).offers("let_it_happen")
    assert device.tap("let_it_happen").record.actions[1:] == (Action(1, "pass"), Action(2, "pass"))
    assert device.tap("take_back").record.actions == tuple(ATTACK)


@pytest.mark.parametrize(
    "options",
    [{"actions": [Action(0, "attack", 1, ("gloves",))]}, {"actions": [Action(0, "siege")], "fallen": 3}],
)
def test_it_asks_again_before_a_fall_or_the_last_tower(options):
    device = at("let_it_happen", **options)
    assert len(device.record.actions) == 1
    assert not device.offers("let_it_happen")
    assert len(device.tap("confirm").record.actions) > 1
    assert not device.shows("take_back")


def test_the_last_to_decline_in_private_is_asked_again_too():
    device = at(
        "seat:1",
        "look",
        "decline",
        "seat:2",
        "look",
        "decline",
        actions=[Action(0, "attack", 1, ("gloves",))],
    )
    assert len(device.record.actions) == 2
    assert "Mina felled Jun (Guard)!" in device.tap("confirm").frame.regions["arena"]


def test_a_lone_player_has_no_answer_chosen_for_them():
    device = at(bots=[0, 2, 3, 4, 5], actions=[Action(0, "siege")]).wait(60_000)
    assert (device.offers("decline"), device.offers("play")) == (True, False)


def test_a_hunter_whose_prey_is_gone_is_told_in_private():
    device = at("seat:3", "look", first=1, lives=[0, 4, 4, 4, 4, 4])
    assert "no longer" not in device.text
    assert "outliving every other position" in device.tap("role").text


def test_a_bots_answer_is_held_until_the_target_has_had_their_chance():
    device = at(bots=[2, 3], actions=ATTACK).wait(60_000)
    assert device.record.actions == tuple(ATTACK)
    assert device.tap("let_it_happen").record.actions[1:] == (Action(1, "pass"),)
    assert device.wait(2500).record.actions[2].seat == 2


@pytest.mark.parametrize("hand", [["defend"] * 3, ["rest"] * 3])
def test_a_bot_that_is_the_target_goes_first_after_the_same_pause_whatever_it_holds(hand):
    device = at(bots=[1], actions=ATTACK, hands=[["attack"] * 3, *[hand] * 5]).wait(1499)
    assert len(device.record.actions) == 1
    assert not device.shows("let_it_happen")
    assert [action.seat for action in device.wait(1).record.actions] == [0, 1]


def test_bots_wait_while_somebody_looks_or_a_sheet_is_open_and_stop_on_leaving():
    for pause in (["seat:0"], ["menu"]):
        assert at(*pause, bots=[1], first=1).wait(60_000).record.actions == ()
    device = at(bots=[1], first=1).go("#/").wait(60_000)
    assert device.go("#/play/scene").record.actions == ()
    assert len(device.tap("menu", "speed:fast", "close", "hurry").record.actions) == 1


def test_a_lone_player_is_passed_for_only_with_no_answer_in_hand():
    def alone(hand):
        hands = [["attack"] * 3, hand, *[["rest"] * 3] * 4]
        return at(bots=[0, 2, 3, 4, 5], actions=ATTACK, hands=hands).wait(1500)

    assert alone(["rest"] * 3).record.actions[1] == Action(1, "pass")
    assert alone(["defend"] * 3).wait(60_000).record.actions == tuple(ATTACK)


def test_a_lone_player_finishes_a_game_and_hears_what_the_bots_thought():
    device = at("deeds:2", "mark:sniper", bots=range(1, 6))
    assert "Sniper?" in device.reload().text
    assert TowersParty(device).play().result
    assert "You suspected: Sniper" in device.text
    assert "My guess for" in device.tap("beliefs").text


def test_a_seat_is_handed_to_a_bot_and_asked_back_for_the_rematch():
    device = at(
        "my_turn", "pick:1", "option:both", "play", "hide", "menu", "ask_to_hand_over:1", "confirm"
    ).wait(1500)
    assert (device.record.players[1].bot, device.record.players[1].bot_from) == ("sharp", 1)
    assert device.record.actions[1].seat == 1
    assert "A bot took over Jun’s seat." in device.tap("log").text
    device.tap("close")
    device.tap("menu", "ask_to_end", "confirm", "rematch", "start")
    assert [(player.name, player.bot) for player in device.record.players] == [(name, None) for name in SIX]
    assert device.record.rules == preset("classic", 6).rules


def test_the_last_person_gets_a_cover_when_the_other_leaves():
    device = at("menu", "ask_to_hand_over:0", "confirm", bots=range(2, 6)).wait(60_000)
    assert "Pass this to Jun" in device.text
    assert not device.shows("hide")
    assert "action-card" not in device.html
    assert device.tap("look").wait(1500).record.actions[0].seat == 0


def test_a_bot_at_the_table_changes_neither_taking_back_nor_asking_again():
    assert at("let_it_happen", "take_back", bots=[4], actions=ATTACK).record.actions == tuple(ATTACK)
    blow = [Action(0, "attack", 1, ("gloves",)), Action(1, "pass")]
    assert at("let_it_happen", bots=[1], actions=blow).is_asking()


def test_looks_do_not_push_a_shared_link_out_of_the_log():
    device = at("share", "share_move", "close", "play_here", actions=ATTACK)
    for look in range(70):
        device.send("peek", str(look % 2)).release()
    assert "A link to this game was made" in device.tap("log").text


@pytest.mark.parametrize(
    ("role", "words"), [("assassin", "can no longer win"), ("guard", "still win if your position does")]
)
def test_a_fallen_player_is_told_truly_whether_they_can_still_win(role, words):
    roles = [role, *{"assassin", "guard"} - {role}, "siege", "sniper", "guard", "siege"]
    device = at(bots=range(1, 6), roles=roles, first=1, lives=[0, 4, 4, 4, 4, 4], gear=[[]] * 6)
    assert words in device.text


def test_alone_the_neighbours_are_one_s_own_whoever_plays():
    device = at(bots=range(1, 6), first=3, lives=[4, 0, 4, 4, 4, 4])
    seats = device.frame.regions["arena"].split('id="seat-')[1:]
    assert [seat[0] for seat in seats if "Neighbour" in seat] == ["2", "5"]


def test_a_deadly_hit_is_named_and_no_question_for_the_table_is_put_over_a_hand():
    device = at(actions=ATTACK, lives=[4, 1, 4, 4, 4, 4])
    assert "Jun is knocked out" in device.text
    assert "Does nobody answer?" in device.tap("let_it_happen").text
    device.tap("close", "seat:1", "look", "decline", "seat:2", "look", "decline")
    assert "Let it go?" in device.text


def test_the_first_card_against_a_hat_is_acknowledged_in_private_and_on_the_table():
    device = at("seat:1", "look", "play", actions=[Action(0, "siege", gear=("hat",))])
    assert "Your siege card counts" in device.text
    assert "Play no more" in device.text
    assert "One more siege card cancels it" in device.tap("decline").text
    assert "Let Jun play a second card" in device.text


def test_a_call_has_the_same_buttons_in_the_same_order_for_every_hand():
    def buttons(hand):
        hands = [["attack", "siege", "siege"], *[hand] * 5]
        elements = at("seat:1", "look", actions=ATTACK, hands=hands).elements
        return [element["data-msg"] for element in elements if "data-msg" in element]

    assert buttons(["rest"] * 3) == buttons(["defend"] * 3)


def test_only_the_first_player_is_told_that_their_hand_stays_open():
    device, told = Device.at(Scene([], towers(SIX[:4]))), []
    for _ in range(4):
        told.append("You go first" in device.tap("look").text)
        device.tap("met")
    assert told == [False, False, False, True]
    assert "hand" in device.screen


def test_new_gear_is_explained_to_its_owner():
    hands = [["equip"] * 3] * 6
    device = at("my_turn", "pick:0", "play", hands=hands, gear=[[]] * 6, gear_deck=["hat"])
    assert "Your new gear: Hat. With a siege" in device.text


@pytest.mark.parametrize("dialog", ["rules", "log"])
def test_the_rules_and_the_log_may_be_passed_round_as_they_close_to_the_cover(dialog):
    device = at("my_turn", dialog)
    assert device.is_asking()
    assert "cover" in device.tap("close").screen


@pytest.mark.parametrize(
    ("lives", "fallen_can_win", "shown", "gone"),
    [
        ([4, 0, 3, 4, 0, 4], False, ["Round 6 · no Guards", "Unanswered, Siege wins!"], "the last"),
        ([4, 2, 0, 4, 1, 0], False, ["Round 6, the last", "If it falls: Overtime"], "Siege wins"),
        ([4, 0, 0, 4, 1, 4], False, ["Round 6, the last", "Unanswered, Siege wins!"], "Overtime"),
        ([4, 0, 0, 4, 0, 0], True, ["Round 6, the last", "Unanswered, Siege wins!"], "Overtime"),
    ],
)
def test_the_table_promises_no_win_to_a_position_that_is_out(lives, fallen_can_win, shown, gone):
    record = towers(SIX, lives=lives, round=6, fallen=3).record
    match = Match.replay(replace(record, rules=replace(record.rules, fallen_can_win=fallen_can_win)))
    text = Device.at(Scene([], match.apply(Action(0, "siege")), header=everyone_met(6))).text
    assert [phrase for phrase in shown if phrase in text] == shown
    assert gone not in text
    assert ("Siege would win" in text) == ("Unanswered, Siege wins!" in shown)


def test_the_log_has_a_heading_for_each_round():
    device = Device.at(Scene(["log"], played_by_bots(SIX)))
    headings = re.findall(r'<li class="heading">([^<]*)', device.html)
    assert headings == [f"Round {number}" for number in range(2, len(headings) + 2)] != []
