"""A tablet and phones on one fake network."""

import json

from tests.ui.device import Device


class Room:
    def __init__(self, scene, *seats, **options):
        self.tablet, self.phones, self.wires = Device.at(scene, **options), {}, {}
        for seat in seats:
            self.pair(seat)

    def offer(self, seat):
        """The address in the tablet's QR code."""
        return self.tablet.tap("menu", "phones", f"phone_pair:{seat}").sharing.qr_codes[-1]

    def scan(self, offer):
        return Device("#" + offer.partition("#")[2]).wait(0)

    def show(self, phone):
        self.tablet.nearby.camera.see(phone.sharing.qr_codes[-1])
        self.tablet.wait(0)
        return phone.wait(0)

    def pair(self, seat):
        phone = self.phones[seat] = self.show(self.scan(self.offer(seat)))
        self.wires[seat] = phone.nearby.wires[-1].other
        self.tablet.send("close")
        self.wait().take_up(phone)
        return phone

    def take_up(self, phone):
        return phone.tap("show", *(["met"] if "towers" in self.tablet.screen else []))

    def wait(self, milliseconds=50):
        self.tablet.wait(0).wait(milliseconds)
        for phone in self.phones.values():
            phone.wait(0).wait(milliseconds)
        return self

    def tap(self, seat, *steps):
        self.phones[seat].tap(*steps)
        return self.wait()

    def phone_for(self, seat, _match):
        return self.wait().phones[seat]

    def reach(self, index):
        if len(self.wait().tablet.record.actions) < index:
            self.wait(2500)
        assert len(self.tablet.record.actions) >= index

    def heard_by(self, seat):
        return [json.loads(text) for text in self.wires[seat].sent]

    @property
    def moves(self):
        return [(action.seat, action.do) for action in self.tablet.record.actions]
