"""A room with no screens, on a network that loses, doubles, delays and reorders, in simulated time."""

import heapq
import json
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from game.match import Match
from game.protocol import TABLE, Player
from game.record import record_from_data
from game.registry import load_game
from game.shapes import from_data, to_data
from ui.rooms.protocol.guest import Guest
from ui.rooms.protocol.lobby import Lobby, Seat
from ui.rooms.protocol.messages import Report
from ui.rooms.protocol.packing import ASKED_BYTES, PRIVATE_BYTES, heading
from ui.rooms.protocol.post import Letter
from ui.rooms.protocol.room import Room, RoomState

HOST, RELEASE = "h" * 64, "0123456789ab"
MINUTE = 60_000
PRIVATE_SIZE, ASKED_SIZE = (len(heading(RELEASE, 0)) + size * 4 // 3 for size in (PRIVATE_BYTES, ASKED_BYTES))


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class Time:
    def __init__(self):
        self.elapsed, self._queue, self._order = 0, [], count()

    def after(self, milliseconds, callback):
        timer = Timer(callback)
        heapq.heappush(self._queue, (self.elapsed + milliseconds, next(self._order), timer))
        return timer.cancel

    def run(self, milliseconds, until=lambda: False):
        end = self.elapsed + milliseconds
        while self._queue and self._queue[0][0] <= end:
            self.elapsed, _, timer = heapq.heappop(self._queue)
            if timer.callback:
                timer.callback()
                if until():
                    return True
        self.elapsed = end
        return until()


class PageClock:
    """The timers of one load of a page, which die with it."""

    def __init__(self, time):
        self._time, self.is_alive = time, True

    def after(self, milliseconds, callback):
        return self._time.after(milliseconds, lambda: self.is_alive and callback())


@dataclass(frozen=True)
class Weather:
    loss: float = 0
    doubling: float = 0
    delay: int = 0  # the most that is usual; one letter in 25 takes ten times as long


class Network:
    def __init__(self, time, rng, weather):
        self.time, self.rng, self.weather = time, rng, weather
        self.listeners, self.offline, self.sent = {}, set(), []

    def post(self, sender, own, shared):
        self.sent.append((self.time.elapsed, sender, own, shared))
        for peer, text in own.items():
            for _ in range(1 + (self.rng.random() < self.weather.doubling)):
                if sender not in self.offline and self.rng.random() >= self.weather.loss:
                    delay = self.rng.randint(0, self.weather.delay * (10 if self.rng.random() < 0.04 else 1))
                    letter = Letter(text, shared)
                    self.time.after(delay, lambda to=peer, letter=letter: self._deliver(sender, to, letter))

    def _deliver(self, sender, peer, letter):
        if peer not in self.offline and peer in self.listeners:
            self.listeners[peer].on_letter(sender, letter)


class Playing:
    """A match as a room's host runs it."""

    def __init__(self, match):
        self.match, self._views = match, {}

    def view(self, viewer):
        if viewer not in self._views:
            self._views[viewer] = self.match.view(viewer)
        return self._views[viewer]

    def export(self):
        return self.match.record

    def objection(self, action):
        return self.match.objection(action)

    def apply(self, action):
        self.match, self._views = self.match.apply(action), {}


class HostDevice:
    """The room's device, and its match."""

    notices = ()

    def __init__(self, world, game):
        self.world, self.playing, self.clock = world, None, None
        self.saved = RoomState(Lobby(game))
        self.mismatches, self.has_lost_saves, self.bets = 0, False, {}
        self.reload()

    def reload(self, release=RELEASE):
        if self.clock:
            self.clock.is_alive = False
        self.clock = PageClock(self.world.time)
        state = from_data(RoomState, json.loads(json.dumps(to_data(self.saved))))
        self.room = Room(state, self.playing and self, self, self, self.clock, release)
        self.world.network.listeners[HOST] = self.room
        self.room.on_reach()
        self.take_answer()

    def send(self, own, shared=""):
        self.world.network.post(HOST, own, shared)

    def save(self, state):
        self.saved = state
        return True

    @property
    def host(self):
        return self.playing

    def keep_bet(self, seat, mark):
        self.bets[seat] = mark

    def on_seats(self):
        self.take_answer()

    def on_told(self):
        pass

    def on_other_release(self):
        self.mismatches += 1

    def start(self, match):
        self.playing = Playing(match)
        self.room.play(self)
        self.take_answer()

    def take_answer(self):
        """Take guests' answers in order. The seats at the host's device play after a pause."""
        while self.playing and (waiting := self.playing.match.waiting):
            if waiting[0] not in self.room.lobby.guest_seats:
                index = self.playing.match.index
                self.clock.after(1500, lambda index=index: self._play_here(index))
                break
            action = self.room.answers.due(waiting[0])
            if action is None:
                break
            self.playing.apply(action)
            if action.do != "pass" or len(waiting) == 1:
                self.room.follow()
        self.room.follow()

    def _play_here(self, index):
        match = self.playing.match
        if match.index == index and match.waiting[0] not in self.room.lobby.guest_seats:
            self.playing.apply(self.world.choose(match.view(match.waiting[0])))
            self.room.follow()
            self.take_answer()


class GuestDevice:
    def __init__(self, world, name, release=RELEASE):
        self.world, self.peer, self.clock = world, name.ljust(64, "."), None
        self.saved = Report(0, name)
        self.moves, self.unplayed, self._thinking_about = [], [], None
        self.reload(release)

    def reload(self, release=RELEASE):
        if self.clock:
            self.clock.is_alive = False
        self.clock, self._thinking_about = PageClock(self.world.time), None
        self.guest = Guest(self.saved, HOST, self, self, self.clock, release)
        self.world.network.listeners[self.peer] = self.guest
        self.guest.on_reach()

    @property
    def standing(self):
        return self.guest.standing

    def send(self, own, shared=""):
        self.world.network.post(self.peer, own, shared)

    def save(self, report):
        self.saved = report

    def on_unplayed(self, refusal):
        self.unplayed.append(refusal)

    def on_news(self, before):
        standing = self.standing
        if before and standing and not self.world.host.has_lost_saves:
            assert standing.snapshot.number >= before.snapshot.number
        if self.world.thinking and self.guest.is_asked and standing.private.question != self._thinking_about:
            question = self._thinking_about = standing.private.question
            self.clock.after(self.world.rng.randint(*self.world.thinking), lambda: self._move(question))

    def _move(self, question):
        if self.guest.is_asked and self.standing.private.question == question:
            self.play(self.world.choose(self.standing.views.own))

    def play(self, action):
        self.moves.append((self.standing.private.question, action))
        self.guest.answer(action)


class World:
    """`thinking` is the range of milliseconds that guests take over a move. With None they make none."""

    def __init__(self, game, guests, *, seed=0, weather=None, thinking=None):
        self.rng, self.time, self.thinking, self.seed = Random(seed), Time(), thinking, seed
        self.network = Network(self.time, self.rng, weather or Weather())
        self.host = HostDevice(self, game)
        self.guests = [GuestDevice(self, f"Guest {number}") for number in range(guests)]
        assert self.time.run(3 * MINUTE, lambda: all(guest.standing for guest in self.guests))

    @property
    def room(self):
        return self.host.room

    @property
    def match(self):
        return self.host.playing.match

    def at(self, seat):
        return next(guest for guest in self.guests if guest.standing and guest.standing.seat == seat)

    def add_seats(self, number):
        for _ in range(number):
            self.room.arrange(self.room.lobby.with_seat(Seat(name="Here")))

    def start(self, rules=None, **setup):
        lobby = self.room.lobby
        if lobby.game == "rendezvous":
            setup = {"boards": [{"words": [f"낱말{board}{card}" for card in range(25)]} for board in "ab"]}
        players = to_data([Player(lobby.name_of(seat)) for seat in range(len(lobby.seats))])
        data = {"format": 1, "game": lobby.game, "seed": f"s{self.seed}", "players": players, "setup": setup}
        self.host.start(Match.replay(record_from_data(data | {"rules": rules or {}})))

    def choose(self, view):
        action = self.rng.choice(view.legal)
        return replace(action, word="clue") if action.do == "clue" else action

    def has_agreed_on_the_end(self):
        return bool(self.match.result) and all(
            guest.standing and guest.standing.views and guest.standing.views.record for guest in self.guests
        )

    def sent_since(self, moment):
        return Counter(sender for at, sender, *_ in self.network.sent if at > moment)

    def table(self):
        return self.host.playing.view(TABLE)


def play_in_bad_weather(seed):
    """Play a whole game, with reloads and outages besides. Returns the world as it ended."""
    rng = Random(seed)
    game = rng.choice(["towers", "rendezvous"])
    weather = Weather(rng.uniform(0.05, 0.3), rng.uniform(0.05, 0.4), rng.choice([100, 800, 3000]))
    world = World(game, rng.randint(2, 5), seed=seed, weather=weather, thinking=(0, 4000))
    if game == "towers":
        world.add_seats(rng.randint(load_game(game).seats[0], 6) - len(world.guests))
        world.room.arrange(replace(world.room.lobby, timer=rng.choice([0, 0, 10])))
    world.start()

    def mishap():
        if world.match.result:
            return
        device = rng.choice([world.host, *world.guests])
        if rng.random() < 0.6:
            device.reload()
        else:
            peer = getattr(device, "peer", HOST)
            world.network.offline.add(peer)
            world.time.after(rng.randint(1000, MINUTE), lambda: come_back(peer))
        world.time.after(rng.randint(0, 2 * MINUTE), mishap)

    def come_back(peer):
        world.network.offline.discard(peer)
        world.network.listeners[peer].on_reach()

    world.time.after(rng.randint(0, MINUTE), mishap)
    assert world.time.run(240 * MINUTE, world.has_agreed_on_the_end), f"seed {seed} never ended"
    return world
