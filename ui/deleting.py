"""The rows of a list whose items can be deleted, and brought back until the player leaves it."""

import htpy as h
from htpy import Node

from ui.i18n import _
from ui.page import Msg
from ui.widgets import button, icon, tool


def delete_tool(key: str, name: str) -> Node:
    return tool(_("Delete: {name}", name=name), "trash-2", Msg("delete", key), bare=True)


def view_deleted(key: str, name: str) -> Node:
    """It keeps its place, so that a second tap cannot delete the item below."""
    return h.div(".save.gone")[
        button(_("Undo"), Msg("undelete", key), symbol="undo-2"),
        h.span(".clip")[_("Deleted: {name}", name=name)],
    ]


def view_damaged(name: str, cause: str) -> Node:
    return h.div(".save.gone")[
        h.span(".emblem")[icon("triangle-alert")], h.span(".save-text")[h.strong[name], h.small[cause]]
    ]
