"""A host and guests in separate browser profiles, with real relays on loopback between them."""

import json
import time
from functools import cached_property

from nostr_sdk import NostrSdkError, PublicKey, SecretKey, nip44_decrypt
from playwright.sync_api import expect

from hanpan.bench.relays import RELAYS, Traffic
from tests.browser.touch import Tablet, tap
from tests.phone_players import opened_with
from ui.rooms.protocol.packing import unpack_news

PATIENCE_MS = 30_000
PHONE = 390, 664


def decrypt(secret, author, payload):
    """Open NIP-44 with another library than the site's."""
    try:
        return nip44_decrypt(SecretKey.parse(secret), PublicKey.parse(author), payload)
    except NostrSdkError:
        return None


def until(page, is_done, what):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_done():
        assert time.monotonic() < deadline, f"Waited in vain for {what}: {page.inner_text('body')}"
        page.wait_for_timeout(25)


class Phone(Tablet):
    @cached_property
    def secret(self):
        stay = "Object.entries(localStorage).find(([name]) => name.includes(':room:stay:'))[1]"
        return json.loads(self.page.evaluate(stay))["secret"]


class Room:
    """With no host's name, the host's device is the table."""

    def __init__(self, open_page, game, host=None, *, locale="en-GB", size=PHONE):
        self._open_page, self._locale = open_page, locale
        self.traffic, self.guests, self.phones = Traffic(), {}, {}
        self._received = {}
        self.page = self._open(f"#/room/{game}", size, {"hanpan:settings": {"version": 1, "speed": "fast"}})
        self.tablet, self._host = Tablet(self.page), host
        assert self.page.get_attribute("meta[name=relays]", "content").split() == list(RELAYS), (
            "Room tests need a site that is built for the relays on loopback, as `build.py test` builds it."
        )

    def _open(self, fragment, size, storage=None):
        def listen(page):
            self.traffic.watch(page)
            self._received[page] = []
            page.on(
                "websocket",
                lambda socket: socket.on("framereceived", lambda frame: self._receive(page, frame)),
            )

        return self._open_page(
            locale=self._locale,
            size=size,
            fragment=fragment,
            storage=storage,
            prepare=listen,
            reduced_motion="reduce",
        )

    def _receive(self, page, frame):
        self._received[page].append(frame)

    def open(self):
        tap(self.page, *([f"my_name={self._host}", "join"] if self._host else ["as_table"]))
        expect(self.page.locator("#room-link")).to_contain_text("#", timeout=PATIENCE_MS)
        self.link = "#" + self.page.text_content("#room-link").partition("#")[2]
        return self

    def arrive(self, size=PHONE):
        return self._open(self.link, size)

    def join(self, name, page=None):
        page = page or self.arrive()
        tap(page, f"my_name={name}", "join")
        expect(page.locator("main:is(.lobby, .towers, .rendezvous)")).to_be_visible(timeout=PATIENCE_MS)
        self.guests[name] = Phone(page)
        return page

    def start(self, *steps):
        """Start the match. Each player then shows their secrets, and takes these steps."""
        tap(self.page, "start")
        devices = {self._host: self.tablet, **self.guests}
        for seat, player in enumerate(self.tablet.record.players):
            for name in player.members or [player.name]:
                if name in devices:
                    self.phones.setdefault(seat, devices[name])
                    devices[name].tap("show", *steps)
        return self

    def index_on(self, phone):
        """Give the index of the newest view that has reached a guest's page."""
        for frame in reversed(self._received[phone.page]):
            kind, *rest = json.loads(frame)
            events = [(rest[1]["pubkey"], rest[1]["content"])] if kind == "EVENT" else []
            for letter in opened_with(decrypt, phone.secret, events):
                snapshot = unpack_news(letter, letter.own.partition(" ")[0]).snapshot
                return snapshot.view["index"] if snapshot and snapshot.view else -1
        return -1

    def phone_for(self, seat, match):
        phone = self.phones[seat]
        if phone is not self.tablet:
            until(phone.page, lambda: self.index_on(phone) >= match.index, f"action {match.index}")
        return phone

    def reach(self, index):
        until(self.page, lambda: len(self.tablet.record.actions) >= index, f"action {index}")

    def letters_for(self, phone):
        """All that can be opened with a guest's key, of all that was sent to any relay."""
        events = {event["id"]: event for sent in self.traffic.events.values() for event in sent}
        return opened_with(
            decrypt, phone.secret, [(one["pubkey"], one["content"]) for one in events.values()]
        )
