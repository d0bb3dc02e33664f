"""How the screens name a seat."""

from game.protocol import AnyView
from ui.kit.i18n import _


def name_of(view: AnyView, seat: int | None) -> str:
    return "" if seat is None else view.players[seat].name


def for_your_eyes(view: AnyView) -> str:
    return _("For {name}’s eyes only", name=name_of(view, view.seat))
