"""Whole rooms over relays that fall silent, limit their rate or refuse, in simulated time."""

from random import Random

import pytest

from game.link import RoomLink
from game.towers import bot
from tests.rooms.fake_nostr import URLS, FakeNostr, FakeRelay, FakeSocket
from tests.rooms.simulation import MINUTE, RELEASE, GuestDevice, HostDevice, Network, Time, Weather, World
from ui.rooms.protocol.guest import Guest
from ui.rooms.protocol.messages import Report
from ui.rooms.protocol.sealed import GuestPost, HostPost

INVITATION = "i" * 24


class RelayHost(HostDevice):
    def __init__(self, world):
        self.nostr = world.new_nostr()
        secret = self.nostr.new_secret()
        self.link = RoomLink(self.nostr.public_key(secret), INVITATION)
        self.post = HostPost(secret, lambda: [INVITATION], list(world.relays), self.nostr, world.time, self)
        self.send = self.post.send
        super().__init__(world, "towers")
        self.on_letter = self.room.on_letter

    def on_reach(self):
        self.room.on_reach()


class RelayGuest(GuestDevice):
    def __init__(self, world, name):
        self.world, self.clock, self.nostr = world, world.time, world.new_nostr()
        self.moves, self.unplayed, self._thinking_about = [], [], None
        link, secret = world.host.link, self.nostr.new_secret()
        self.guest = Guest(Report(0, name), link.host, self, self, world.time, RELEASE)
        self.post = GuestPost(secret, link, list(world.relays), self.nostr, world.time, self.guest)
        self.send = self.post.send


class RelayWorld(World):
    """A game of Four Towers that has begun."""

    def __init__(self, relays, guests=4, thinking=None):
        self.rng, self.time, self.thinking, self.seed = Random(0), Time(), thinking, 0
        self.network = Network(self.time, self.rng, Weather())
        self.relays = {url: FakeRelay() for url in URLS[:relays]}
        self.first = self.relays[URLS[0]]
        self.host = RelayHost(self)
        self.time.run(500)
        self.guests = [RelayGuest(self, f"Guest {number}") for number in range(guests)]
        self.time.run(3000)
        self.start()
        self.time.run(2000)

    def new_nostr(self):
        return FakeNostr(self.relays, lambda work: self.time.after(50, work))

    def choose(self, view):
        return bot.choose(view, "sharp", self.rng)

    @property
    def mover(self):
        return self.at(self.match.waiting[0])

    def is_move_seen_within(self, milliseconds):
        self.mover.play(self.mover.standing.views.own.legal[0])
        return self.time.run(milliseconds, lambda: all(one.standing.views.table.index for one in self.guests))


def test_an_idle_room_finds_out_that_its_sockets_are_dead():
    world = RelayWorld(3)
    world.time.run(5 * MINUTE)
    for relay in world.relays.values():
        relay.forget(world.host.nostr)
        relay.forget(world.guests[-1].nostr)
    assert world.is_move_seen_within(MINUTE + 5000)


def test_an_idle_room_probes_each_socket_within_every_minute_and_sends_nothing_else():
    world = RelayWorld(1)
    world.time.run(5 * MINUTE)
    relay = world.first
    events, dials, probes = relay.tries, relay.dials, relay.probes
    world.time.run(60 * MINUTE)
    assert (relay.tries, relay.dials) == (events, dials)
    assert 60 < (relay.probes - probes) / 5 < 75


def test_a_relay_that_gives_no_verdicts_is_used_and_never_redialled():
    world = RelayWorld(1)
    world.first.gives_verdicts = False
    assert world.is_move_seen_within(1000)
    world.time.run(10 * MINUTE)
    assert world.first.dials == 5


def test_a_relay_that_hangs_up_after_every_event_is_dialled_less_and_less(monkeypatch):
    world, publish = RelayWorld(1), FakeSocket.publish
    monkeypatch.setattr(
        FakeSocket, "publish", lambda socket, signed: (publish(socket, signed), socket.drop())
    )
    world.is_move_seen_within(1000)
    world.time.run(60 * MINUTE)
    assert world.first.dials / 5 < 40


def limited_to(events_a_minute, time):
    spent_until, cost = 0, MINUTE // events_a_minute

    def verdict_for(_socket):
        nonlocal spent_until
        if spent_until + cost > time.elapsed + MINUTE:
            return "rate-limited: slow down"
        spent_until = max(spent_until, time.elapsed) + cost
        return None

    return verdict_for


def test_a_room_on_one_address_is_not_frozen_when_every_relay_limits_its_rate():
    world = RelayWorld(3, guests=6, thinking=(3000, 20_000))
    for relay in world.relays.values():
        relay.verdict_for = limited_to(15, world.time)
    while not world.match.result:
        index = world.match.index
        assert world.time.run(90_000, lambda index=index: world.match.index > index)


@pytest.mark.parametrize("outage", [0, 4 * MINUTE], ids=["back already", "back later"])
def test_a_guest_turns_to_a_spare_relay_when_the_usual_one_refuses_the_host(outage):
    world = RelayWorld(2)
    mover, spare, gone = world.mover, world.relays[URLS[1]], FakeRelay()
    gone.is_up = False
    mover.nostr.relays = {**world.relays, URLS[1]: gone}
    next(socket for socket in spare.sockets if socket.nostr is mover.nostr).drop()
    world.time.run(160_000)
    world.time.after(outage, lambda: setattr(mover.nostr, "relays", world.relays))
    world.first.verdict_for = lambda socket: "blocked: no" if socket.nostr is world.host.nostr else None
    assert world.is_move_seen_within(10 * MINUTE if outage else 90_000)
