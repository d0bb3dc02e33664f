"""A saved match as a row of a list."""

from datetime import datetime

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.dates import format_moment
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.kit.widgets import icon, listing
from ui.store.safe_storage import copy_of
from ui.store.saves import Header
from ui.table.contract import load_info
from ui.table.names import as_addressed


@lazy
def view_save(slot: str, header: Header, *, is_superseded: bool = False) -> Node:
    summary = header.summary
    info = load_info(summary.game)
    copy = copy_of(slot)
    is_due = header.owes_link or header.seat in summary.waiting
    facts = (
        info.progress(summary.progress, summary.goal),
        _("By link") if header.mode == "link" else None,
        _("Version {number}", number=copy) if copy else None,
        format_moment(datetime.fromisoformat(header.saved)),
    )
    return h.a(class_=["save", summary.game], href=routes.play(slot))[
        h.span(".emblem")[icon(info.symbol)],
        h.span(".save-text")[
            h.span(".save-names")[
                h.strong[info.title()], " ", info.name_save(slot, header) or listing(summary.names)
            ],
            h.small(".facts")[
                h.span[_("Replaced by another version")]
                if is_superseded
                else h.span(class_={"due": is_due})[_state(header)],
                [[" ", h.span[fact]] for fact in facts if fact],
            ],
        ],
        icon("arrow-right"),
    ]


def _state(header: Header) -> str:
    summary = header.summary
    if header.owes_link:
        return _("Result not sent yet") if summary.finished else _("Not sent yet")
    if summary.finished and (outcome := load_info(summary.game).outcome):
        return outcome(bool(summary.winners))
    if summary.winners:
        return _("Won by {names}", names=listing(summary.names[seat] for seat in summary.winners))
    if summary.finished:
        return _("Nobody won")
    if header.seat in summary.waiting:
        return _("Your turn")
    return _("{name}’s turn", name=as_addressed(summary.names[summary.waiting[0]]))
