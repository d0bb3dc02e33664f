"""A game of Four Towers: which of its screens is up, and the way from one to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles, on
from ui.kit.page import Page
from ui.kit.widgets import button
from ui.table.cover import cover_page
from ui.table.names import name_of
from ui.table.table import PlayScreen, Table
from ui.table.taps import CoverTap
from ui.towers import alone, choosing, dossier, ending, private, public
from ui.towers.passing import pass_for
from ui.towers.taps import CardTap, PlayTap, PublicTap, SeatTap


@dataclass(frozen=True)
class Model:
    choice: choosing.Model = field(default_factory=choosing.Model)
    shows_role: bool = False


def _next_to_meet(table: Table) -> int | None:
    """Find who is next to be shown their position. The first player is shown theirs last."""
    view: TowersView = table.public_view
    order = sorted(table.local_seats, key=lambda seat: (seat - view.position.first - 1) % len(view.players))
    return None if view.result else next((seat for seat in order if not table.has_met(seat)), None)


class Play(PlayScreen[Model]):
    def __init__(self, table: Table) -> None:
        super().__init__(table, Model())
        if (seat := _next_to_meet(table)) is not None:
            table.cover(seat)

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        if self.table.is_shared:
            yield on(PublicTap, self._on_public)

    @handles(CoverTap)
    def _on_cover(self, msg: Msg[CoverTap]) -> None:
        table, view = self.table, self.table.public_view
        is_meeting = _next_to_meet(table) is not None
        if msg.name is CoverTap.HIDE:
            # A look in one's own turn is announced by the move, if there is one.
            if table.posture == "private" and choosing.may_play(table) and not self.model.choice.drawn:
                table.note("looked", table.seat)
            table.hide()
        elif table.own_seat is not None and not is_meeting:
            table.hide()
        elif table.seat is not None:
            is_to_play = table.seat in view.waiting and not view.position.call
            if not (is_to_play or is_meeting):
                table.note("looked", table.seat)
            table.look(table.seat)
        self.model = Model()

    @handles(PlayTap)
    def _update(self, msg: Msg[PlayTap]) -> None:
        match msg.name:
            case PlayTap.MET:
                if self.table.seat is not None:
                    _go_on_from_meeting(self.table, self.table.seat)
            case PlayTap.ROLE:
                self._show_role(is_shown=not self.model.shows_role)
            case PlayTap.HOLD_ROLE:
                self._show_role(is_shown=True)
            case PlayTap.BELIEFS:
                from ui.towers.beliefs import open_beliefs

                open_beliefs(self.table)
            case PlayTap.DECLINE:
                if (seat := self.table.view.seat) is not None and self.table.posture != "peeking":
                    pass_for([seat], self.table, self._on_declined)

    def _on_declined(self) -> None:
        self.model = Model()
        if self.table.is_shared:
            self.table.hide()  # even if they play next: the table must see what came of it

    @handles(CardTap)
    def _on_card(self, msg: Msg[CardTap]) -> None:
        table = self.table
        if table.own_seat is None and table.posture != "private":
            return
        told = len(table.view.events)
        self.model = Model(choosing.update(self.model.choice, msg, table))
        # Even if they play next, the table must see what came of a saved tower and of supplies.
        is_news = any(event.kind in ("cancel", "supplies") for event in table.view.events[told:])
        if is_news and table.is_shared and choosing.may_play(table):
            table.hide()

    def _on_public(self, msg: Msg[PublicTap]) -> None:
        if self.table.posture != "private":
            self.model = Model()
            public.update(msg, self.table)

    @handles(SeatTap)
    def _on_seat(self, msg: Msg[SeatTap]) -> None:
        self._show_role(is_shown=False)
        dossier.update(msg, self.table)

    def _show_role(self, *, is_shown: bool) -> None:
        self.model = replace(self.model, shows_role=is_shown)

    def on_conceal(self) -> None:
        self._show_role(is_shown=False)

    def on_release(self) -> None:
        self._show_role(is_shown=False)

    def view(self) -> Page:
        return _view(self.model, self.table)


def _go_on_from_meeting(table: Table, seat: int) -> None:
    table.note("met", seat)
    if (following := _next_to_meet(table)) is not None:
        table.cover(following)
    elif table.own_seat is None and seat in table.public_view.waiting:
        table.look(seat)
    else:
        table.hide()


def _view(model: Model, table: Table) -> Page:
    if table.public_view.result:
        return ending.view(table)
    is_meeting = table.seat is not None and _next_to_meet(table) == table.seat
    if table.posture == "covered":
        return _view_cover(table, is_meeting=is_meeting)
    if is_meeting:
        return private.view_meeting(table)
    if table.own_seat is not None:
        return alone.view(model.choice, table, table.own_seat, shows_role=model.shows_role)
    if table.posture != "private":
        return public.view(table)
    return private.view_hand(model.choice, table, shows_role=model.shows_role)


def _view_cover(table: Table, *, is_meeting: bool) -> Page:
    if is_meeting:
        return cover_page(table, story=None, opens=_("Show my position"), back=None)
    can_go_back = table.own_seat is None and table.invites(Msg(CoverTap.HIDE))
    label = _("{name}’s moves so far", name=name_of(table.public_view, table.seat))
    return cover_page(
        table,
        story=None,
        opens=_("Show my hand"),
        back=_("Back to the table") if can_go_back else None,
        aside=button(
            label, Msg(SeatTap.DEEDS, str(table.seat)), symbol="scroll-text", enabled=table.is_ready
        ),
    )
