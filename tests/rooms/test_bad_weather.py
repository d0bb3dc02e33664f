"""Whole games over a network that loses, doubles, delays and reorders, while devices reload."""

import pytest

from game import limits
from tests.rooms.simulation import ASKED_SIZE, HOST, PRIVATE_SIZE, play_in_bad_weather
from ui.rooms.protocol.packing import REPORT_BYTES


def check_a_game(seed):
    world = play_in_bad_weather(seed)
    record = world.match.record
    assert [guest.standing.views.record for guest in world.guests] == [record] * len(world.guests)

    # Each move of a guest's seat was made on a device of that seat, for that very question, and played once.
    made = {(asked % (limits.ACTIONS + 1), move) for guest in world.guests for asked, move in guest.moves}
    for index, action in enumerate(record.actions):
        asked = index
        while (
            asked and record.actions[asked - 1].do == "pass" and record.actions[asked - 1].seat != action.seat
        ):
            asked -= 1
        may_be_the_timer = action.do == "pass" and world.room.lobby.timer
        if action.seat in world.room.lobby.guest_seats and not may_be_the_timer:
            assert (asked, action) in made, f"seed {seed}, action {index}"

    sizes = {
        (sender == HOST, len(text.encode()))
        for _, sender, own, _ in world.network.sent
        for text in own.values()
    }
    assert sizes == {(False, REPORT_BYTES), (True, PRIVATE_SIZE), (True, ASKED_SIZE)}, f"seed {seed}"


@pytest.mark.parametrize("seed", range(10))
def test_every_device_agrees_on_how_a_game_ended(seed):
    check_a_game(seed)


@pytest.mark.thorough
@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_so_they_do_in_a_thousand_games(first):
    for seed in range(first, first + 100):
        check_a_game(seed)
