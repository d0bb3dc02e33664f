"""Taking in a file: a backup, or one game's record."""

from itertools import compress

from game.errors import HanpanError, MalformedError
from game.record import parse_record
from ui.context import Context
from ui.explain import explain
from ui.i18n import _, ngettext
from ui.links.opening import replay_received
from ui.play.host import first_save
from ui.store.backup import BACKUP_BYTES, Imported, parse_backup, restore_items
from ui.store.merging import merge


def import_and_report(content: bytes, context: Context) -> None:
    try:
        imported = import_file(content, context)
    except HanpanError as error:
        context.notify(_("Nothing was imported. {cause}", cause=explain(error)))
    else:
        context.ports.storage.ask_to_persist()
        context.notify(_report(imported))


def _report(imported: Imported) -> str:
    games, known_games, lists, known_lists = imported
    sentences = (
        ngettext("{count} game imported.", "{count} games imported.", games),
        ngettext("{count} game was already here.", "{count} games were already here.", known_games),
        ngettext("{count} word list imported.", "{count} word lists imported.", lists),
        ngettext("{count} word list was already here.", "{count} word lists were already here.", known_lists),
    )
    return " ".join(compress(sentences, imported)) or sentences[0]


def import_file(content: bytes, context: Context) -> Imported:
    """Take in a backup, or one game's record."""
    if len(content) > BACKUP_BYTES:
        raise MalformedError("too_large", limit=BACKUP_BYTES)
    try:
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        if backup := parse_backup(text):
            return restore_items(backup.items, context.shelf)
        match = replay_received(parse_record(text))
    except (UnicodeError, MalformedError) as error:
        if isinstance(error, MalformedError) and error.code in (
            "newer_format",
            "too_large",
            "too_many_actions",
        ):
            raise
        raise MalformedError("not_a_backup") from error
    _slot, relation = merge(context.saves, first_save(match, context.ports.clock.now()), "never")
    return Imported(known_games=1) if relation in ("same", "older") else Imported(games=1)
