"""The daily mission: one deal for everybody, from the date, played with the computer partner."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.match import Match
from game.protocol import Player
from game.record import Record
from game.rendezvous.deal import new_setup
from game.rendezvous.model import AGENTS, BLACK_AGENT, Rules, Turn
from game.rendezvous.view import Position
from game.rendezvous.words import draw_order
from ui import routes
from ui.context import Context, new_id
from ui.i18n import _, current_language, ngettext
from ui.page import Page, Screen
from ui.play.host import first_save
from ui.play.start import new_record
from ui.play.table import Table
from ui.ports import ReadAsset
from ui.rendezvous import BOX, partner
from ui.word_lists import built_in_words

_SETTINGS_KEY = "daily"
_SLOT = re.compile(r"daily-(?P<date>\d{4}-\d\d-\d\d)-")
_ID_DIGITS = 12


@dataclass(frozen=True)
class Missions:
    """A friend's result may be saved here too, so the device remembers which match is its own."""

    latest: Mapping[str, str] = field(default_factory=dict)  # a slot for each language


def mission(date: str, language: str, name: str, match_id: str, read_asset: ReadAsset) -> Record:
    seed = f"daily-{date}-{language}"
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    players = [Player(name), Player(partner.default_name(), partner.LEVEL)]
    # The partner starts, so that the first thing to do is the easier one.
    start = Rules(partner.CIVILIANS["normal"]), new_setup(seed, words, language, first=1)
    return new_record("rendezvous", f"{seed}-{match_id[:_ID_DIGITS]}", seed, players, start)


def date_of(slot: str) -> str | None:
    found = _SLOT.match(slot)
    return found and found["date"]


def _open_todays(context: Context) -> None:
    from ui.rendezvous.setup_form import solo_name

    ports, language = context.ports, current_language()
    now, latest = ports.clock.now(), context.settings.setup_of(_SETTINGS_KEY, Missions).latest
    today, slot = now.partition("T")[0], latest.get(language, "")
    if date_of(slot) != today or not context.saves.header(slot):
        record = mission(today, language, solo_name(context), new_id(ports.random_bytes), ports.read_asset)
        slot = record.match_id
        context.saves.write(slot, first_save(Match.replay(record), now))
        context.settings = context.settings.with_setup(_SETTINGS_KEY, Missions({**latest, language: slot}))
        ports.storage.ask_to_persist()
    context.go(routes.play(slot), replace=True)


def _marks(turn: Turn, position: Position) -> str:
    key = position.keys[turn.giver] or ""
    found = position.boards[turn.giver].found
    return "".join(
        "●" if card in found else "×" if key[card] == BLACK_AGENT else "○" for card in turn.guesses
    )


def result_message(date: str, position: Position, *, is_won: bool) -> str:
    """It names no word, clue or place on the board."""
    found = sum(len(board.found) for board in position.boards)
    score = [
        _("{found} of {agents} agents", found=found, agents=2 * AGENTS),
        *[ngettext("{count} tile used", "{count} tiles used", position.tiles_used)] * is_won,
    ]
    title = _("Daily mission")
    turns = " ".join(filter(None, (_marks(turn, position) for turn in position.turns)))
    return "\n".join(filter(None, [f"[{BOX.title()}] {title} {date}", " · ".join(score), turns]))


def offer_result(table: Table, date: str) -> None:
    from ui.links.offer import LinkSheet

    view, context = table.public_view, table.context
    message = result_message(date, view.position, is_won=bool(view.result and view.result.winners))
    advice = _("It gives nothing away, and its link opens the day’s mission.")
    url = context.ports.address.site() + routes.DAILY
    context.sheet = LinkSheet(context, _("Share your result"), advice, message, url)


SCREEN = Screen(_open_todays, lambda model, _msg, _context: model, lambda _model, _context: Page("", "", {}))
