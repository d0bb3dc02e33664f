"""A game of Rendezvous: which of its screens is up, and the way from one to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from htpy import Node

from game.rendezvous.model import COLOURS
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles, on
from ui.kit.page import Page
from ui.kit.widgets import button
from ui.rendezvous import clue_draft, ending, facing, giving, guessing, partner
from ui.rendezvous.daily.result import offer_result
from ui.rendezvous.sides import giver_of
from ui.rendezvous.taps import BoardTap, ExtraTap, GiveTap, GuessTap, TurnTap
from ui.table.cover import cover_page
from ui.table.names import name_of
from ui.table.table import PlayScreen, Table
from ui.table.taps import CoverTap


@dataclass(frozen=True)
class Model:
    public: guessing.Model = field(default_factory=guessing.Model)
    private: giving.Model = field(default_factory=giving.Model)


def _has_just_placed(view: RendezvousView) -> bool:
    """Whether the giver has just laid a tile. Under a house rule, one goes on a miss by itself."""
    last, position = next(iter(view.events[-1:]), None), view.position
    if last is None or last.kind != "placed":
        return False
    return not (position.rules.tile_on_miss and last.card in position.boards[last.board].missed)


def _opens_the_boards(table: Table) -> bool:
    """Whether a cover opens on the boards, as for somebody who is alone with a bot and must wait."""
    position = table.view.position
    return table.own_seat is not None and (table.own_seat != position.giver or position.phase == "guess")


class Play(PlayScreen[Model]):
    def __init__(self, table: Table) -> None:
        view: RendezvousView = table.view
        draft = clue_draft.restore(table)
        private = giving.Model(len(view.position.turns), clue=draft) if draft else giving.Model()
        super().__init__(table, Model(private=private))
        # By link, the board just played comes first, so that the player sees what their partner made of it.
        has_begun = draft or _has_just_placed(view)
        is_news = table.own_seat is not None and view.position.turns and not has_begun
        if not (view.result or table.is_waiting or is_news or view.position.phase == "guess"):
            table.cover(view.position.giver)
        partner.start_loading(view, table.context)

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        yield on(GiveTap, self._give)
        yield on(GuessTap, self._guess)
        yield on(BoardTap, self._give if self.table.posture == "private" else self._guess)

    def _give(self, msg: Msg[GiveTap | BoardTap]) -> None:
        if self.table.posture == "private":
            private = giving.update(self.model.private, msg, self.table)
            clue_draft.keep(self.table, self.model.private.clue, private.clue)
            self.model = replace(self.model, private=private)

    def _guess(self, msg: Msg[GuessTap | BoardTap]) -> None:
        self.model = replace(self.model, public=guessing.update(self.model.public, msg, self.table))

    @handles(CoverTap)
    def _on_cover(self, msg: Msg[CoverTap]) -> None:
        table, view = self.table, self.table.view
        if msg.name is CoverTap.HIDE:
            if any(event.kind == "placed" for event in view.events[-1:]):
                table.forbid_undo()  # a tile is a hint, so once the table has seen it, it stays
            table.hide()
        elif _opens_the_boards(table):
            table.hide()
        elif table.seat is not None:
            if table.seat != view.position.giver or view.position.phase == "guess":
                table.note("looked", table.seat)
            table.look(table.seat)
        self._come_to_rest()

    @handles(TurnTap)
    def _on_turn(self, msg: Msg[TurnTap]) -> None:
        table = self.table
        match msg.name:
            case TurnTap.NEXT:
                table.cover(table.view.position.giver)
            case TurnTap.MY_KEY:
                table.cover(int(msg.arg))
            case TurnTap.TAKE_BACK:
                table.take_back(lambda: _return_to_clue(table))
        self._come_to_rest()

    def _come_to_rest(self) -> None:
        self.model = Model(self.model.public.at_rest(), replace(self.model.private, shows_other_board=False))

    @handles(ExtraTap)
    def _on_extra(self, msg: Msg[ExtraTap]) -> None:
        match msg.name:
            case ExtraTap.TURN_ROUND:
                facing.turn_round(self.table)
            case ExtraTap.DAILY_RESULT:
                offer_result(self.table)
            case ExtraTap.AFTERTHOUGHTS:
                _open_afterthoughts(self.table)
            case ExtraTap.KEY_TO_PHONE:
                from ui.rendezvous.key_link import offer_key

                offer_key(self.table)

    def view(self) -> Page:
        return _view(self.model, self.table)


def _open_afterthoughts(table: Table) -> None:
    from ui.rendezvous.afterthoughts import Afterthoughts

    context = table.context
    if loader := partner.start_loading(table.view, context):
        context.overlay.open(Afterthoughts(table.view, loader, context.ports.clock))


def _return_to_clue(table: Table) -> None:
    if table.posture == "public" and table.view.position.phase == "clue":
        table.cover(table.view.position.giver)


def _view(model: Model, table: Table) -> Page:
    seen: RendezvousView = table.view
    if seen.result:
        return ending.view(table)
    if table.seat is None:
        return guessing.view(model.public, table)
    page = (
        giving.view(model.private, table, table.seat)
        if table.posture == "private"
        else _view_cover(table, table.seat)
    )
    return page.with_class("turned") if table.seat == facing.far_seat_at(table) else page


def _view_cover(table: Table, seat: int) -> Page:
    story = _("{name}, look away: the key is a secret.", name=name_of(table.view, 1 - seat))
    back = _("See the boards") if table.own_seat is None else None  # alone, those show the key too
    opens = _("See the boards") if _opens_the_boards(table) else _("Show my key")
    return cover_page(
        table, name=giver_of(table.view, seat), colour=COLOURS[seat], story=story, opens=opens, back=back
    )


def menu_items(table: Table) -> Node:
    if not table.is_shared:
        return None
    boards = table.view.position.boards
    names = {seat: name_of(table.view, seat) for seat in table.local_seats if seat < len(boards)}
    return [
        [
            button(_("Look at {name}’s key", name=name), Msg(TurnTap.MY_KEY, str(seat)), symbol="eye")
            for seat, name in names.items()
        ],
        facing.view_menu_item(table),
    ]
