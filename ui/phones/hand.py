"""A paired phone: it follows the tablet's news, and shows its seat through the game's own screens."""

from collections.abc import Iterator
from contextlib import contextmanager

import htpy as h

from ui import routes
from ui.context import Context
from ui.explain import explain_code
from ui.i18n import _, later
from ui.page import Msg, Page, Sheet
from ui.phones.cards import card_page, unpaired_page
from ui.phones.messages import News, Seating, parse_news, parse_view
from ui.phones.ports import Signal, Wire
from ui.phones.remote_table import RemoteTable
from ui.play.log import LINES_SHOWN, view_log
from ui.play.menu import change_sound, view_preferences
from ui.play.names import name_of
from ui.registry import load_box, load_ui
from ui.rendering import render
from ui.widgets import button, link_button

_LOST = later(
    "The tablet was reloaded or closed, or a device slept or left the Wi-Fi. The game is saved on the tablet."
)
_RELEASED = later("This seat is now played on the tablet, or on another phone.")
_UNREADABLE = later(
    "The tablet sent something that this phone cannot read. Reload both while online, so that they run the "
    "same version."
)


class Hand:
    def __init__(self, context: Context, wire: Wire) -> None:
        self._context, self._wire = context, wire
        wire.on_signal = self._on_signal
        self._table: RemoteTable | None = None
        self._inner: object = None  # the model of the game's own screen
        self._is_shown = self._is_silent = False
        self._is_idle = True
        self._end: str | None = None

    def _on_signal(self, signal: Signal) -> None:
        if signal.kind == "text":
            with self._distrusting():
                self._read(parse_news(signal.text))
        elif signal.kind == "closed":
            self._hang_up(_LOST)
        else:
            self._is_silent = signal.kind == "silent"
            self._context.wipe()

    @contextmanager
    def _distrusting(self) -> Iterator[None]:
        """A view of the right shape can still contradict itself, and then no screen can draw it."""
        try:
            yield
        except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration):
            self._hang_up(_UNREADABLE)

    def _hang_up(self, cause: str) -> None:
        self._wire.close()
        self._end, self._table, self._inner = cause, None, None
        self._context.wipe()

    def _read(self, news: News) -> None:
        if news.seating:
            self._is_idle = False
            self._take_seat(news.seating)
        elif news.kind == "released":
            self._hang_up(_RELEASED)
        elif news.kind == "idle":
            self._is_idle = True
            self._context.wipe()
        elif self._table and not (news.code == "stale_action" and not self._table.is_answer_held):
            self._table.take_refusal()
            self._context.notify(_explain_refusal(news.code or ""))

    def _take_seat(self, seating: Seating) -> None:
        view, table = parse_view(seating), self._table
        before = table and table.seating
        if table and (table.game, table.seating.match) == (seating.game, seating.match):
            starts_afresh = table.follow(seating, view)
        else:
            table = self._table = RemoteTable(self._context, self._wire, seating, view)
            # The phone may be facing the room, so a match's secrets wait for a tap.
            starts_afresh, self._is_shown = True, False
            self._context.wipe()
        if starts_afresh:
            self._inner = load_ui(table.game).play.init(table)
        if seating.question is not None and not (before and before.question == seating.question):
            self._context.cues.append("move_wanted")

    def update(self, msg: Msg) -> None:
        context, table = self._context, self._table
        if msg.name == "leave":
            self._wire.close()
        elif table is None:
            return
        elif msg.name == "show":
            self._is_shown = True
            table.settle()
        elif msg.name == "menu":
            context.sheet = lambda: _view_menu(context)
        elif msg.name == "log":
            context.sheet = lambda: view_log(table.log(0, LINES_SHOWN))
        elif msg.name == "sound":
            change_sound(context, msg.arg)
        else:
            with self._distrusting():
                self._inner = load_ui(table.game).play.update(self._inner, msg, table)

    def view(self) -> Page:
        with self._distrusting():
            if self._end is None:
                return self._view_paired()._replace(is_paired=True)
        return unpaired_page("wifi-off", _("No longer paired"), _(self._end or _UNREADABLE))

    def _view_paired(self) -> Page:
        table = self._table
        if self._is_silent:
            text = _("Keep Hanpan open on the tablet, and stay on its Wi-Fi. This phone goes on by itself.")
            return card_page("silent", "wifi-off", _("The tablet does not answer"), h.p(role="status")[text])
        if table is None or (self._is_idle and not table.view.result):
            text = _("This phone joins in as soon as a game with your name is open on the tablet.")
            return card_page("idle", "tablet", _("Waiting for the tablet"), h.p(role="status")[text])
        if not (self._is_shown or table.view.result):
            you = _("Paired as {name}", name=name_of(table.view, table.own_seat))
            title = load_box(table.game).title()
            text = _("This is {game}. Make sure that only you can see the screen.", game=title)
            show = button(_("Show my secrets"), Msg("show"), kind="main", symbol="eye")
            return card_page("paired", "smartphone", you, h.p[text], show)
        page = load_ui(table.game).play.view(self._inner, table)
        # Drawn here and now, where a failure is caught.
        regions = {region: render(node) for region, node in page.regions.items()}
        if self._context.sheet:
            render(self._context.sheet().body)
        return page._replace(name=f"{page.name} phone", regions=regions)


def _view_menu(context: Context) -> Sheet:
    leave = link_button(_("End the pairing"), routes.HOME, "wifi-off")
    return Sheet(_("Menu"), h.div(".column")[view_preferences(context), leave])


def _explain_refusal(code: str) -> str:
    try:
        return explain_code(code)
    except KeyError:
        return _("The tablet could not read that move. Reload both while online, and pair again.")
