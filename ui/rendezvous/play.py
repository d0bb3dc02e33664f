"""A game of Rendezvous: which of its screens is up, and the way from one to the next."""

from dataclasses import dataclass, field, replace

from game.rendezvous.model import COLOURS
from game.rendezvous.view import RendezvousView
from ui.i18n import _
from ui.page import Msg, Page, Screen
from ui.play.chrome import cover_page, name_of
from ui.play.table import Table
from ui.rendezvous import ending, giving, guessing


@dataclass(frozen=True)
class Model:
    public: guessing.Model = field(default_factory=guessing.Model)
    private: giving.Model = field(default_factory=giving.Model)


def init(table: Table) -> Model:
    view: RendezvousView = table.view
    # By link, the board just played comes first, so that the player sees what their partner made of it.
    is_news = table.own_seat is not None and view.position.turns
    if not (view.result or table.is_held or is_news or view.position.phase == "guess"):
        table.cover(view.position.giver)
    return Model(guessing.Model(is_recap=guessing.has_recap(table)))


def update(model: Model, msg: Msg, table: Table) -> Model:
    match msg:
        case Msg("next"):
            table.cover(table.view.position.giver)
        case Msg("my_key", seat):
            table.cover(int(seat))
        case Msg("look") if table.seat is not None:
            if table.seat != table.view.position.giver or table.view.position.phase == "guess":
                table.note("looked", table.seat)
            table.look(table.seat)
        case Msg("hide"):
            table.hide()
        case Msg("take_back"):
            table.take_back()
            if table.posture == "public" and table.view.position.phase == "clue":
                table.cover(table.view.position.giver)
        case Msg("key_to_phone") if table.posture == "private":
            from ui.rendezvous.key_link import offer_key

            offer_key(table)
        case _ if table.posture == "private":
            return replace(model, private=giving.update(model.private, msg, table))
        case _:
            return replace(model, public=guessing.update(model.public, msg, table))
    return Model(private=replace(model.private, shows_other_board=False))


def view(model: Model, table: Table) -> Page:
    seen: RendezvousView = table.view
    if seen.result:
        return ending.view(table)
    if table.seat is None:
        return guessing.view(model.public, table)
    if table.posture == "private":
        return giving.view(model.private, table, table.seat)
    story = _("{name}, look away: the key is a secret.", name=name_of(seen, 1 - table.seat))
    return cover_page(
        table, colour=COLOURS[table.seat], story=story, opens=_("Show my key"), back=_("See the boards")
    )


def menu_items(table: Table) -> dict[str, Msg]:
    if table.own_seat is not None:
        return {}
    names = {seat: name_of(table.view, seat) for seat in table.local_seats}
    return {_("Look at {name}’s key", name=name): Msg("my_key", str(seat)) for seat, name in names.items()}


SCREEN = Screen(init, update, view)
