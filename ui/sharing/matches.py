"""Offering a match as a link, or as a file if it is too long for one."""

from game.link import MatchLink
from game.record import format_record
from ui.kit.i18n import _
from ui.kit.widgets import listing
from ui.sharing.offer import AsFile, Delivery, LinkSheet, Wording, offer_link
from ui.table.contract import load_info, load_ui
from ui.table.hosted import HostedTable


def offer_match(
    table: HostedTable, link: MatchLink, wording: Wording, delivery: Delivery | None = None
) -> LinkSheet | None:
    context, text = table.context, format_record(link.record) + "\n"
    message = "[" + _("Hanpan") + f" · {load_info(table.game).title()}] {wording.message}"
    as_file = AsFile(
        _("This game is too long for a link. Send it as a file, which Saved games can import."),
        lambda: context.download(f"hanpan-{table.game}.json", text),
    )
    return offer_link(context, link, wording._replace(message=message), as_file, delivery)


def result_wording(table: HostedTable, title: str) -> Wording:
    advice = _("Whoever opens this link sees how the game ended, with every secret.")
    return Wording(title, advice, f"{names_at(table)} · {load_ui(table.game).verdict(table.public_view)}")


def move_wording(table: HostedTable, who: str, advice: str) -> Wording:
    summary = table.host.header.summary
    progress = load_info(table.game).progress(summary.progress, summary.goal)
    return Wording(_("Move this game to another device"), advice, f"{who} · {progress}")


def names_at(table: HostedTable) -> str:
    return listing(player.name for player in table.public_view.players)
