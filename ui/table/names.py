"""How the screens name a seat."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ui.kit.grammar import Familiar, Reader
from ui.kit.i18n import _
from ui.kit.widgets import clipped

if TYPE_CHECKING:
    from markupsafe import Markup

    from game.protocol import AnyView, Player

_LONE_NAMES = ("You", "나")  # what set-up calls a person who plays alone, in each language
_BEFORE_A_NUMBER = re.compile(r" (?=\d+$)")  # no line may end between “Player” and “4”


def name_of(view: AnyView, seat: int | None) -> str:
    """Give a seat's name, in a form that fits the sentence that it is put in."""
    return "" if seat is None else name_for(view.players[seat])


def name_for(player: Player) -> str:
    is_no_person = player.members or (player.bot and not player.bot_from)
    return as_addressed(Familiar(player.name) if is_no_person else player.name)


def as_addressed(name: str) -> str:
    """Turn the name of a lone player into "you", and leave any other as it is."""
    return Reader(_("You")) if name in _LONE_NAMES else name


def view_names(view: AnyView) -> list[Markup]:
    """Draw each seat's name as one line, cut so that it can still be told from the others."""
    names = tuple(map(name_for, view.players))
    return [clipped(name, names) for name in names]


def who(view: AnyView, seat: int | None) -> str:
    """Give a seat's name, or "you" for the viewer's own. The sentence's verb must suit both."""
    if seat is not None and seat == view.seat:
        return Reader(_("You"))
    name = name_of(view, seat)
    return type(name)(_BEFORE_A_NUMBER.sub("\u00a0", name))


def for_your_eyes(view: AnyView) -> str:
    return _("For {name}’s eyes only", name=name_of(view, view.seat))
