"""People are remembered, renamed and merged, and no game is lost or counted for the wrong one."""

import json
from pathlib import Path
from random import Random

import pytest

from game.errors import HanpanError
from game.protocol import Player
from game.shapes import format_json, to_data
from game.text import fold
from tests.scenes.history_screens import random_towers, shelf, with_players
from tests.scenes.props import NAMES
from tests.ui.device import Device
from tests.ui.history.test_records import FAILED, WON, cards
from ui.store.people import NAMELESS, People, parse_people

KEY = "hanpan:people"
SAMPLE = Path(__file__).parents[2] / "samples" / "people-1.json"
FOUR = tuple(NAMES["en"][:4])
BOTS = [Player(name, "sharp") for name in FOUR[1:]]


def at_table(*names, seed=0):
    return random_towers((*names, *NAMES["en"][4:])[:4], seed)


def people_screen(items):
    return Device("#/people", items).wait(0)


def scores(device):
    return [card.partition(" Position")[0] for card in cards(device.go("#/records").wait(0))]


def games_of(device, name):
    return [score.split()[-2] for score in scores(device) if score.startswith(f"{name} Won")]


def saves(device):
    return {key: text for key, text in device.storage.items() if ":match:" in key}


def rename(device, person_id, name):
    return device.go("#/people").wait(0).tap(f"edit:{person_id}", f"new_name={name}", "rename")


def imported(device, source):
    source.go("#/games").tap("export")
    if not source.sharing.downloads:
        source.tap("export_anyway")
    device.sharing.file = source.sharing.downloads[-1].encode()
    return device.go("#/games").tap("import").wait(0)


def test_old_games_alone_under_made_up_names_are_all_the_owner_s():
    items = shelf(
        with_players(WON, Player("신입"), Player("에코", "sharp")),
        with_players(random_towers(FOUR), Player("1번"), *BOTS),
        with_players(random_towers(FOUR), Player("Player 3"), *BOTS),
    )
    device = people_screen(items)
    assert len(device.controls("edit")) == 1
    assert "3 games" in device.text
    rename(device, NAMELESS, "Sora")
    assert games_of(device, "Sora") == ["2"]
    assert "Sora · Echo Won 1 of 1" in scores(device)[0]
    assert saves(device) == items


def test_a_blank_seat_among_friends_is_not_taken_for_the_owner():
    device = rename(people_screen(shelf(at_table("Player 1"))), NAMELESS, "Sora")
    assert (games_of(device, "Sora"), games_of(device, "Player 1")) == ([], ["1"])


def test_a_merge_counts_both_names_together_and_can_be_undone():
    items = shelf(at_table("Minnie"), at_table("Mina", seed=1), at_table("Mina", seed=2))
    device = people_screen(items)
    before = scores(device)
    device.go("#/people").wait(0).tap("edit:0:minnie", "ask_to_merge", "merge:0:mina")
    assert (games_of(device, "Mina"), games_of(device, "Minnie")) == (["3"], [])
    device.go("#/people").wait(0).tap("edit:0:mina", "separate:0:minnie")
    assert scores(device) == before
    assert saves(device) == items


def test_two_who_sat_at_one_table_cannot_be_merged():
    device = people_screen(shelf(FAILED)).tap("edit:0:mina", "ask_to_merge")
    assert "same game" in device.why_not("merge:0:jun")


@pytest.mark.parametrize(("name", "cause"), [(" ", "blank"), ("x" * 21, "at most 20"), ("JUN", "merge them")])
def test_a_bad_new_name_is_refused_with_its_cause(name, cause):
    device = rename(people_screen(shelf(FAILED)), "0:mina", name)
    assert cause in device.frame.sheet
    assert KEY not in device.storage


def test_a_newcomer_with_somebody_s_old_name_is_another_person():
    device = rename(people_screen(shelf(at_table("Jun"))), "0:jun", "Junho")
    device.go("#/new/towers").tap("name:0=Jun", "start")
    assert device.save.header.player_ids[0] == "1:jun"
    assert games_of(device, "Junho") == ["1"]


def test_a_rematch_seats_people_under_their_new_names():
    device = rename(people_screen(shelf(FAILED, at_table("Jun"))), "0:jun", "Junho")
    assert device.go("#/new/rendezvous/game0").tap("start").save.header.summary.names == ("Mina", "Junho")
    assert device.go("#/new/towers/game1").tap("start").record.players[0].name == "Junho"


def test_the_owner_can_change():
    device = people_screen(shelf(FAILED)).tap("edit:0:jun", "own", "edit:0:mina", "own")
    assert parse_people(device.storage[KEY]).owner.name == "Mina"


def test_a_backup_brings_people_to_a_device_that_has_its_own():
    old = rename(people_screen(shelf(at_table("Jun"))), "0:jun", "Junho").tap("face:0:junho", "wear:tiger")
    new = rename(Device(), NAMELESS, "Sora")
    people = parse_people(imported(new, old).storage[KEY])
    assert (people.owner.name, people.named("Junho").face) == ("Sora", "tiger")
    assert games_of(new, "Junho") == ["1"]


def test_the_first_format_opens():
    people = parse_people(SAMPLE.read_text("utf-8"))
    assert [(one.name, one.face) for one in people.everyone] == [
        ("민아", "bride"),
        ("Junho", None),
        ("Jun", None),
    ]
    assert people.find("0:jun").name == "Junho"


@pytest.mark.parametrize(
    "known",
    [
        [{"id": "a", "name": "A", "same_as": "a"}],
        [{"id": "a", "name": "A", "same_as": "b"}],
        [{"id": "a", "name": ""}],
        "nobody",
    ],
)
def test_damaged_people_are_put_aside_and_play_goes_on(known):
    text = json.dumps({"version": 1, "known": known})
    device = Device("#/new/rendezvous", {KEY: text}).tap("name:0=Mina", "start")
    assert device.storage["hanpan:unreadable-people"] == text
    assert parse_people(device.storage[KEY]).named("mina").name == "Mina"


def after_random_changes(rng):
    people, names = People(version=1), ["Ann", "ANN", "Bo", "Cy", "Di"]
    for _ in range(12):
        one, other, name = rng.choice(people.everyone), rng.choice(people.everyone), rng.choice(names)
        try:
            match rng.choice(["meet", "meet", "rename", "merge", "own", "separate"]):
                case "meet":
                    people = people.meeting([people.named(name)])
                case "rename":
                    people = people.renamed(one, name)
                case "merge" if one != other and other.name:
                    people = people.merged(one, other)
                case "own" if one != people.owner:
                    people = people.owned_by(one)
                case "separate" if merged := people.merged_into(one):
                    people = people.separated(rng.choice(merged))
        except HanpanError:
            continue
    return people


def test_any_changes_and_any_two_devices_joined_lose_no_id_and_share_no_name():
    for seed in range(300):
        rng = Random(seed)
        ours, theirs = after_random_changes(rng), after_random_changes(rng)
        joined = ours.joined(theirs)
        for people in (ours, joined):
            assert parse_people(format_json(to_data(people))) == people, seed
            assert len({fold(one.name) for one in people.everyone}) == len(people.everyone), seed
        assert all(one.id in joined for one in (*ours.known, *theirs.known) if one.name), seed
