"""Sharing a match: a turn for one seat, a move to another device, or a finished game to show."""

from functools import partial

import htpy as h

from game.link import MatchLink, Remarks
from game.record import format_record
from ui.i18n import _
from ui.links.offer import Delivery, LinkSheet, Wording, offer_link
from ui.page import Msg, Sheet
from ui.play.host import Host
from ui.play.names import name_of
from ui.play.rematch import is_rematch
from ui.play.returning import view_whether_sent
from ui.play.table import Table
from ui.registry import load_box, load_ui
from ui.widgets import button, listing


def update(msg: Msg, host: Host, table: Table) -> None:
    table.stop_peeking()
    if table.posture != "public" and table.own_seat is None:
        return
    view, own_seat = table.public_view, table.own_seat
    if msg.name == "share_file":
        table.context.download(f"hanpan-{table.game}.json", format_record(host.export()) + "\n")
    elif view.result:
        _offer_result(host, table)
    elif msg.name == "share_seat":
        _offer_move(host, table, MatchLink("turn", host.export(), own_seat, _remarks(host, host.header.sent)))
    elif table.is_by_link:
        _offer_turn(host, table)
    elif msg.name == "share_move":
        _pause_for_move(host, table)
        notes = tuple(note for note in host.header.notes if note.kind != "moved")
        _offer_move(host, table, MatchLink("move", host.export(), remarks=Remarks(notes)))
    else:
        table.context.sheet = _view_warning
    if msg.name == "send" and isinstance(table.context.sheet, LinkSheet):
        table.context.sheet.update(Msg("send_link"))


def _remarks(host: Host, sent: int | None = None) -> Remarks:
    """Gather what a partner must be told: whose secrets were shown, or left this device."""
    return Remarks(tuple(note for note in host.header.notes if note.kind in ("exposed", "exported")), sent)


def _pause_for_move(host: Host, table: Table) -> None:
    """Stop the bots and the phones, whose moves the link would lack."""
    if not host.has_moved:
        table.note("shared")
        table.note("moved")
        table.stop()
        if table.context.pairings:
            table.context.pairings.close()


def _view_warning() -> Sheet:
    text = _(
        "The link carries the whole game, secrets and all, so play is on trust. Making it is noted in the "
        "log."
    )
    body = h.div(".column")[
        h.p[text], button(_("Make the link"), Msg("share_move"), kind="main", symbol="link")
    ]
    return Sheet(_("Move this game to another device"), body)


def _offer_result(host: Host, table: Table) -> None:
    message = f"{_players(table)} · {load_ui(table.game).verdict(table.public_view)}"
    advice = _("Whoever opens this link sees how the game ended, with every secret.")
    _offer(
        host,
        table,
        MatchLink("show", host.export(), remarks=_remarks(host)),
        Wording(_("Send the result") if table.is_by_link else _("Show this game"), advice, message),
        is_news=table.is_by_link,
    )


def _offer_move(host: Host, table: Table, link: MatchLink) -> None:
    if link.kind == "move":
        who, advice = _players(table), _("Open it on the other device, and play on from this very move.")
    else:
        who = _("For {name}’s eyes only", name=name_of(table.public_view, link.seat))
        advice = _("This link opens your own seat. Keep it from your partner.")
    progress = load_box(table.game).progress(host.header.summary.progress, host.header.summary.goal)
    message = f"{who} · {progress}"
    _offer(host, table, link, Wording(_("Move this game to another device"), advice, message), is_news=False)


def _offer_turn(host: Host, table: Table) -> None:
    view = table.public_view
    name = name_of(view, view.waiting[0])
    is_first = host.header.sent is None and table.own_seat is not None and view.index <= 1
    opening = [_invitation(table)] if is_first else []
    message = " ".join([*opening, _("{name}’s turn.", name=name), load_ui(table.game).news(view)]).strip()
    advice = _("The link opens {name}’s seat. It holds every secret, so play is on trust.", name=name)
    title = _("Send the turn to {name}", name=name)
    _offer(
        host,
        table,
        MatchLink("turn", host.export(), view.waiting[0], _remarks(host)),
        Wording(title, advice, message),
        is_news=True,
    )


def _invitation(table: Table) -> str:
    name = name_of(table.public_view, table.own_seat)
    if is_rematch(table.context.saves, table.slot):
        return _("{name} invites you to a rematch.", name=name)
    return _("{name} invites you to a game.", name=name)


def _players(table: Table) -> str:
    return listing(player.name for player in table.public_view.players)


def _offer(host: Host, table: Table, link: MatchLink, wording: Wording, *, is_news: bool) -> None:
    if is_news:  # a turn stands only once it is sent
        table.has_offered_turn = True
    else:
        host.seal()
    message = "[" + _("Hanpan") + f" · {load_box(table.game).title()}] {wording.message}"
    too_long = _("This game is too long for a link. Send it as a file, which Saved games can import.")
    delivery = Delivery(
        partial(table.mark_sent, link.record), partial(table.mark_copied, link.record), view_whether_sent
    )
    as_file = too_long, Msg("share_file")
    offer_link(table.context, link, wording._replace(message=message), as_file, delivery if is_news else None)
