"""A host and its guests on fake devices, with fake relays and a fake Wi-Fi network between them."""

import json

from tests.phone_players import opened_with
from tests.rooms.fake_nostr import URLS, FakeRelay
from tests.scenes.props import Scene
from tests.ui.device import Device
from ui.rooms.keeping import read_me
from ui.store.safe_storage import SafeStorage


class Room:
    """A room round a prepared match, in which the given seats have been moved to phones."""

    def __init__(self, scene, *seats, **options):
        self.relays = {url: FakeRelay() for url in URLS}
        self._seed = options.get("seed")
        self.tablet = Device.at(scene, relays=self.relays, **options)
        self.phones, self.devices = {}, [self.tablet]
        for seat in seats:
            self.seat(seat)

    @classmethod
    def open(cls, game, host=None, *guests, **options):
        """A new room's lobby. With no host's name, its device is the table."""
        room = cls(
            Scene([f"my_name={host}", "join"] if host else ["as_table"], address=f"#/room/{game}"), **options
        )
        for name in guests:
            room.wait().join(name)
        return room.wait(600)

    @property
    def link(self):
        return "#" + self.tablet.sharing.qr_codes[-1].partition("#")[2]

    def arrive(self, address):
        seed = None if self._seed is None else f"{self._seed} {len(self.devices)}"
        self.devices.append(Device(address, relays=self.relays, seed=seed))
        return self.devices[-1].wait(0)

    def join(self, name):
        phone = self.arrive(self.link).tap(f"my_name={name}", "join")
        self.wait(600)
        return phone

    @property
    def lobby(self):
        return json.loads(self.tablet.storage["hanpan:room:hosted"].partition("\n")[2])["state"]["lobby"]

    def id_of(self, name):
        return next(one["id"] for one in reversed(self.lobby["people"]) if one["name"].startswith(name))

    def invite(self, seat):
        """Let somebody in by the link, and give them a seat in the match."""
        self.tablet.tap("menu", "phones")
        if self.tablet.shows("use_relays"):
            self.tablet.tap("use_relays")
        name = self.tablet.record.players[seat].name
        phone = self.phones[seat] = self.wait().join(name)
        self.tablet.tap(f"about_person:{self.id_of(name)}", f"give_seat:{self.id_of(name)}:{seat}", "close")
        self.wait(600)
        return phone

    def seat(self, seat):
        return self.take_up(self.invite(seat))

    def take_up(self, phone):
        phone.tap("show")
        return phone.tap(*(["met"] if "towers" in phone.screen else []))

    def start(self):
        """Start from the lobby. Everybody with a seat and a device of their own takes up their hand."""
        self.tablet.tap("start")
        self.wait(600)
        names = [player.members or [player.name] for player in self.tablet.record.players]
        for device in self.devices:
            if device.shows("show"):
                name = read_me(SafeStorage(device.storage)).name
                self.phones.setdefault(next(seat for seat, side in enumerate(names) if name in side), device)
                self.take_up(device)
        return self

    def offer(self):
        """The address in the code for direct pairing."""
        steps = ["pair"] if self.tablet.shows("pair") else ["menu", "phones", "pair"]
        return self.tablet.tap(*steps).sharing.qr_codes[-1]

    def scan(self, offer):
        return self.arrive("#" + offer.partition("#")[2])

    def show(self, phone):
        self.tablet.nearby.camera.see(phone.sharing.qr_codes[-1])
        self.tablet.wait(0)
        return phone.wait(0)

    def wait(self, milliseconds=50):
        """Let time pass for everybody, in steps, with messages arriving in between."""
        for passed in range(0, milliseconds, 500):
            self._deliver()
            for device in self.devices:
                step, clock = min(500, milliseconds - passed), device.clock
                if clock.timers and clock.timers[0][0] <= clock.time + step:
                    device.wait(step)
                else:
                    clock.time += step  # which spares drawing the page again
        self._deliver()
        return self

    def _deliver(self):
        while busy := [one for one in self.devices if one.sharing.answers or one.clock.is_due]:
            for device in busy:
                device.wait(0)

    def tap(self, seat, *steps):
        self.phones[seat].tap(*steps)
        return self.wait()

    def phone_for(self, seat, _match):
        return self.wait().phones[seat]

    def reach(self, index):
        for _ in range(16):
            if len(self.wait().tablet.record.actions) >= index:
                return
            self.wait(500)
        raise AssertionError(f"The match never came to action {index}: {self.tablet.text}")

    def letters_for(self, phone):
        """All that can be opened with a phone's key, of all that a relay has carried."""
        (stay,) = (json.loads(text) for name, text in phone.storage.items() if ":room:stay:" in name)
        events = self.relays[URLS[0]].accepted
        return opened_with(phone.network.nostr.decrypt, stay["secret"], [event[1:] for event in events])

    @property
    def moves(self):
        return [(action.seat, action.do) for action in self.tablet.record.actions]
