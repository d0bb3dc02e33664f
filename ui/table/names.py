"""How the screens name a seat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.kit.grammar import Familiar, Reader
from ui.kit.i18n import _

if TYPE_CHECKING:
    from game.protocol import AnyView, Player

_LONE_NAMES = ("You", "나")  # what set-up calls a person who plays alone, in each language


def name_of(view: AnyView, seat: int | None) -> str:
    """Give a seat's name, in a form that fits the sentence that it is put in."""
    return "" if seat is None else name_for(view.players[seat])


def name_for(player: Player) -> str:
    is_no_person = player.members or (player.bot and not player.bot_from)
    return as_addressed(Familiar(player.name) if is_no_person else player.name)


def as_addressed(name: str) -> str:
    """Turn the name of a lone player into "you", and leave any other as it is."""
    return Reader(_("You")) if name in _LONE_NAMES else name


def who(view: AnyView, seat: int | None) -> str:
    """Give a seat's name, or "you" for the viewer's own. The sentence's verb must suit both."""
    return Reader(_("You")) if seat is not None and seat == view.seat else name_of(view, seat)


def for_your_eyes(view: AnyView) -> str:
    return _("For {name}’s eyes only", name=name_of(view, view.seat))
