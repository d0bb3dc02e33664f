"""Deleting the items of a list, and bringing them back."""

from collections.abc import Callable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import Msg, on
from ui.kit.question import Yes, confirm
from ui.kit.widgets import button, icon, more_button, tool
from ui.store.bin import KEPT_FOR, Bin, Deleted

_ROWS_AT_ONCE = 5


class Tap(StrEnum):
    DELETE = auto()
    UNDELETE = auto()
    RESTORE = auto()
    ASK_TO_ERASE = auto()
    MORE_DELETED = auto()


def _bin(context: Context) -> Bin:
    return Bin(context.storage, context.ports.clock.now())


class Deleting:
    """The part of a list's screen that deletes. An item's key is its stored name without the prefix."""

    def __init__(self, prefix: str, name_of: Callable[[str], str], context: Context) -> None:
        self._prefix, self._context = prefix, context
        self._name_of = name_of  # from an item's stored text
        self._recent: dict[str, Deleted] = {}  # since the list was opened, by key
        self._rows = _ROWS_AT_ONCE
        self.handler = on(Tap, self._update)
        _bin(context).erase_expired()

    def _update(self, msg: Msg[Tap]) -> None:
        context = self._context
        match msg.name:
            case Tap.DELETE:
                self._delete(msg.arg)
            case Tap.UNDELETE:
                _restore(self._recent[msg.arg], context)
            case Tap.RESTORE:
                for deleted in _bin(context).contents(self._prefix):
                    if deleted.stored_as == msg.arg:
                        _restore(deleted, context)
            case Tap.ASK_TO_ERASE:
                name = self._name_of(context.storage.read(msg.arg) or "")
                _ask_to_erase(msg.arg, name, _("This cannot be undone."), context)
            case Tap.MORE_DELETED:
                self._rows *= 2

    def _delete(self, key: str) -> None:
        context, name = self._context, self._prefix + key
        if (text := context.storage.read(name)) is None:
            return
        if deleted := _bin(context).put(name, text):
            context.overlay.announcements.append(_("Deleted."))
            self._recent[key] = deleted
        else:
            warning = _("Storage is full or blocked, so no copy can be kept. This cannot be undone.")
            _ask_to_erase(name, self._name_of(text), warning, context)

    def in_place(self) -> dict[str, str]:
        """Give the texts of what was just deleted, by key. Their rows stay where they were."""
        read = self._context.storage.read
        return {
            key: text
            for key, deleted in self._recent.items()
            if read(deleted.name) is None and (text := read(deleted.stored_as)) is not None
        }

    def view_earlier(self) -> Node:
        shown = {self._recent[key] for key in self.in_place()}
        earlier = [deleted for deleted in _bin(self._context).contents(self._prefix) if deleted not in shown]
        return (
            bool(earlier)
            and h.section(".column")[
                h.div[h.h2[_("Recently deleted")], h.p(".caption")[_how_long()]],
                h.ul(".saves")[[self._view_row(deleted) for deleted in earlier[: self._rows]]],
                more_button(len(earlier) - self._rows, Msg(Tap.MORE_DELETED)),
            ]
        )

    def _view_row(self, deleted: Deleted) -> Node:
        name = self._name_of(self._context.storage.read(deleted.stored_as) or "")
        erase = Msg(Tap.ASK_TO_ERASE, deleted.stored_as)
        return h.li[
            h.div(".save.gone")[
                button(_("Restore"), Msg(Tap.RESTORE, deleted.stored_as), symbol="undo-2"),
                h.span(".save-text")[name],
            ],
            tool(_("Delete for good: {name}", name=name), "x", erase, bare=True),
        ]


def _how_long() -> str:
    return _("Kept for {days} days, or until storage runs out.", days=KEPT_FOR.days)


def _restore(deleted: Deleted, context: Context) -> None:
    if _bin(context).restore(deleted):
        context.overlay.announcements.append(_("Restored."))
    else:
        context.notify(_("It could not be restored: this browser’s storage is full or blocked."))


def _ask_to_erase(stored_name: str, name: str, warning: str, context: Context) -> None:
    def erase() -> None:
        _bin(context).erase(stored_name)
        context.overlay.announcements.append(_("Deleted."))

    text: Node = [h.strong[name], h.br, warning]
    confirm(context.overlay, _("Delete for good?"), text, Yes(_("Delete for good"), erase))


def delete_tool(key: str, name: str) -> Node:
    return tool(_("Delete: {name}", name=name), "trash-2", Msg(Tap.DELETE, key), bare=True)


def view_deleted(key: str, name: str) -> Node:
    """Draw a row that was just deleted. It keeps its place, so a second tap cannot delete the next."""
    return h.div(".save.gone")[
        button(_("Undo"), Msg(Tap.UNDELETE, key), symbol="undo-2"),
        h.span(".save-text")[h.span(".clip")[_("Deleted: {name}", name=name)], h.small[_how_long()]],
    ]


def view_damaged(name: str, cause: str) -> Node:
    return h.div(".save.gone")[
        h.span(".emblem")[icon("triangle-alert")], h.span(".save-text")[h.strong[name], h.small[cause]]
    ]
