"""How much a room says, and how it tells who is away."""

from tests.rooms.simulation import MINUTE, GuestDevice, World
from ui.rooms.protocol.pace import AWAY, IDLE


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
