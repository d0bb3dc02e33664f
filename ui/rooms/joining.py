"""The screens at a room's link and at a pairing link. Each leads to the same guest, over its own line."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.link import PairingLink, RoomLink
from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit.channel import Channel, Signal
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles
from ui.kit.network import Nostr
from ui.kit.page import Page
from ui.kit.screen import Screen, StillScreen, Wrapper
from ui.kit.widgets import button, cover_card, plain_page
from ui.rooms import name_form, wording
from ui.rooms.cards import broken_pairing_page, card_page, notice_page, unpaired_page
from ui.rooms.guest_screen import GuestScreen
from ui.rooms.keeping import Me, Stay, read_stay
from ui.rooms.name_form import NameForm, new_stay
from ui.rooms.protocol.paired import PAIRED_HOST, TOKEN_BYTES, PairedGuestPost
from ui.rooms.protocol.post import Line
from ui.rooms.protocol.sealed import GuestPost
from ui.rooms.relay_line import RelayLine
from ui.rooms.visit import Visit
from ui.store.visited_room import read_visited_room
from ui.table.contract import load_info


class Tap(StrEnum):
    AS_TEXT = auto()


class _Visiting:
    """The one room that this page is a guest of."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._visit: Visit | None = None

    def screen_at_the_address(self) -> Screen | None:
        visit = self._visit
        if visit and visit.address == self._context.address and visit.stay.report.presence != "left":
            return GuestScreen(visit)
        return None

    def begin(self, host: str, stay: Stay, connect: Callable[[Visit], Line]) -> Screen:
        if self._visit:
            self._visit.end()
        address = self._context.ports.address
        address.change(address.fragment(), replace=False)  # so that Back stays in the app, which can undo it
        self._visit = Visit(self._context, host, stay, connect)
        return GuestScreen(self._visit)


class _JoinForm(Screen):
    """The form at a room's link, or with None, at a pairing."""

    def __init__(self, context: Context, on_join: Callable[[Me], None], link: RoomLink | None) -> None:
        self._form, self._link = NameForm(context, on_join), link

    def handlers(self) -> Iterable[Handler]:
        return self._form.handlers()

    def view(self) -> Page:
        link = self._link
        heading = _invitation_in(link) if link else None
        return view_join_page(self._form.view(), heading, has_relays=link is not None)


def _invitation_in(link: RoomLink) -> str | None:
    """Say who invites to what. The link tells it, as no relay may be asked before the player has agreed."""
    if link.game not in GAME_NAMES:
        return None
    game = load_info(link.game).title()
    if link.name:
        return _("{name} invites you to play {game}", name=link.name, game=game)
    return _("Come and play {game}!", game=game)


def view_join_page(form: Node, heading: str | None = None, *, has_relays: bool) -> Page:
    card = cover_card(
        None,
        heading or _("Join the game"),
        form,
        h.p(".caption")[has_relays and [wording.about_relays(), " "], wording.about_the_host()],
        button(_("Join"), Msg(name_form.Tap.JOIN), kind="main"),
    )
    return plain_page("cover joining", _("Hanpan"), cover=card)


def open_room_link(link: RoomLink, context: Context) -> Screen:
    if not context.ports.network().relays:
        cause = _("This copy of Hanpan has no relays. Open the link as the host sent it, or pair directly.")
        return StillScreen(lambda: notice_page("unreachable", "wifi-off", _("Could not join"), h.p[cause]))
    return context.kept(_Visiting).screen_at_the_address() or _JoiningByRelay(link, context)


class _JoiningByRelay(Wrapper):
    """Asks for a name, and only then uses the relays. Whoever has joined before goes straight in."""

    def __init__(self, link: RoomLink, context: Context) -> None:
        self._link, self._context = link, context
        stay = read_stay(context.storage, link.host)
        visited = read_visited_room(context.storage, context.ports.clock.now())
        has_seat = visited is not None and visited.address == context.address
        if stay and (has_seat or stay.report.presence != "left"):
            self._join(stay)
        else:
            self.inner = _JoinForm(context, lambda me: self._join(new_stay(me, context, stay)), link)

    def _join(self, stay: Stay) -> None:
        self.inner = self._context.kept(_Visiting).begin(self._link.host, stay, self._connect)

    def _connect(self, visit: Visit) -> Line:
        ports = self._context.ports

        def open_post(nostr: Nostr) -> GuestPost:
            visit.keep(replace(visit.stay, secret=visit.stay.secret or nostr.new_secret()))
            return GuestPost(
                visit.stay.secret, self._link, ports.network().relays, nostr, ports.clock, visit.guest
            )

        return RelayLine(ports, open_post)


def open_pairing_link(link: PairingLink, context: Context) -> Screen:
    if link.is_answer:
        return context.kept(_Visiting).screen_at_the_address() or StillScreen(_view_answer)
    return _JoiningByPairing(link, context)


class _JoiningByPairing(Wrapper):
    """Answers the host's offer at once, and asks for a name when the connection is open."""

    def __init__(self, offer: PairingLink, context: Context) -> None:
        from ui.rooms.handshake import Handshake

        self._context = context
        self._handshake = Handshake(context, offer, self._on_open)
        self._unused: Channel | None = None
        self.inner = StillScreen(self._view_handshake)

    def _on_open(self, channel: Channel) -> None:
        self._context.overlay.wipe()
        self._unused, channel.on_signal = channel, self._on_early_signal
        self.inner = _JoinForm(self._context, lambda me: self._join(me, channel), None)

    def _on_early_signal(self, signal: Signal) -> None:
        if signal.kind == "closed":
            self.inner = StillScreen(broken_pairing_page)

    def _join(self, me: Me, channel: Channel) -> None:
        context, self._unused = self._context, None
        stay = new_stay(me, context, read_stay(context.storage, PAIRED_HOST))
        token = stay.secret or context.ports.random_bytes(TOKEN_BYTES).hex()
        visits = context.kept(_Visiting)
        self.inner = visits.begin(
            PAIRED_HOST,
            replace(stay, secret=token),
            lambda visit: PairedGuestPost(channel, token, visit.guest),
        )

    @handles(Tap)
    def _offer_as_text(self, _msg: Msg[Tap]) -> None:
        from ui.sharing.offer import LinkSheet, Wording

        advice = _("Send this to the tablet. There, choose “Without the camera”, and paste it.")
        words = Wording(_("This phone’s code"), advice, _("This phone’s code"))
        self._context.overlay.open(LinkSheet(self._context, words, self._handshake.url))

    def on_leave(self) -> None:
        self._handshake.cancel()
        if self._unused:
            self._unused.close()
        super().on_leave()

    def _view_handshake(self) -> Page:
        from ui.sharing.offer import view_qr

        handshake = self._handshake
        if handshake.failure:
            return unpaired_page("wifi-off", _("Could not pair"), handshake.failure)
        return card_page(
            "answering",
            None,
            _("Show this to the tablet"),
            view_qr(handshake.qr),
            h.p[_("Hold it a hand’s length from the tablet’s camera. Both must be on the same Wi-Fi.")],
            button(_("Without the camera"), Msg(Tap.AS_TEXT), symbol="send", enabled=bool(handshake.url)),
        )


def _view_answer() -> Page:
    """Draw what a phone's own address shows after a reload, as does its code when tapped in a chat."""
    cause = _(
        "Reloading ends a pairing, but your seat is safe on the tablet. If this link came from another "
        "phone, paste it on the tablet."
    )
    return unpaired_page("smartphone", _("Not paired"), cause)
