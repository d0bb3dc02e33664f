from dataclasses import replace
from random import Random

import pytest

from game.match import Match
from game.protocol import EVERYONE, TABLE, Player
from game.towers.model import Action as Play
from tests.records import playout, replayed, towers_data
from tests.scenes.history_screens import LOST, REPLAY, WON_WITH_6, random_towers, with_players
from tests.scenes.props import NAMES, Scene, cards_of, rendezvous, stored, towers
from tests.ui.device import Device, Markup
from ui.history.timeline import Timeline
from ui.history.transport import spread

FOUR = tuple(NAMES["en"][:4])
FINISHED = {"rendezvous": rendezvous("en", WON_WITH_6), "towers": random_towers(FOUR)}


def watching(match):
    return Device.at(Scene([], match, REPLAY))


def slider(device):
    (field,) = (element for element in Markup(device.html).elements if element["tag"] == "input")
    return int(field["value"]), int(field["max"])


def count(device, name):
    return sum(name in element.get("class", "").split() for element in device.elements)


def every_step(device):
    yield device
    while device.offers("step_on"):
        yield device.tap("step_on")


@pytest.mark.parametrize("game", FINISHED)
def test_each_view_is_what_that_viewer_had_at_the_time(game):
    record = FINISHED[game].record
    timeline = Timeline(record)
    for step in range(timeline.last + 1):
        index = timeline.view(step, TABLE).index
        then = Match.replay(replace(record, actions=record.actions[:index]))
        for viewer in (TABLE, EVERYONE, *range(len(record.players))):
            assert timeline.view(step, viewer) == then.view(viewer)
    assert index == len(record.actions)
    assert sum(map(timeline.events, range(timeline.last + 1)), ()) == FINISHED[game].events


@pytest.mark.parametrize("game", FINISHED)
def test_every_step_is_told_on_the_same_page(game):
    """A page that was rebuilt would take the slider from under a finger."""
    device = watching(FINISHED[game])
    pages = {(one.frame.classes, *one.frame.regions) for one in every_step(device)}
    assert len(pages) == 1
    assert len(device.announced) == slider(device)[1] > 10
    assert "win" in device.announced[-1]


def test_the_buttons_and_the_slider_move_within_the_game():
    device = watching(FINISHED["rendezvous"])
    last = slider(device)[1]
    moves = {
        "step_on": 1,
        "seek=7": 7,
        "step_back": 6,
        "seek=x": 6,
        "to_end": last,
        "to_start": 0,
        "seek=999": last,
    }
    assert [slider(device.tap(step))[0] for step in moves] == list(moves.values())
    assert not device.offers("step_on")


def test_only_a_step_forward_is_acted_out():
    device = watching(FINISHED["rendezvous"]).tap(
        "seek=1", "seek=2", "seek=3", "step_back", "to_start", "step_on"
    )
    assert not device.effects
    assert [effect.kind for effect in device.tap("step_on").effects] == ["turn-over"]
    assert f'id="{device.effects[0].at}"' in device.html


def test_auto_play_runs_to_the_end_and_then_starts_again():
    device = watching(rendezvous("en", LOST)).tap("auto_play").wait(60_000)
    step, last = slider(device)
    assert step == last
    assert "was the black agent" in device.announced[-1]
    assert "Pause" not in device.text
    assert slider(device.tap("auto_play"))[0] == 0


@pytest.mark.parametrize(
    "msg", [("auto_play",), ("rules", "rendezvous"), ("log",), ("seek", "", "1"), ("board", "1")]
)
def test_auto_play_stops_for(msg):
    device = watching(FINISHED["rendezvous"]).tap("auto_play").send(*msg).wait(60_000)
    assert slider(device)[0] == 1


def test_auto_play_does_not_follow_to_the_next_screen():
    device = watching(FINISHED["rendezvous"]).tap("auto_play").go("#/").wait(60_000)
    assert len(device.announced) == 1


def test_a_key_and_what_a_clue_meant_are_the_givers_alone():
    fresh = rendezvous("en")
    meant = ", ".join(fresh.state.boards[0].words[card] for card in cards_of(fresh, 0, "A")[:3])
    device = watching(FINISHED["rendezvous"]).tap("step_on")
    for viewer, knows in (("everyone", True), ("0", True), ("1", False), ("table", False)):
        device.tap("viewers", f"viewer:{viewer}")
        assert (f"Meant: {meant}" in device.text) == knows
        assert (count(device, "agent"), count(device, "intended")) == ((8, 3) if knows else (0, 0))
    assert count(device.tap("viewers", "viewer:1", "board:1"), "agent") == 8


def test_a_tap_on_a_seat_shows_its_hand_and_position_alone():
    device = watching(FINISHED["towers"])
    assert (count(device, "token"), count(device, "role-name")) == (12, 4)
    device.tap("viewer:2")
    assert "As Harin saw it" in device.text
    held = [one["class"].split()[1] for one in device.elements if one.get("class", "").startswith("token ")]
    assert tuple(held) == Timeline(FINISHED["towers"].record).view(0, 2).position.hands[2]
    assert count(device, "role-name") == 1
    assert count(device.tap("viewer:everyone"), "token") == 12


def test_games_in_progress_that_differ_only_in_secrets_look_the_same():
    moves = [Play(0, "attack", 1), Play(1, "pass"), Play(2, "pass"), Play(1, "siege")]
    other = {
        "roles": ["siege", "assassin", "sniper", "guard"],
        "hands": [["attack", "rest", "rest"], *[["equip", "rest", "siege"]] * 3],
        "deck": ["defend"] * 30,
    }

    def pages(match):
        device = watching(match).send("viewer", "everyone").send("viewer", "0")
        return [one.html for one in every_step(device)]

    assert pages(towers(FOUR, actions=moves)) == pages(towers(FOUR, actions=moves, **other))


def test_a_rendezvous_in_progress_shows_no_key_and_says_why():
    device = watching(rendezvous("en", "2AAp 2A. 3A")).send("viewer", "0")
    for one in every_step(device):
        assert not any(count(one, name) for name in ("keyed", "agent", "black-agent", "intended"))
        assert "Meant" not in one.html
    assert "still going on" in device.why_not("viewers")


def test_a_game_that_was_ended_early_keeps_its_secrets_from_a_seat_until_the_last_step():
    device = watching(towers(FOUR).end_early()).tap("viewer:1")
    assert count(device, "role-name") == 1
    assert count(device.tap("step_on"), "role-name") == 4
    assert "ended early" in device.text


def test_a_seat_is_a_persons_until_it_is_handed_over():
    match = FINISHED["towers"]
    timeline = Timeline(with_players(match, Player("Mina", "sharp", 5), *match.record.players[1:]).record)
    assert [timeline.view(step, TABLE).players[0].bot for step in (0, timeline.last)] == [None, "sharp"]


def test_a_long_game_can_be_scrubbed_back_and_forth():
    start = replayed(towers_data(8, rules={"rounds": 29, "lives": 9, "deck": {"equip": 0, "attack": 30}}))
    *_, match = playout(start, Random(1))
    device = watching(match)
    assert match.index > 300
    assert [slider(device.tap(f"seek={step}"))[0] for step in (200, 3, 120)] == [200, 3, 120]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-30], "is damaged"),
        (lambda text: text.replace('"do":"pass"', '"do":"place"'), "is damaged"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer"),
    ],
)
def test_a_save_that_cannot_be_replayed_says_so_and_is_kept(damage, message):
    text = damage(stored(FINISHED["rendezvous"]))
    device = Device(REPLAY, {"hanpan:match:scene": text})
    assert message in device.frame.notices
    assert (device.address.current, device.storage["hanpan:match:scene"]) == ("#/", text)


@pytest.mark.parametrize(
    ("places", "apart"),
    [
        ([], []),
        ([0.1, 0.5], [0.1, 0.5]),
        ([0.2, 0.2, 0.9], [0.2, 0.27, 0.9]),
        ([0.96, 1, 1], [0.86, 0.93, 1]),
        ([1] * 20, [number / 20 for number in range(1, 21)]),
    ],
)
def test_marks_on_the_slider_keep_apart_and_stay_on_it(places, apart):
    assert spread(places) == pytest.approx(apart)
