"""Moving a match to another device. It then stands still here, or there would be two versions."""

from dataclasses import replace
from enum import StrEnum, auto

import htpy as h

from game.notes import Note
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page, Sheet
from ui.kit.widgets import button, cover_card, icon, plain_page
from ui.table.contract import load_info
from ui.table.hosted import HostedTable


class Tap(StrEnum):
    SHARE_MOVE = auto()
    PLAY_HERE = auto()


def has_moved(table: HostedTable) -> bool:
    return Note(table.public_view.index, "moved") in table.notes


def _other_notes(table: HostedTable) -> tuple[Note, ...]:
    return tuple(note for note in table.notes if note.kind != "moved")


def update(msg: Msg[Tap], table: HostedTable) -> None:
    match msg.name:
        case Tap.SHARE_MOVE:
            _offer_move(table)
        case Tap.PLAY_HERE:
            table.host.amend(replace(table.host.header, notes=_other_notes(table)))
            table.reopen()


def _offer_move(table: HostedTable) -> None:
    from game.link import MatchLink, Remarks
    from ui.sharing.matches import move_wording, names_at, offer_match

    if not has_moved(table):
        table.note("shared")
        table.note("moved")
        table.forbid_undo()
        table.session.reseat()  # the screen then stops the bots and phones, whose moves the link would lack
    advice = _("Open it on the other device, and play on from this very move.")
    link = MatchLink("move", table.host.export(), remarks=Remarks(_other_notes(table)))
    offer_match(table, link, move_wording(table, names_at(table), advice))


def view_warning() -> Sheet:
    text = _(
        "The link carries the whole game, secrets and all, so play is on trust. Making it is noted in the "
        "log."
    )
    make = button(_("Make the link"), Msg(Tap.SHARE_MOVE), kind="main", symbol="link")
    return Sheet(_("Move this game to another device"), h.div(".column")[h.p[text], make])


def view_pause(table: HostedTable) -> Page:
    card = cover_card(
        icon("tablet"),
        _("This game is paused here"),
        h.p[_("A link was made to move it to another device. Playing on both would make two versions.")],
        button(_("Show the link again"), Msg(Tap.SHARE_MOVE), symbol="link"),
        button(_("Play on here"), Msg(Tap.PLAY_HERE), kind="main"),
    )
    return plain_page("cover", load_info(table.game).title(), cover=card)
