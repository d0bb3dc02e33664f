"""A key on its giver's own phone, so that both players can think at once."""

from dataclasses import dataclass, replace

import htpy as h

from game.link import KeyLink
from game.rendezvous.model import AGENT
from game.rendezvous.view import RendezvousView
from ui.context import Context
from ui.i18n import _
from ui.links.offer import QrCode
from ui.links.opening import write_link
from ui.page import Msg, Page, Screen, Sheet
from ui.play.names import name_of
from ui.play.table import Table
from ui.rendezvous import BOX
from ui.rendezvous.banners import view_banner
from ui.rendezvous.cards import face_on_key, view_card, view_grid
from ui.widgets import button, language_switch, rules_tool, top_bar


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
    table.context.sheet = lambda: Sheet(
        _("Key to my phone"),
        h.div(".column")[
            h.p[
                _(
                    "Scan this with your phone’s camera, and think while your partner has the tablet. A "
                    "photo of the key works too."
                )
            ],
            code.view(),
        ],
    )


@dataclass(frozen=True)
class Model:
    link: KeyLink
    is_shown: bool = False
    found: frozenset[int] = frozenset()


def update(model: Model, msg: Msg, _context: Context) -> Model:
    match msg:
        case Msg("turn"):
            return replace(model, is_shown=not model.is_shown)
        case Msg("conceal"):
            return replace(model, is_shown=False)
        case Msg("card", card):
            return replace(model, found=model.found ^ {int(card)})
    return model


def view(model: Model, _context: Context) -> Page:
    link = model.link
    key = link.key if model.is_shown else None
    cards = [
        view_card(
            word,
            "found" if key and card in model.found else face_on_key(key, card),
            msg=Msg("card", str(card)) if key and key[card] == AGENT else None,
        )
        for card, word in enumerate(link.words)
    ]
    heading = _("{name}’s key", name=link.name)
    advice = (
        _("Tap an agent once it has been found.") if key else _("Make sure that your partner cannot see.")
    )
    regions = {
        "bar": top_bar(BOX.title(), None, [rules_tool("rendezvous"), language_switch()]),
        "banner": view_banner(link.seat, link.name, heading, advice),
        "board": view_grid(link.seat, heading, cards, keyed=model.is_shown),
        "actions": button(_("Hide my key") if key else _("Show my key"), Msg("turn"), kind="main"),
    }
    return Page("play rendezvous key", BOX.title(), regions)


def key_screen(link: KeyLink) -> Screen[Model, Context]:
    return Screen(lambda _context: Model(link), update, view)
