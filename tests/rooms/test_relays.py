"""The channel over relays: any one relay is enough, and each is left alone when it asks to be."""

from dataclasses import replace

import pytest

from game.link import RoomLink
from tests.rooms.fake_nostr import URLS, FakeNostr, FakeRelay
from tests.rooms.simulation import MINUTE, Time
from ui.rooms.protocol.post import Letter
from ui.rooms.protocol.sealed import GuestPost, HostPost


class Inbox:
    def __init__(self):
        self.letters, self.reaches = [], 0

    def on_letter(self, peer, letter):
        self.letters.append(letter)

    def on_reach(self):
        self.reaches += 1


class Net:
    def __init__(self, **faults):
        self.time, self.relays = Time(), {url: FakeRelay() for url in URLS}
        for relay in self.relays.values():
            vars(relay).update(faults)
        self.nostr = FakeNostr(self.relays, lambda work: self.time.after(5, work))
        secret, self.inbox = self.nostr.new_secret(), Inbox()
        self.link = RoomLink(self.nostr.public_key(secret), "i" * 24)
        self.host = HostPost(secret, lambda: [self.link.invitation], URLS, self.nostr, self.time, self.inbox)
        self.time.run(100)

    def join(self, link=None):
        secret, inbox = self.nostr.new_secret(), Inbox()
        post = GuestPost(secret, link or self.link, URLS, self.nostr, self.time, inbox)
        self.time.run(100)
        return self.nostr.public_key(secret), post, inbox


def test_a_letter_arrives_once_while_any_one_relay_lives():
    net = Net()
    key, _, inbox = net.join()
    for number, relay in enumerate(net.relays.values()):
        net.host.send({key: str(number)}, "all")
        net.time.run(100)
        relay.kill()
    assert inbox.letters == [Letter(number, "all") for number in "012"]


def test_another_holder_of_the_link_gets_neither_part_of_a_letter_that_is_not_theirs():
    net = Net()
    (key, *_), (*_, others_inbox) = net.join(), net.join()
    net.host.send({key: "hand"}, "table")
    net.time.run(100)
    assert others_inbox.letters == [Letter("")]


def test_a_relay_that_knows_the_hosts_key_cannot_join_without_the_invitation():
    net = Net()
    for link, text in ((replace(net.link, invitation="x" * 24), "uninvited"), (net.link, "invited")):
        net.join(link)[1].send({link.host: text})
    net.time.run(100)
    assert net.inbox.letters == [Letter("invited")]


def test_a_relay_that_refuses_is_asked_less_and_less_often():
    net = Net()
    key, _, inbox = net.join()
    strict = net.relays[URLS[0]]
    strict.refusal = "rate-limited: slow down"
    for _ in range(600):
        net.host.send({key: "news"})
        net.time.run(1000)
    assert (len(inbox.letters), strict.tries) == (600, 6)


def test_the_room_speaks_again_when_its_only_relay_has_rested_or_returned():
    net = Net(refusal="rate-limited: slow down")
    net.host.announce()
    net.time.run(100)
    assert (net.host.relays.reach, net.inbox.reaches) == ("refused", 1)
    net.time.run(10_000)
    assert (net.host.relays.reach, net.inbox.reaches) == ("connected", 2)
    for relay in net.relays.values():
        relay.kill()
    net.time.run(MINUTE)
    net.relays[URLS[1]].is_up = True
    net.time.run(15_100)
    assert net.inbox.reaches == 3


@pytest.mark.parametrize("fault", [{"is_up": False}, {"answers": False}], ids=["down", "mute"])
def test_with_no_relay_in_reach_it_says_so_within_ten_seconds_and_then_dials_seldom(fault):
    net = Net(**fault)
    net.time.run(9_000)
    assert net.host.relays.reach == "unreachable"
    net.time.run(60 * MINUTE)
    assert net.relays[URLS[0]].dials < 40


def test_a_relay_that_says_nobody_was_listening_has_not_refused():
    net = Net(refusal="mute: no one was listening for this")
    net.host.announce()
    net.time.run(100)
    assert net.host.relays.reach == "connected"


def test_a_relay_that_ends_the_subscription_with_a_reason_is_not_dialled_again_in_a_hurry():
    net = Net(turns_away="rate-limited: too many subscriptions")
    net.time.run(5 * MINUTE)
    assert net.relays[URLS[0]].dials <= 6
    net.relays[URLS[0]].turns_away = None
    net.time.run(6 * MINUTE)
    assert net.host.relays.reach == "connected"


def test_trying_again_works_at_once_when_the_clock_has_been_put_right():
    net = Net(refusal="invalid: ephemeral event expired")
    for _ in range(330):
        net.host.announce()
        net.time.run(1000)
    assert net.host.relays.reach == "wrong_clock"
    net.host.relays.redial()
    net.time.run(100)
    assert net.host.relays.reach == "connected"


@pytest.mark.parametrize("reason", ["rate-limited: too many connections", "auth-required: sign in"])
def test_a_relay_that_has_turned_us_away_is_said_to_refuse_and_is_not_dialled_at_each_unlock(reason):
    net = Net(turns_away=reason)
    net.time.run(6 * MINUTE)
    dials = net.relays[URLS[0]].dials
    for _ in range(20):
        net.host.relays.redial()
        net.time.run(3000)
    assert (net.relays[URLS[0]].dials, net.host.relays.reach) == (dials, "refused")
