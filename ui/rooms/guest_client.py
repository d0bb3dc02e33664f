"""A paired phone: it follows the tablet's news, and shows its seat through the game's own screens."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

import htpy as h

from ui.context import Context
from ui.kit.channel import Channel, Signal
from ui.kit.i18n import N_, _
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page, render
from ui.kit.screen import Screen
from ui.kit.widgets import button
from ui.rooms.cards import card_page, unpaired_page
from ui.rooms.guest_table import GuestTable
from ui.rooms.messages import News, Seating, parse_news, parse_view
from ui.table.contract import load_info, load_ui
from ui.table.explain import explain_code
from ui.table.names import name_of

_LOST = N_(
    "The tablet was reloaded or closed, or a device slept or left the Wi-Fi. The game is saved on the tablet."
)
_RELEASED = N_("This seat is now played on the tablet, or on another phone.")
_UNREADABLE = N_(
    "The tablet sent something that this phone cannot read. Reload both while online, so that they run the "
    "same version."
)


class Tap(StrEnum):
    SHOW = auto()


class GuestClient(Screen):
    def __init__(self, context: Context, channel: Channel) -> None:
        self._context, self._channel = context, channel
        channel.on_signal = self._on_signal
        self._table: GuestTable | None = None
        self._play: Screen | None = None  # the game's own screen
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
            self._context.overlay.wipe()

    @contextmanager
    def _distrusting(self) -> Iterator[None]:
        """Hang up if a view cannot be drawn. One of the right shape can still contradict itself."""
        try:
            yield
        except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration):
            self._hang_up(_UNREADABLE)

    def _hang_up(self, cause: str) -> None:
        self._channel.close()
        self._end, self._table, self._play = cause, None, None
        self._context.overlay.wipe()

    def _read(self, news: News) -> None:
        if news.seating:
            self._is_idle = False
            self._take_seat(news.seating)
        elif news.kind == "released":
            self._hang_up(_RELEASED)
        elif news.kind == "idle":
            self._is_idle = True
            self._context.overlay.wipe()
        elif self._table and not (news.code == "stale_action" and not self._table.has_answered):
            self._table.take_refusal()
            self._context.notify(_explain_refusal(news.code or ""))

    def _take_seat(self, seating: Seating) -> None:
        view, table = parse_view(seating), self._table
        before = table and table.seating
        if table and (table.game, table.seating.match) == (seating.game, seating.match):
            starts_afresh = table.follow(seating, view)
        else:
            table = self._table = GuestTable(self._context, self._channel, seating, view)
            # The phone may be facing the room, so a match's secrets wait for a tap.
            starts_afresh, self._is_shown = True, False
            self._context.overlay.wipe()
        if starts_afresh:
            self._play = load_ui(table.game).play(table)
        if seating.question is not None and not (before and before.question == seating.question):
            self._context.overlay.cues.append("move_wanted")

    def handlers(self) -> Iterable[Handler]:
        yield on(Tap, lambda _msg: self._show())
        if self._table and self._play:
            for taps, handle in (*self._table.handlers(), *self._play.handlers()):
                yield Handler(taps, self._distrusting()(handle))

    def _show(self) -> None:
        self._is_shown = True
        if self._table:
            self._table.settle()

    def on_conceal(self) -> None:
        if self._play:
            self._play.on_conceal()

    def on_release(self) -> None:
        if self._play:
            self._play.on_release()

    def on_leave(self) -> None:
        self._channel.close()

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
        if table is None or self._play is None or (self._is_idle and not table.view.result):
            text = _("This phone joins in as soon as a game with your name is open on the tablet.")
            return card_page("idle", "tablet", _("Waiting for the tablet"), h.p(role="status")[text])
        if not (self._is_shown or table.view.result):
            you = _("Paired as {name}", name=name_of(table.view, table.own_seat))
            title = load_info(table.game).title()
            text = _("This is {game}. Make sure that only you can see the screen.", game=title)
            show = button(_("Show my secrets"), Msg(Tap.SHOW), kind="main", symbol="eye")
            return card_page("paired", "smartphone", you, h.p[text], show)
        page = self._play.view()
        # Drawn here and now, where a failure is caught.
        regions = {region: render(node) for region, node in page.regions.items()}
        if dialog := self._context.overlay.dialog:
            render(dialog.view().body)
        return page.with_class("phone")._replace(regions=regions)


def _explain_refusal(code: str) -> str:
    try:
        return explain_code(code)
    except KeyError:
        return _("The tablet could not read that move. Reload both while online, and pair again.")
