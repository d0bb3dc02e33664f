"""Taking in a file: a backup, or one game's record."""

import json
from collections import Counter

import htpy as h

from game.errors import HanpanError, MalformedError
from game.record import parse_record
from ui.context import Context
from ui.kit.i18n import _, ngettext
from ui.kit.messages import AppTap, Msg
from ui.kit.page import Sheet
from ui.kit.widgets import button
from ui.match.host import first_save
from ui.saved.exporting import MAKE_ROOM
from ui.sharing.opening import replay_received
from ui.store.backup import BACKUP_BYTES, parse_backup
from ui.store.merging import merge
from ui.store.restoring import Imported, import_items
from ui.store.saves import MATCH_PREFIX
from ui.table.explain import explain


def import_and_report(content: bytes, context: Context) -> None:
    try:
        imported = import_file(content, context)
    except HanpanError as error:
        context.notify(_("Nothing was imported. {cause}", cause=explain(error)))
        return
    context.ports.storage.ask_to_persist()
    kept, left_out = _kept(imported), _left_out(imported)
    if not left_out:
        context.notify(kept or ngettext("{count} game imported.", "{count} games imported.", 0))
        return
    # A notice would fade, perhaps unread.
    body = h.div(".column")[
        kept and h.p[kept],
        h.p[h.strong[left_out]],
        h.p[_("This browser’s storage is full or blocked. Keep the file: it still holds everything.")],
        h.div(".row.even")[button(_("Make room"), MAKE_ROOM), button(_("Close"), Msg(AppTap.CLOSE))],
    ]
    context.overlay.show(lambda: Sheet(_("Not everything fitted"), body))


def _kept(imported: Imported) -> str:
    sentences = (
        (n := imported["game", "added"]) and ngettext("{count} game imported.", "{count} games imported.", n),
        (n := imported["game", "known"])
        and ngettext("{count} game was already here.", "{count} games were already here.", n),
        (n := imported["list", "added"])
        and ngettext("{count} word list imported.", "{count} word lists imported.", n),
        (n := imported["list", "known"])
        and ngettext("{count} word list was already here.", "{count} word lists were already here.", n),
    )
    return " ".join(sentence for sentence in sentences if sentence)


def _left_out(imported: Imported) -> str:
    sentences = (
        (n := imported["game", "no_room"])
        and ngettext("{count} game did not fit.", "{count} games did not fit.", n),
        (n := imported["list", "no_room"])
        and ngettext("{count} word list did not fit.", "{count} word lists did not fit.", n),
        imported["other", "no_room"] and _("Some settings or drafts did not fit."),
    )
    return " ".join(sentence for sentence in sentences if sentence)


def import_file(content: bytes, context: Context) -> Imported:
    """Take in a backup, or one game's record."""
    if len(content) > BACKUP_BYTES:
        raise MalformedError("too_large", limit=BACKUP_BYTES)
    try:
        text = content.decode(json.detect_encoding(content))
        if backup := parse_backup(text):
            return import_items(backup.items, context.storage)
        match = replay_received(parse_record(text))
    except (UnicodeError, MalformedError) as error:
        if isinstance(error, MalformedError) and error.code in (
            "newer_format",
            "too_large",
            "too_many_actions",
        ):
            raise
        raise MalformedError("not_a_backup") from error
    # One game can be played from memory, like one that comes by link.
    slot, relation = merge(context.saves, first_save(match, context.ports.clock.now()), "never")
    if relation in ("same", "older"):
        return Counter([("game", "known")])
    return Counter([("game", "no_room" if context.storage.is_unsaved(MATCH_PREFIX + slot) else "added")])
