"""How much a room says, and how it tells who is away. Run this module for the figures of 30 games."""

from statistics import median

import pytest
from nostr_sdk import Keys, Nip44Version, nip44_encrypt

from game.towers import bot
from tests.rooms.simulation import MINUTE, PRIVATE_SIZE, GuestDevice, World
from ui.rooms.protocol.lobby import MOST_PEOPLE
from ui.rooms.protocol.pace import AWAY, IDLE
from ui.rooms.protocol.packing import LONGEST_SHARED
from ui.rooms.protocol.sealed import KEY_LENGTH

EVENT_FRAME = 400  # the id, key, signature and the rest of an event's JSON
PART_FRAME = 80  # a reader's key, or a tag that names the host


def away(world):
    return [person.name for person in world.guests[0].standing.snapshot.lobby.people if person.is_away]


def test_a_waiting_device_sends_two_events_a_minute_at_most_and_an_idle_room_none():
    world = World("towers", 5)
    world.start()
    world.time.run(5000)
    start = world.time.elapsed
    world.time.run(IDLE - 10_000)
    for device in world.sent_since(start):
        times = [at for at, sender, *_ in world.network.sent if sender == device and at > start]
        assert len(times) > 3
        assert all(third - first > MINUTE for first, third in zip(times, times[2:], strict=False))
    world.time.run(20_000)
    asleep = world.time.elapsed
    world.time.run(600 * MINUTE)
    assert (world.sent_since(asleep), away(world)) == ({}, [])

    mover = world.at(world.match.waiting[0])
    mover.play(mover.standing.views.own.legal[0])
    world.time.run(2 * MINUTE)
    assert ([guest.standing.views.own.index for guest in world.guests], away(world)) == ([1] * 5, [])


def test_guests_fall_silent_once_the_host_has_vanished():
    world = World("towers", 2)
    world.host.room.stop()
    knocking = GuestDevice(world, "Late")
    world.time.run(AWAY + 2000)
    assert all(device.guest.is_host_away for device in (*world.guests, knocking))
    world.time.run(IDLE)
    moment = world.time.elapsed
    world.time.run(600 * MINUTE)
    assert world.sent_since(moment) == {}


def test_everybody_sees_who_is_away_and_who_is_back():
    world = World("towers", 3)
    world.guests[1].guest.set_hidden(is_hidden=True)
    world.network.offline.add(world.guests[2].peer)
    world.time.run(1000)
    assert away(world) == ["Guest 1"]
    world.time.run(AWAY)
    assert away(world) == ["Guest 1", "Guest 2"]
    world.guests[1].guest.set_hidden(is_hidden=False)
    world.network.offline.clear()
    world.guests[2].guest.on_reach()
    world.time.run(1000)
    assert away(world) == []


def sealed_size(text):
    """Give the length of a text under NIP-44, which the library works out."""
    keys = Keys.generate()
    return len(nip44_encrypt(keys.secret_key(), keys.public_key(), "x" * len(text.encode()), Nip44Version.V2))


def test_the_longest_ending_for_a_full_room_fits_any_relay():
    parts = MOST_PEOPLE * (PART_FRAME + sealed_size("x" * (KEY_LENGTH + PRIVATE_SIZE)))
    assert EVENT_FRAME + sealed_size("x" * LONGEST_SHARED) + parts <= 65_536


def cost_of_a_game(seed):
    """Play with six guests who take 3 to 20 seconds over every move. Gives the minutes, events and bytes."""
    world = World("towers", 6, seed=seed, thinking=(3000, 20_000))
    world.choose = lambda view: bot.choose(view, "sharp", world.rng)
    world.start()
    assert world.time.run(120 * MINUTE, world.has_agreed_on_the_end)
    size = sum(
        EVENT_FRAME
        + (sealed_size(shared) if shared else 0)
        + sum(PART_FRAME + sealed_size("k" * KEY_LENGTH + text) for text in own.values())
        for _, _, own, shared in world.network.sent
    )
    return world.time.elapsed / MINUTE, len(world.network.sent), size


@pytest.mark.parametrize("seed", range(2))
def test_a_game_of_six_at_a_human_pace_keeps_to_the_budget(seed):
    minutes, events, size = cost_of_a_game(seed)
    assert (minutes > 5, events <= 600, size <= 2_000_000) == (True, True, True)


if __name__ == "__main__":
    for name, values in zip(
        ("minutes", "events", "bytes"), zip(*map(cost_of_a_game, range(30)), strict=True), strict=True
    ):
        print(f"{name}: median {median(values):,.0f}, worst {max(values):,.0f}")
