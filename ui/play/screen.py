"""The screen of a match: what is the same in every game. The rest goes to the game's own screen."""

from dataclasses import dataclass, replace
from functools import partial

from ui import routes
from ui.context import Context
from ui.explain import explain_code
from ui.page import Msg, Page, Screen
from ui.play import menu
from ui.play.controllers import controllers_for
from ui.play.ending import view_unsent_result
from ui.play.host import Host
from ui.play.log import LINES_SHOWN, view_log
from ui.play.returning import ask_on_return, view_moved
from ui.play.table import Table
from ui.registry import load_ui
from ui.store.saves import opening_a_save

# Their modules are imported on first use.
_SHARING = ("share", "share_file", "share_move", "share_seat", "send")
_PAIRING = ("phones", "phone_pair", "phone_release")


@dataclass(frozen=True)
class Model:
    host: Host
    table: Table
    inner: object  # the model of the game's own screen


def _place_of(host: Host) -> object:
    return host.slot, host.header.seat, host.export()


def init(context: Context) -> Model:
    with opening_a_save():
        host = Host(context.route[-1], context.saves, context.ports.clock, partial(controllers_for, context))
    table = Table(host, context)
    if host.has_moved:
        return Model(host, table, None)
    inner = load_ui(table.game).play.init(table)
    if context.left_at and context.left_at[0] == _place_of(host):
        inner = context.left_at[1]
    table.cover_if_just_left()
    table.carry_on()
    ask_on_return(host, table)
    if context.pairings:
        context.pairings.open(host, table)
    return Model(host, table, inner)


def update(model: Model, msg: Msg, context: Context) -> Model:
    host, table = model.host, model.table
    if msg.name == "leave":
        table.stop()
        if model.inner is not None:
            concealed = load_ui(table.game).play.update(model.inner, Msg("conceal"), table)
            context.left_at = _place_of(host), concealed
        if context.pairings:
            context.pairings.close()
    elif host.is_behind():
        context.notify(explain_code("tab_behind"))
        context.go(routes.play(host.slot), replace=True)
    elif msg.name in _SHARING:
        from ui.links import share

        share.update(msg, host, table)
    elif msg.name in _PAIRING:
        from ui.phones import roster

        roster.update(msg, host, table)
    elif not (_open_sheet(msg, table) or _obey_menu(msg, host, table) or host.has_moved):
        if msg.name == "conceal":
            table.conceal()
        if msg.arg == "away" and msg.name == "conceal":
            ask_on_return(host, table)
        return replace(model, inner=load_ui(table.game).play.update(model.inner, msg, table))
    return model


def _open_sheet(msg: Msg, table: Table) -> bool:
    context = table.context
    match msg:
        case Msg("log"):
            table.conceal()  # it gets passed round the table
            context.sheet = lambda: view_log(table.log(0, LINES_SHOWN))
        case Msg("menu"):
            context.sheet = lambda: menu.view_menu(table)
        case Msg("ask_to_end"):
            table.ask(lambda: menu.view_ending_early(table))
        case Msg("ask_to_rematch"):
            table.ask(lambda: view_unsent_result(table))
        case Msg("ask_for_seat", seat):
            table.ask(lambda: menu.view_taking_seat(table, int(seat)))
        case Msg("ask_to_hand_over", seat):
            table.ask(lambda: menu.view_handing_over(table, int(seat)))
        case _:
            return False
    return True


def _obey_menu(msg: Msg, host: Host, table: Table) -> bool:
    context = table.context
    match msg:
        case Msg("speed", "slow" | "normal" | "fast" as speed):
            context.settings = replace(context.settings, speed=speed)
        case Msg("sound", switch):
            menu.change_sound(context, switch)
        case Msg("hurry" | "skip"):
            table.is_skipping = msg.name == "skip"
            table.hurry()
        case Msg("end_early"):
            host.end_early()
            table.hide()
        case Msg("hand_over", choice):
            seat, _colon, level = choice.partition(":")
            table.hand_over(int(seat), level)
        case Msg("play_here"):
            host.take_up()
            context.go(routes.play(host.slot), replace=True)
        case Msg("take_seat", seat):
            host.take_seat(int(seat))
            context.go(routes.play(host.slot), replace=True)
        case Msg("mark_sent"):
            table.mark_sent(host.export())
            context.sheet = None
        case Msg("rematch"):
            context.go(routes.rematch(table.game, host.slot), replace=True)
        case _:
            return False
    return True


def view(model: Model, _context: Context) -> Page:
    if model.host.has_moved:
        return view_moved(model.table)
    return load_ui(model.table.game).play.view(model.inner, model.table)


SCREEN = Screen(init, update, view)
