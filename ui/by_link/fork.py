"""Two versions of one match: finding where they part, and letting the player choose."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import dropwhile, takewhile
from operator import eq
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.link import MatchLink
from game.match import Match
from game.protocol import TABLE
from game.record import Record
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg
from ui.kit.widgets import button, cover_card, icon
from ui.store.merging import leads_to
from ui.store.saves import Save, Saves
from ui.table.contract import load_ui


class Fork(NamedTuple):
    """A link and a saved match that have gone different ways from one start."""

    slot: str
    saved: Save
    link: MatchLink
    is_ending: bool  # the link's version is over, so opening it shows every secret

    @property
    def shared(self) -> int:
        """How many actions the two have in common."""
        return sum(takewhile(bool, map(eq, self.link.record.actions, self.saved.record.actions)))

    @property
    def is_settled(self) -> bool:
        """Whether the saved version is known to be the real one, so that nobody need be asked.

        It is if it ended no sooner than the link's. It also is if the link's last turn was taken back: this
        device's player made that turn, or its maker has answered a reply to another.
        """
        (header, saved), linked = self.saved, self.link.record
        if header.summary.finished:
            return len(linked.actions) <= len(saved.actions)
        makers = {action.seat for action in linked.actions[self.shared :]}
        if len(makers) != 1 or self.is_ending:
            return False
        maker, played = makers.pop(), (action.seat for action in saved.actions[self.shared :])
        is_own_turn = maker == header.seat and self.link.seat != maker
        return is_own_turn or maker in dropwhile(maker.__eq__, played)


def find_fork(saves: Saves, versions: Mapping[str, Save], link: MatchLink, *, is_ending: bool) -> Fork | None:
    """Find the saved version that a link contradicts. None if the link is in line with any of them."""
    if any(leads_to(link.record, saved) or leads_to(saved, link.record) for _, saved in versions.values()):
        return None
    for slot, save in versions.items():
        header = save.header
        is_played_here = header.mode == "table" or header.seat is not None
        spoils_it = is_ending and is_played_here and not header.summary.finished
        contradicts_it = not is_ending and link.kind == "turn" and header.seat is not None
        if (spoils_it or contradicts_it) and not saves.is_superseded(slot, header):
            return Fork(slot, save, link, is_ending)
    return None


def view_fork(fork: Fork, take_link: AnyMsg, keep_saved: AnyMsg) -> Node:
    """Name each version by its first move of its own, so that both players read the same names."""
    if fork.is_ending:
        cause = _("This link ends the game from an earlier point, and opening it shows every secret.")
        linked = _("The game is over")
    else:
        cause = _("A move was changed after it was sent.")
        linked = _first_difference(fork.link.record, fork.shared)
    return cover_card(
        icon("triangle-alert"),
        _("This game has two versions"),
        h.p[cause, " ", _("Agree in your chat which version you will both play.")],
        button(_("The one in this link"), take_link, note=linked),
        button(
            _("The one I had"),
            keep_saved,
            note=_("The game is over")
            if fork.saved.header.summary.finished
            else _first_difference(fork.saved.record, fork.shared),
        ),
    )


def _first_difference(record: Record, index: int) -> str:
    """Tell what happened from an action to the end of that player's turn."""
    rest = record.actions[index:]
    length = next((count for count, action in enumerate(rest) if action.seat != rest[0].seat), len(rest))
    match = Match.replay(replace(record, actions=record.actions[: index + length], ended_early=False))
    return load_ui(record.game).news(match.view(TABLE))
