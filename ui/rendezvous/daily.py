"""The daily mission: one deal for everybody, from the date, played with the computer partner."""

import re

from game.match import Match
from game.protocol import Player
from game.record import Record
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules
from game.rendezvous.words import draw_order
from ui.context import Context, new_id
from ui.kit import routes
from ui.kit.built_in_words import built_in_words
from ui.kit.i18n import _, current_language
from ui.kit.ports import ReadAsset
from ui.kit.screen import Redirect, Screen
from ui.match.host import first_save
from ui.rendezvous import partner
from ui.rendezvous.setup_form import solo_name
from ui.store.attempts import RETRY, deleted_attempts, is_retry, mission_of
from ui.table.setup import new_record
from ui.table.table import Table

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


def date_of(table: Table) -> str | None:
    """Give the date of this device's own mission. A friend's, which it only watches, has none."""
    found = _SLOT.match(table.slot) if table.slot and table.local_seats else None
    return found and found["date"]


def title(table: Table) -> str:
    """Name this device's own mission. Any other match has no title."""
    if not (table.slot and date_of(table)):
        return ""
    return _("Daily mission (retry)") if is_retry(table.slot) else _("Daily mission")


def subtitle(table: Table, turn: int) -> str:
    return " · ".join(filter(None, [title(table), _("Turn {number}", number=turn)]))


def open_todays(context: Context) -> Screen:
    """Go on to today's mission, which is dealt if this device has none."""
    ports, saves, language = context.ports, context.saves, current_language()
    now = ports.clock.now()
    date = now.partition("T")[0]
    todays = (slot for slots in saves.ordered() for slot in slots if slot.startswith(_seed(date, language)))
    slot = next((slot for slot in todays if (header := saves.header(slot)) and header.mode == "table"), None)
    if slot is None:
        again = _seed(date, language) in map(mission_of, deleted_attempts(context.storage))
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
    return Redirect()
