"""A game of Rendezvous: which of its screens is up, and the way from one to the next."""

from dataclasses import dataclass, field, replace

from htpy import Node

from game.rendezvous.model import COLOURS
from game.rendezvous.view import RendezvousView
from ui.i18n import _
from ui.page import Msg, Page, Screen
from ui.play.any_table import AnyTable
from ui.play.cover import cover_page
from ui.play.names import name_of
from ui.play.table import Table
from ui.rendezvous import clue_draft, daily, ending, giving, guessing, partner, seating
from ui.rendezvous.daily_result import offer_result
from ui.widgets import button


@dataclass(frozen=True)
class Model:
    public: guessing.Model = field(default_factory=guessing.Model)
    private: giving.Model = field(default_factory=giving.Model)


def _has_just_placed(view: RendezvousView) -> bool:
    """Under a house rule a tile goes on a miss by itself, which is no move of the giver's."""
    last, position = next(iter(view.events[-1:]), None), view.position
    if last is None or last.kind != "placed":
        return False
    return not (position.rules.tile_on_miss and last.card in position.boards[last.board].missed)


def _opens_the_boards(table: AnyTable) -> bool:
    """Somebody who has been left alone with a bot needs no private screen to wait in."""
    position = table.view.position
    return table.own_seat is not None and (table.own_seat != position.giver or position.phase == "guess")


def init(table: AnyTable) -> Model:
    view: RendezvousView = table.view
    draft = clue_draft.restore(table) if isinstance(table, Table) else None
    # By link, the board just played comes first, so that the player sees what their partner made of it.
    has_begun = draft or _has_just_placed(view)
    is_news = table.own_seat is not None and view.position.turns and not has_begun
    if not (view.result or table.is_held or is_news or view.position.phase == "guess"):
        table.cover(view.position.giver)
    partner.study_for(view, table.context)
    return Model(private=draft or giving.Model())


def update(model: Model, msg: Msg, table: AnyTable) -> Model:
    if isinstance(table, Table) and _obey_tablet(msg, table):
        return model
    if _change_posture(msg, table):
        return replace(
            model, public=model.public.at_rest(), private=replace(model.private, shows_other_board=False)
        )
    if table.posture == "private":
        private = giving.update(model.private, msg, table)
        if isinstance(table, Table):
            clue_draft.keep(table, model.private, private)
        return replace(model, private=private)
    return replace(model, public=guessing.update(model.public, msg, table))


def _obey_tablet(msg: Msg, table: Table) -> bool:
    match msg:
        case Msg("turn_round"):
            seating.turn_round(table)
        case Msg("daily_result") if date := daily.date_of(table):
            offer_result(table, date)
        case Msg("key_to_phone") if table.posture == "private":
            from ui.rendezvous.key_link import offer_key

            offer_key(table)
        case _:
            return False
    return True


def _change_posture(msg: Msg, table: AnyTable) -> bool:
    match msg:
        case Msg("next"):
            table.cover(table.view.position.giver)
        case Msg("my_key", seat):
            table.cover(int(seat))
        case Msg("look") if _opens_the_boards(table):
            table.hide()
        case Msg("look") if table.seat is not None:
            if table.seat != table.view.position.giver or table.view.position.phase == "guess":
                table.note("looked", table.seat)
            table.look(table.seat)
        case Msg("hide"):
            if isinstance(table, Table) and any(event.kind == "placed" for event in table.view.events[-1:]):
                table.seal()  # a tile is a hint, so once the table has seen it, it stays
            table.hide()
        case Msg("take_back") if isinstance(table, Table):
            table.take_back(then=lambda: _return_to_clue(table))
        case _:
            return False
    return True


def _return_to_clue(table: Table) -> None:
    if table.posture == "public" and table.view.position.phase == "clue":
        table.cover(table.view.position.giver)


def view(model: Model, table: AnyTable) -> Page:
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
    return page._replace(name=page.name + " turned" * (table.seat == seating.far_seat_at(table)))


def _view_cover(table: AnyTable, seat: int) -> Page:
    story = _("{name}, look away: the key is a secret.", name=name_of(table.view, 1 - seat))
    back = _("See the boards") if table.own_seat is None else None  # alone, those show the key too
    opens = _("See the boards") if _opens_the_boards(table) else _("Show my key")
    return cover_page(table, colour=COLOURS[seat], story=story, opens=opens, back=back)


def menu_items(table: Table) -> Node:
    if table.own_seat is not None:
        return None
    names = {seat: name_of(table.view, seat) for seat in table.local_seats}
    return [
        [
            button(_("Look at {name}’s key", name=name), Msg("my_key", str(seat)), symbol="eye")
            for seat, name in names.items()
        ],
        seating.view_menu_item(table),
    ]


SCREEN = Screen(init, update, view)
