"""Dealing just the two keys, to two phones, for people who have word cards of their own."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.link import KeyLink
from game.rendezvous.deal import derive_key
from game.rendezvous.model import CARDS, COLOURS, Rules
from ui.context import Context, new_seed
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import button, choices, language_switch, link_button, rules_tool, top_bar
from ui.rendezvous import INFO
from ui.rendezvous.printed_pieces import colour_name
from ui.sharing.offer import LinkSheet, QrCode, Wording
from ui.sharing.opening import write_link

_PLACES = tuple(str(card + 1) for card in range(CARDS))  # they stand in for the words


class Tap(StrEnum):
    COLOUR = auto()
    SEND_KEY = auto()


class TwoKeys(Screen):
    """Deals two keys to phones. They are independent, so a reload between the scans does no harm."""

    def __init__(self, context: Context) -> None:
        self._context, self._seed = context, new_seed(context.ports.random_bytes)
        self._offer(0)

    def _offer(self, seat: int) -> None:
        """Show one code at a time, as a camera would pick either of two."""
        ports = self._context.ports
        link = KeyLink(seat, _spymaster(seat), _PLACES, derive_key(self._seed, seat), None)
        self._seat, self._fragment = seat, write_link(link, ports.read_asset)
        self._url = ports.address.site() + self._fragment
        self._code = QrCode(self._context, self._url)

    def on_language(self) -> None:
        self._offer(self._seat)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.COLOUR:
                self._offer(int(msg.arg))
            case Tap.SEND_KEY:
                title = _("{name}’s key", name=_spymaster(self._seat))
                wording = Wording(title, _("Send this to that player alone."), f"{INFO.title()} · {title}")
                self._context.overlay.open(LinkSheet(self._context, wording, self._url))

    def view(self) -> Page:
        title = _("Keys for two phones")
        regions: dict[str, Node] = {
            "bar": top_bar(title, INFO.title(), [rules_tool("rendezvous"), language_switch()]),
            "dealing": self._view_key(),
            "steps": _view_steps(),
        }
        return Page("two-keys", title, regions)

    def _view_key(self) -> Node:
        tabs: dict[str, Node] = {
            str(seat): [
                h.span(class_=["swatch", colour]),
                _("{colour}’s key card", colour=colour_name(colour)),
            ]
            for seat, colour in enumerate(COLOURS)
        }
        return h.div(class_=["column", COLOURS[self._seat]])[
            choices(_("Key cards"), Tap.COLOUR, tabs, str(self._seat)),
            self._code.view(),
            h.div(".row.even")[
                button(_("Send a link"), Msg(Tap.SEND_KEY), symbol="link"),
                h.a(".button.main", href=self._fragment)[h.span(".label")[_("Open it here")]],
            ],
        ]


def _spymaster(seat: int) -> str:
    return _("Red spymaster") if COLOURS[seat] == "red" else _("Blue spymaster")


def _view_steps() -> Node:
    steps = (
        _("One of you scans Red’s code, and the other Blue’s. If this is your phone, open your key last."),
        _("Each lays out 25 word cards, 5 by 5. A key numbers them row by row, from your top left."),
        _(
            "You need {count} civilians, a double agent and markers for agents. Coins will do.",
            count=Rules().civilians,
        ),
        _("For the next game, come back here. The keys are new every time."),
    )
    return h.div(".column")[
        h.ol(".numbered")[[h.li[step] for step in steps]],
        link_button(_("Print word cards and tiles"), routes.cardboard("rendezvous"), "printer"),
    ]
