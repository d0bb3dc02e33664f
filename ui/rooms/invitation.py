"""How people get into a room: its QR code and link, or direct pairing."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

import htpy as h
from htpy import Node

from game.link import RoomLink
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg, Receiver, handles
from ui.kit.question import Yes, confirm
from ui.kit.widgets import button, link_button, problem, tool
from ui.rooms import wording
from ui.rooms.hosting import Hosting
from ui.sharing.offer import QrCode, tell_outcome, view_qr
from ui.sharing.opening import write_link
from ui.table.contract import load_info


class Tap(StrEnum):
    USE_RELAYS = auto()
    SEND_INVITATION = auto()
    ASK_FOR_NEW_LINK = auto()
    PAIR = auto()


class Invitation(Receiver):
    """Draws the ways in. `then` is called once the link has been changed."""

    def __init__(self, hosting: Hosting, then: Callable[[], None] = lambda: None) -> None:
        self._hosting, self._context, self._then = hosting, hosting.context, then
        self._url = ""
        self._qr: QrCode | None = None
        hosting.lines.watch_link(self._draw)

    def _draw(self, link: RoomLink) -> None:
        ports = self._context.ports
        self._url = ports.address.site() + write_link(link, ports.read_asset)
        self._qr = QrCode(self._context, self._url)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        sharing = self._context.ports.sharing
        match msg.name:
            case Tap.USE_RELAYS:
                self._hosting.lines.use_relays()
            case Tap.SEND_INVITATION:
                words = _("Come and play {game}!", game=load_info(self._hosting.lobby.game).title())
                hand_over = sharing.share if sharing.can_share() else sharing.copy
                hand_over(f"{words}\n{self._url}", partial(tell_outcome, self._context))
            case Tap.ASK_FOR_NEW_LINK:
                label, text = (
                    _("Change the link"),
                    _("The old link will let nobody else in. Whoever has joined stays."),
                )
                confirm(self._context.overlay, label, text, Yes(label, self._change_link))
            case Tap.PAIR:
                from ui.rooms.pairing_sheet import PairingSheet

                self._context.overlay.open(PairingSheet(self._context, self._hosting.lines.paired.add))

    def _change_link(self) -> None:
        self._hosting.change_link()
        self._then()

    def view(self) -> Node:
        return h.div(".invitation")[self._view_parts()]

    def _view_parts(self) -> Node:
        hosting = self._hosting
        pair = button(_("Pair without internet"), Msg(Tap.PAIR), symbol="smartphone")
        by_pairing = h.p(".muted")[_("On one Wi-Fi network, each phone can pair directly, with two scans.")]
        if not self._context.ports.network().relays:
            return [by_pairing, pair]
        if hosting.lines.relays is None:
            by_link = button(_("Invite by link"), Msg(Tap.USE_RELAYS), symbol="qr-code")
            return [h.p(".muted")[wording.about_relays()], by_link, by_pairing, pair]
        if hosting.lines.trouble:
            game = hosting.lobby.game
            return [
                problem(hosting.lines.trouble),
                button(_("Try again"), Msg(Tap.USE_RELAYS), symbol="refresh-cw"),
                by_pairing,
                pair,
                not hosting.lobby.is_playing
                and link_button(_("Other ways to play"), routes.new_game(game), "tablet"),
            ]
        return [view_qr(self._qr), h.div(".column")[self._view_link(), pair]]

    def _view_link(self) -> Node:
        can_share = self._context.ports.sharing.can_share()
        change = tool(_("Change the link"), "refresh-cw", Msg(Tap.ASK_FOR_NEW_LINK), bare=True)
        return [
            h.h2[_("Scan to join, or send the link")],
            h.div(".room-link")[h.p("#room-link.message", tabindex=0)[self._url], change],
            button(
                _("Send the link") if can_share else _("Copy the link"),
                Msg(Tap.SEND_INVITATION),
                symbol="share-2" if can_share else "copy",
                enabled=bool(self._url),
            ),
        ]
