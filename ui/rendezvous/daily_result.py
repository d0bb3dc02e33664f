"""The daily mission's result, as a message that spoils nothing."""

from game.rendezvous.model import AGENTS, BLACK_AGENT, Turn
from game.rendezvous.view import Position
from ui.kit import routes
from ui.kit.i18n import _, ngettext
from ui.rendezvous import INFO, daily
from ui.table.table import Table


def _marks(turn: Turn, position: Position) -> str:
    key = position.keys[turn.giver] or ""
    found = position.boards[turn.giver].found
    return "".join(
        "●" if card in found else "×" if key[card] == BLACK_AGENT else "○" for card in turn.guesses
    )


def result_message(title: str, date: str, position: Position, *, is_won: bool) -> str:
    """It names no word, clue or place on the board."""
    found = position.agents_found
    score = [
        _("Contact made!") if is_won else _("Mission failed"),
        _("{found} of {agents} agents", found=found, agents=2 * AGENTS),
    ]
    if is_won:
        score.append(ngettext("{count} tile used", "{count} tiles used", position.tiles_used))
    turns = " ".join(filter(None, (_marks(turn, position) for turn in position.turns)))
    return "\n".join(filter(None, [f"[{INFO.title()}] {title} {date}", " · ".join(score), turns]))


def offer_result(table: Table, date: str) -> None:
    from ui.sharing.offer import LinkSheet, Wording

    view, context = table.public_view, table.context
    message = result_message(
        daily.title(table), date, view.position, is_won=bool(view.result and view.result.winners)
    )
    advice = _("It gives nothing away, and its link opens the day’s mission.")
    url = context.ports.address.site() + routes.DAILY
    context.overlay.open(LinkSheet(context, Wording(_("Share your result"), advice, message), url))
