"""What a guest sees: the wait for the host, the lobby, and then the game's own screens."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _, current_language
from ui.kit.messages import Handler, Msg, handles
from ui.kit.page import Page, Sheet, render
from ui.kit.question import Yes, confirm
from ui.kit.screen import Screen
from ui.kit.widgets import button, language_switch, problem, reload_button, rules_tool, titles_and_tools
from ui.rooms import wording
from ui.rooms.cards import broken_pairing_page, card_page, notice_page
from ui.rooms.guest_table import VisitTap, view_leave_button
from ui.rooms.people import view_people
from ui.rooms.protocol.guest import Standing
from ui.rooms.protocol.messages import Dismissal
from ui.rooms.visit import Visit
from ui.table.contract import load_info
from ui.table.menu import view_awaited


class GuestScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._context = visit, visit.context
        visit.set_on_screen(is_on_screen=True)

    def handlers(self) -> Iterable[Handler]:
        visit = self._visit
        yield from super().handlers()
        if visit.table and visit.play:
            for taps, handle in (*visit.table.handlers(), *visit.play.handlers()):
                yield Handler(taps, visit.distrusting()(handle))

    @handles(VisitTap)
    def _update(self, msg: Msg[VisitTap]) -> None:
        visit = self._visit
        match msg.name:
            case VisitTap.SHOW:
                visit.keep(replace(visit.stay, is_shown=True))
                if visit.table:
                    visit.table.settle()
            case VisitTap.TO_LOBBY:
                visit.put_table_away()
            case VisitTap.PEOPLE:
                self._context.overlay.show(lambda: Sheet(_("Who is here"), self._view_people()))
            case VisitTap.LEAVE_ROOM if visit.is_playing:
                text = _(
                    "The others will wait for you, until you come back or the host gives your seat away."
                )
                yes = Yes(_("Leave the room"), self._leave)
                confirm(self._context.overlay, _("Leave in the middle of the game?"), text, yes)
            case VisitTap.LEAVE_ROOM:
                self._leave()
            case VisitTap.REDIAL:
                visit.line.redial()
                visit.guest.on_reach()

    def _leave(self) -> None:
        self._visit.leave()
        self._context.go(routes.HOME)

    def on_conceal(self) -> None:
        if self._visit.play:
            self._visit.play.on_conceal()

    def on_release(self) -> None:
        if self._visit.play:
            self._visit.play.on_release()

    def on_leave(self) -> None:
        self._visit.set_on_screen(is_on_screen=False)

    def view(self) -> Page:
        if not self._visit.is_unreadable:
            with suppress(*self._visit.distrusted):
                return self._view_visit()
        cause = _("The host sent something that this device cannot read.")
        return notice_page("unreadable", "triangle-alert", _("Lost the thread"), h.p[cause], reload_button())

    def _view_visit(self) -> Page:
        visit = self._visit
        standing, dismissal = visit.guest.standing, visit.guest.dismissal
        if dismissal:
            return _view_dismissal(dismissal)
        if visit.line.reach == "unpaired":
            return broken_pairing_page()
        if standing is None:
            return _view_knocking(visit)
        page = self._view_game(visit.play) if visit.play else self._view_lobby(standing)
        return page._replace(is_paired=True)

    def _view_game(self, play: Screen) -> Page:
        visit, table = self._visit, self._visit.table
        if table and table.own_seat is not None and not (visit.stay.is_shown or table.view.result):
            text = _("Make sure that only you can see the screen.")
            show = button(_("Show my secrets"), Msg(VisitTap.SHOW), kind="main", symbol="eye")
            game = load_info(table.game).title()
            heading = (
                _("{game} is under way", game=game) if table.view.index else _("{game} begins", game=game)
            )
            return card_page("ready", "eye-off", heading, h.p[text], show)
        page = play.view()
        # Drawn here and now, where a failure is caught.
        regions = {region: render(node) for region, node in page.regions.items()}
        return page.with_class("phone")._replace(regions=regions)

    def _view_people(self) -> Node:
        standing = self._visit.guest.standing
        if standing is None:
            return None
        lobby = standing.snapshot.lobby
        players = standing.views.table.players if standing.views else lobby.players
        return view_people(lobby, players, standing.private.person)

    def _view_lobby(self, standing: Standing) -> Page:
        game = standing.snapshot.lobby.game
        info = load_info(game)
        heading = _("You will watch this game") if standing.seat is None else _("You are in")
        host = standing.snapshot.lobby.host
        subtitle = _("{name}’s room", name=host.name) if host else _("Room")
        regions = {
            "bar": titles_and_tools(info.title(), subtitle, [rules_tool(game), language_switch()]),
            "greeting": [
                h.h2(tabindex=-1, data_focus=True)[heading],
                h.p(".muted")[info.blurb()],
                _view_language(standing.snapshot.lobby.language),
            ],
            "seats": self._view_people(),
            "actions": [
                view_leave_button(),
                view_awaited("hourglass", self._visit.trouble or _("The host starts the game.")),
            ],
        }
        return Page("lobby guest", info.title(), regions, has_sound=True, keeps_awake=True)


def _view_language(language: str | None) -> Node:
    """Warn of words in another language than this screen's."""
    warnings = {"en": _("The words will be in English."), "ko": _("The words will be in Korean.")}
    return problem(warnings[language]) if language in warnings and language != current_language() else None


def _view_knocking(visit: Visit) -> Page:
    again = button(_("Try again"), Msg(VisitTap.REDIAL), kind="main", symbol="refresh-cw")
    if cause := wording.why_unreachable(visit.line.reach):
        others = _(
            "With no internet, the host can pair your phone on the Wi-Fi, or you can share one device."
        )
        return notice_page(
            "unreachable", "wifi-off", _("Could not join"), h.p(role="alert")[cause], h.p[others], again
        )
    if visit.guest.is_host_away:
        text = _("Ask them to open Hanpan, and you will join by yourself. Or the room may have closed.")
        return notice_page(
            "knocking", "hourglass", _("Waiting for the host"), h.p(role="status")[text], again
        )
    return notice_page("knocking", "users", _("Joining…"))


def _view_dismissal(dismissal: Dismissal) -> Page:
    match dismissal:
        case "removed":
            heading, text = _("You are no longer in the room"), _("The host has removed you.")
        case "full":
            heading, text = _("The room is full"), _("Ask the host to make space, and then reload.")
        case "old_link":
            heading, text = _("The host has changed the link"), _("Ask them for the new one.")
        case "closed":
            heading, text = (
                _("The room has closed"),
                _("The games that you finished are among your saved games."),
            )
        case "other_release":
            heading = _("The host has another version")
            text = _("Reload, and ask the host to reload too. The room and its game are kept.")
    may_retry = dismissal in ("full", "other_release")
    return notice_page("dismissed", "info", heading, h.p(role="alert")[text], may_retry and reload_button())
