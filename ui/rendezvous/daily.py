"""The daily mission: one deal for everybody, from the date, played with the computer partner."""

import re

from game.match import Match
from game.protocol import Player
from game.record import Record
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules
from game.rendezvous.words import draw_order
from ui import routes
from ui.context import Context, new_id
from ui.i18n import _, current_language
from ui.page import Page, Screen
from ui.play.any_table import AnyTable
from ui.play.host import first_save
from ui.play.start import new_record
from ui.play.table import Table
from ui.ports import ReadAsset
from ui.rendezvous import partner
from ui.rendezvous.setup_form import solo_name
from ui.store.attempts import RETRY, deleted_attempts, is_retry, mission_of
from ui.word_lists import built_in_words

_SLOT = re.compile(r"daily-(?P<date>\d{4}-\d\d-\d\d)-")
_ID_DIGITS = 12


def _seed(date: str, language: str) -> str:
    return f"daily-{date}-{language}"


def mission(
    date: str, language: str, name: str, match_id: str, read_asset: ReadAsset, *, again: bool = False
) -> Record:
    seed = _seed(date, language)
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    players = [Player(name), Player(partner.default_name(), partner.LEVEL)]
    # The partner starts, so that the first thing to do is the easier one.
    start = Rules(partner.CIVILIANS["normal"]), new_setup(seed, words, language, first=1)
    return new_record(
        "rendezvous", f"{seed}-{RETRY if again else ''}{match_id[:_ID_DIGITS]}", seed, players, start
    )


def date_of(table: AnyTable) -> str | None:
    """Of this device's own mission. A friend's, opened by link, has none."""
    found = _SLOT.match(table.slot) if isinstance(table, Table) and not table.is_by_link else None
    return found and found["date"]


def title(table: AnyTable) -> str:
    """Nothing for a match that is not this device's own mission."""
    if not (isinstance(table, Table) and date_of(table)):
        return ""
    return _("Daily mission (retry)") if is_retry(table.slot) else _("Daily mission")


def subtitle(table: AnyTable, turn: int) -> str:
    return " · ".join(filter(None, [title(table), _("Turn {number}", number=turn)]))


def _open_todays(context: Context) -> None:
    ports, saves, language = context.ports, context.saves, current_language()
    now = ports.clock.now()
    date = now.partition("T")[0]
    todays = (slot for slots in saves.ordered() for slot in slots if slot.startswith(_seed(date, language)))
    slot = next((slot for slot in todays if (header := saves.header(slot)) and header.mode == "table"), None)
    if slot is None:
        again = _seed(date, language) in map(mission_of, deleted_attempts(context.shelf))
        match_id = new_id(ports.random_bytes)
        record = mission(date, language, solo_name(context), match_id, ports.read_asset, again=again)
        slot = record.match_id
        saves.write(slot, first_save(Match.replay(record), now))
        ports.storage.ask_to_persist()
        context.notify(
            _("You have tried this mission before, so this is a retry. It does not count in Records.")
            if again
            else _(
                "Find all 16 agents with {name}, the computer. Never pick a black agent.",
                name=partner.default_name(),
            )
        )
    context.go(routes.play(slot), replace=True)


SCREEN = Screen(_open_todays, lambda model, _msg, _context: model, lambda _model, _context: Page("", "", {}))
