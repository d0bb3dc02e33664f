"""A key on its giver's own phone, so that both players can think at once."""

from enum import StrEnum, auto

import htpy as h

from game.link import KeyLink
from game.rendezvous.model import AGENT
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.kit.page import Page, Sheet
from ui.kit.screen import Screen
from ui.kit.widgets import button, language_switch, rules_tool, top_bar
from ui.rendezvous import INFO
from ui.rendezvous.banners import view_banner, view_portrait
from ui.rendezvous.cards import face_on_key, view_card, view_grid
from ui.sharing.offer import QrCode
from ui.sharing.opening import write_link
from ui.table.names import name_of
from ui.table.table import Table


def offer_key(table: Table) -> None:
    view: RendezvousView = table.view
    seat, ports = view.seat, table.context.ports
    if seat is None:
        return
    link = KeyLink(
        seat,
        name_of(view, seat),
        view.position.boards[seat].words,
        view.position.keys[seat] or "",
        view.position.language,
    )
    code = QrCode(table.context, ports.address.site() + write_link(link, ports.read_asset))
    table.context.overlay.show(
        lambda: Sheet(
            _("Key to my phone"),
            h.div(".column")[
                h.p[
                    _(
                        "Scan this with your phone’s camera, and think while your partner has this device. A "
                        "photo of the key works too."
                    )
                ],
                code.view(),
            ],
        )
    )


class Tap(StrEnum):
    TURN = auto()
    CARD = auto()


class KeyScreen(Screen):
    def __init__(self, link: KeyLink) -> None:
        self._link, self._is_shown = link, False
        self._found: set[int] = set()

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.TURN:
                self._is_shown = not self._is_shown
            case Tap.CARD:
                self._found ^= {int(msg.arg)}

    def on_conceal(self) -> None:
        self._is_shown = False

    def view(self) -> Page:
        return _view(self._link, self._link.key if self._is_shown else None, self._found)


def _view(link: KeyLink, key: str | None, found: set[int]) -> Page:
    cards = [
        view_card(
            word,
            "found" if key and card in found else face_on_key(key, card),
            msg=Msg(Tap.CARD, str(card)) if key and key[card] == AGENT else None,
        )
        for card, word in enumerate(link.words)
    ]
    heading = _("{name}’s key", name=link.name)
    advice = (
        _("Tap an agent once it has been found.") if key else _("Make sure that your partner cannot see.")
    )
    regions = {
        "bar": top_bar(INFO.title(), None, [rules_tool("rendezvous"), language_switch()]),
        "banner": view_banner(link.seat, view_portrait(link.seat, link.name), heading, advice),
        "board": view_grid(link.seat, heading, cards, keyed=bool(key)),
        "actions": button(_("Hide my key") if key else _("Show my key"), Msg(Tap.TURN), kind="main"),
    }
    return Page("play rendezvous key", INFO.title(), regions, keeps_awake=True)
