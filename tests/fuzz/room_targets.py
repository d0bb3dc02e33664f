"""Targets for a room's messages, which reach a real host or guest as properly sealed letters.

Random bytes are hardly ever JSON of the right shape, so here they are a list of edits to a true message.
"""

import json
import zlib
from base64 import b64encode
from collections import deque
from copy import deepcopy
from functools import cache
from typing import NamedTuple

from game.link import RoomLink
from game.shapes import to_data
from game.towers.model import Action
from tests.rooms.fake_nostr import URLS, FakeNetwork, FakeNostr
from tests.scenes.props import NAMES, Scene, rendezvous, towers
from tests.ui.device import Device, FakeClock
from tests.ui.monkey import Monkey, check
from tests.ui.room import Room
from ui.rooms.protocol.messages import Answer, Bet, Emote, Pointer, Report
from ui.rooms.protocol.packing import heading, unpack_news
from ui.rooms.protocol.sealed import GuestPost, HostPost
from ui.rooms.protocol.views import read_views

RELEASE, SEAT, LATE = FakeNetwork.release, 1, 1000
ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 3, 7, 8, 24, 25, 2000, -1, 2**63, 10**400, 1.5, [], {}, [0], [[]]),
    *("", " ", "<img src=x>", "{name}", "\ud800", "\0", "가" * 300, "towers", "rendezvous", "sharp"),
    *(
        "pass",
        "left",
        "away",
        "removed",
        "full",
        "old_link",
        "closed",
        "other_release",
        "too_large",
        "not_your_turn",
    ),
]
MATCHES = [
    None,  # a lobby
    lambda: towers(NAMES["en"][:5], bots=[4], first=SEAT),
    lambda: towers(NAMES["en"][:5], bots=[4], actions=[Action(0, "attack", target=SEAT)]),
    lambda: rendezvous("en", "2AAp 2A. 3A"),
    lambda: rendezvous("en", "2AAp"),
]


class Situation(NamedTuple):
    """A room, as its host and one guest have stored it, and the next message of each."""

    host_address: str
    host_storage: dict
    host_secret: str
    link: RoomLink
    guest_address: str
    guest_storage: dict
    guest_secret: str
    report: dict
    news: dict


@cache
def situation(number):
    deal = MATCHES[number]
    room = Room(Scene([], deal()), SEAT) if deal else Room.open("towers", "Mina", "Jun")
    host, guest = room.wait(1000).devices
    hosted = json.loads(host.storage["hanpan:room:hosted"].partition("\n")[2])["keys"]
    stay = json.loads(guest.storage[f"hanpan:room:stay:{hosted['public']}"])
    link, ghost = RoomLink(hosted["public"], hosted["invitations"][-1]), Ghost(room.relays)
    ghost.as_guest(stay["secret"], link)
    guest.reload()
    room.wait(1000)
    private, snapshot, events = unpack_news(ghost.listen()[-1], RELEASE)

    move = to_data(next(iter(deal().view(SEAT).legal), None)) if deal else None
    pointer = Pointer(deal().index if deal else 0, move, private.person)
    emote = Emote(LATE, "suspect", private.person, 0)
    report = Report(
        LATE,
        "Jun",
        "rabbit",
        1,
        True,
        "away",
        Answer(private.question or 0, move),
        pointer,
        emote,
        Bet(1, SEAT, "guard"),
    )
    news = {
        "private": to_data(private) | {"heard": LATE, "played": 0, "refusal": None, "dismissal": None},
        "snapshot": to_data(snapshot)
        | to_data({"pointers": [pointer], "emotes": [emote], "seconds_left": 5}),
        "events": [json.loads(event) for event in events],
    }
    return Situation(
        *(host.address.current, dict(host.storage), hosted["secret"], link),
        *(guest.address.current, dict(guest.storage), stay["secret"], to_data(report), news),
    )


class Ghost:
    """The other end of a room. It has that end's keys and no app, and keeps the letters that come."""

    def __init__(self, relays):
        self.letters, self._queue = [], deque()
        self.nostr = FakeNostr(relays, self._queue.append)

    def as_guest(self, secret, link):
        return self._connected(GuestPost(secret, link, URLS, self.nostr, FakeClock(), self))

    def as_host(self, secret, link):
        return self._connected(
            HostPost(secret, lambda: [link.invitation], URLS, self.nostr, FakeClock(), self)
        )

    def _connected(self, post):
        self.listen()
        return post

    def listen(self):
        while self._queue:
            self._queue.popleft()()
        return self.letters

    def on_letter(self, _peer, letter):
        if letter.own:
            self.letters.append(letter)

    def on_reach(self):
        pass


def places(value):
    """Every list or object within a value, with each of its keys."""
    keys = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def edited(message, edits):
    """Each four bytes choose a place, and remove it, repeat it, or put another value there."""
    message = deepcopy(message)
    for at in range(0, min(len(edits), 24) - 3, 4):
        if not (found := list(places(message))):
            break
        holder, key = found[int.from_bytes(edits[at : at + 2]) % len(found)]
        how, which = edits[at + 2] % 8, edits[at + 3]
        if how == 0:
            del holder[key]
        elif how == 1 and isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        elif how < 5:
            alike = [other[name] for other, name in found if type(other[name]) is type(holder[key])]
            holder[key] = deepcopy(alike[which % len(alike)])
        else:
            holder[key] = deepcopy(ODD_VALUES[which % len(ODD_VALUES)])
    return message


def fuzz_report(case, edits):
    """Whatever a guest says, the host goes on, and stores a room and a match that it can open again."""
    host = Device(case.host_address, case.host_storage, seed=0).wait(0)
    ghost = Ghost(host.network.nostr.relays)
    text = heading(RELEASE, LATE) + json.dumps(edited(case.report, edits))
    ghost.as_guest(case.guest_secret, case.link).send({case.link.host: text})
    check(host.wait(6000))
    for letter in ghost.listen():
        read_views(unpack_news(letter, RELEASE))
    before = host.address.current
    assert host.reload().address.current == before
    assert "joining" not in host.screen


def fuzz_news(case, edits):
    """Whatever a host says, the guest draws it or gives up with a message, and its buttons work."""
    guest = Device(case.guest_address, case.guest_storage, seed=0).wait(0)
    ghost = Ghost(guest.network.nostr.relays)
    post = ghost.as_host(case.host_secret, case.link)
    later = {**case.news, "snapshot": {**case.news["snapshot"], "number": LATE}}
    for news in (case.news, edited(later, edits)):
        own, shared = packed(news)
        post.send({ghost.nostr.public_key(case.guest_secret): own}, shared)
        check(guest.wait(0))
    monkey = Monkey(edits.hex())
    for _ in range(3):
        monkey.play(guest.wait(500))
    check(guest.wait(6000))


def packed(news):
    """As `pack_news` does it, but for any JSON."""
    events = news.get("events")
    lines = [news.get("snapshot"), *(events if isinstance(events, list) else ())]
    parts = json.dumps(news.get("private")), "\n".join(map(json.dumps, lines))
    own, shared = (b64encode(zlib.compress(part.encode(), wbits=-15)).decode() for part in parts)
    return heading(RELEASE, LATE) + own, shared


def fuzz_room(data):
    """The first byte picks a situation, and which side's message is edited."""
    number, is_report = divmod(int.from_bytes(data[:1]), 2)
    fuzz = fuzz_report if is_report else fuzz_news
    fuzz(situation(number % len(MATCHES)), data[1:])


def room_seeds():
    return [bytes([first]) + edits for first in range(2 * len(MATCHES)) for edits in (b"", b"\0\7\7\4")]
