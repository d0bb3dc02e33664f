"""Deleting the items of a list, and bringing them back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import htpy as h
from htpy import Node

from ui.context import Context
from ui.i18n import _
from ui.page import Msg, Sheet
from ui.store.bin import KEPT_FOR, Bin, Deleted
from ui.widgets import button, icon, tool

_ROWS_AT_ONCE = 5


def _bin(context: Context) -> Bin:
    return Bin(context.shelf, context.ports.clock.now())


@dataclass(frozen=True)
class Deleting:
    """The part of a list's model that deletes. An item's key is its stored name without the prefix."""

    prefix: str
    name_of: Callable[[str], str]  # from its stored text
    recent: Mapping[str, Deleted] = field(default_factory=dict)  # since the list was opened, by key
    rows: int = _ROWS_AT_ONCE

    def update(self, msg: Msg, context: Context) -> "Deleting":
        match msg:
            case Msg("delete", key) if (text := context.shelf.read(self.prefix + key)) is not None:
                if deleted := _bin(context).put(self.prefix + key, text):
                    context.announcements.append(_("Deleted."))
                    return replace(self, recent={**self.recent, key: deleted})
                warning = _("Storage is full or blocked, so no copy can be kept. This cannot be undone.")
                _ask_to_erase(self.prefix + key, self.name_of(text), warning, context)
            case Msg("ask_to_erase", name) if (text := context.shelf.read(name)) is not None:
                _ask_to_erase(name, self.name_of(text), _("This cannot be undone."), context)
            case Msg("undelete", key) if key in self.recent:
                _restore(self.recent[key], context)
            case Msg("restore", name):
                for deleted in _bin(context).contents(self.prefix):
                    if deleted.stored_as == name:
                        _restore(deleted, context)
            case Msg("more_deleted"):
                return replace(self, rows=2 * self.rows)
        return self

    def in_place(self, context: Context) -> dict[str, str]:
        """The texts of what was just deleted, by key. Their rows stay where they were."""
        read = context.shelf.read
        return {
            key: text
            for key, deleted in self.recent.items()
            if read(deleted.name) is None and (text := read(deleted.stored_as)) is not None
        }

    def view_earlier(self, context: Context) -> Node:
        shown = {self.recent[key] for key in self.in_place(context)}
        earlier = [deleted for deleted in _bin(context).contents(self.prefix) if deleted not in shown]
        hidden = len(earlier) - self.rows
        return (
            bool(earlier)
            and h.section(".column")[
                h.div[h.h2[_("Recently deleted")], h.p(".caption")[_how_long()]],
                h.ul(".saves")[[self._view_row(deleted, context) for deleted in earlier[: self.rows]]],
                hidden > 0 and button(_("Show more ({count} left)", count=hidden), Msg("more_deleted")),
            ]
        )

    def _view_row(self, deleted: Deleted, context: Context) -> Node:
        name = self.name_of(context.shelf.read(deleted.stored_as) or "")
        erase = Msg("ask_to_erase", deleted.stored_as)
        return h.li[
            h.div(".save.gone")[
                button(_("Restore"), Msg("restore", deleted.stored_as), symbol="undo-2"),
                h.span(".save-text")[name],
            ],
            tool(_("Delete for good: {name}", name=name), "x", erase, bare=True),
        ]


def _how_long() -> str:
    return _("Kept for {days} days, or until storage runs out.", days=KEPT_FOR.days)


def _restore(deleted: Deleted, context: Context) -> None:
    if _bin(context).restore(deleted):
        context.announcements.append(_("Restored."))
    else:
        context.notify(_("It could not be restored: this browser’s storage is full or blocked."))


def _ask_to_erase(stored_name: str, name: str, warning: str, context: Context) -> None:
    def update(msg: Msg) -> bool:
        if msg.name == "erase":
            _bin(context).erase(stored_name)
            context.sheet = None
            context.announcements.append(_("Deleted."))
        return msg.name == "erase"

    answers = [button(_("Go back"), Msg("close")), button(_("Delete for good"), Msg("erase"), kind="danger")]
    body = h.div(".column")[h.p[h.strong[name]], h.p[warning], h.div(".row.even")[answers]]
    context.sheet = lambda: Sheet(_("Delete for good?"), body, update=update)


def delete_tool(key: str, name: str) -> Node:
    return tool(_("Delete: {name}", name=name), "trash-2", Msg("delete", key), bare=True)


def view_deleted(key: str, name: str) -> Node:
    """It keeps its place, so that a second tap cannot delete the item below."""
    return h.div(".save.gone")[
        button(_("Undo"), Msg("undelete", key), symbol="undo-2"),
        h.span(".save-text")[h.span(".clip")[_("Deleted: {name}", name=name)], h.small[_how_long()]],
    ]


def view_damaged(name: str, cause: str) -> Node:
    return h.div(".save.gone")[
        h.span(".emblem")[icon("triangle-alert")], h.span(".save-text")[h.strong[name], h.small[cause]]
    ]
