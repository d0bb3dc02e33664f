"""A monkey at one device. It must meet no exception, unhandled message, secret or game that cannot go on."""

import pytest

from tests.scenes import scenes
from tests.scenes.props import Scene
from tests.ui.device import Device
from tests.ui.monkey import PATIENCE, STEPS, Monkey, check, free_storage, stored_match
from ui.kit import routes

STARTS = {
    "start-towers": Scene(address=routes.start_alone("towers")),
    "start-rendezvous": Scene(address=routes.start_alone("rendezvous")),
    "start-daily": Scene(address=routes.DAILY),
}
SCENES = {language: scenes(language) | STARTS for language in ("ko", "en")}
WHOLE_GAMES = [*STARTS, "sides-guess", "towers-bets", "towers-meeting", "rendezvous-tile"]


def begin(name):
    monkey = Monkey(name)
    language = monkey.rng.choice(list(SCENES))
    device = Device.at(SCENES[language][name], language=language, seed=monkey.seed)
    check(device)
    return monkey, device


def needs_a_move_here(device):
    if not (save := stored_match(device)):
        return False
    header = save.header
    return not header.summary.finished and (header.mode != "link" or header.seat in header.summary.waiting)


def make_a_move(monkey, device):
    free_storage(device)
    if not needs_a_move_here(device):
        return
    before = len(device.record.actions)
    for _ in range(PATIENCE):
        monkey.play(device)
        if not needs_a_move_here(device) or len(device.record.actions) > before:
            return
    pytest.fail(f"No move could be made by {' '.join(monkey.last_taps)}: {device.text}")


@pytest.mark.parametrize("name", SCENES["en"])
def test_a_monkey_that_wanders_leaves_a_game_that_can_go_on(name):
    monkey, device = begin(name)
    for _ in range(STEPS):
        monkey.wander(device)
    make_a_move(monkey, device)


def is_to_move(scene):
    header, match = scene.header, scene.match
    is_open = match and scene.address.startswith("#/play") and not match.result
    return is_open and (header.get("mode") != "link" or header.get("seat") in match.waiting)


@pytest.mark.parametrize("name", [name for name, scene in SCENES["en"].items() if is_to_move(scene)])
def test_a_monkey_that_keeps_to_the_table_makes_a_move(name):
    monkey, device = begin(name)
    assert needs_a_move_here(device)
    make_a_move(monkey, device)


@pytest.mark.thorough
@pytest.mark.parametrize("name", WHOLE_GAMES)
def test_a_monkey_finishes_a_game_through_mishaps(name):
    monkey, device = begin(name)
    slot = device.wait(0).slot
    while device.slot == slot and needs_a_move_here(device):
        if monkey.rng.random() < 0.2:
            monkey.cause_a_mishap(device)
            for _ in range(5):
                monkey.play(device)
        make_a_move(monkey, device)
    assert stored_match(device.go(routes.play(slot))).header.summary.finished
    for place in (routes.play(slot), routes.TONIGHT, routes.PEOPLE, routes.RECORDS):
        device.go(place)
        for _ in range(STEPS // 4):
            monkey.wander(device)
