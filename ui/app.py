"""The whole app without a browser: messages and addresses go in, and frames of HTML come out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from itertools import accumulate
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _, best_language, current_language, use_language
from ui.kit.messages import AppTap, Handler, Msg, deliver, on
from ui.kit.page import Cue, Effect, Page, Sheet, render
from ui.kit.ports import Ports
from ui.kit.screen import Redirect, Screen
from ui.kit.widgets import button, icon, link_button, tool
from ui.screens.routing import open_screen
from ui.store.safe_storage import PREFIX
from ui.table.contract import load_info, load_ui

_WARM_UP_MILLISECONDS = 150
_NO_SCREEN = Redirect()


class Frame(NamedTuple):
    """All that is on the page, as HTML."""

    page: Page
    language: str
    classes: str
    identity: object  # when it changes, the page is built from nothing
    regions: dict[str, str]
    sheet: str | None
    sheet_title: str | None
    notices: str
    announcement: str
    effects: tuple[Effect, ...]
    cues: tuple[tuple[Cue, int], ...]  # each with its delay in milliseconds
    is_connected: bool  # to other devices, which would lose it if it slept or left the site
    is_wiped: bool  # running effects and the last announcement must go


class App:
    def __init__(self, ports: Ports) -> None:
        self._context = Context(ports)
        self._overlay = self._context.overlay
        self._screen: Screen = _NO_SCREEN
        self._overlay.on_dialog_closed = self._on_dialog_closed
        self._openings = 0
        self._shown = _NO_SCREEN.view()  # the page of the last frame
        use_language(self._context.settings.language or best_language(ports.languages), ports.read_asset)
        self.on_address()

    def warm_up(self, then: Callable[[], None], games: Sequence[str] = GAME_NAMES) -> None:
        """Import the games while nobody is tapping, one at a time."""

        def load_first() -> None:
            load_ui(games[0])
            import_module("ui.screens.match")
            self.warm_up(then, games[1:])

        if games:
            self._context.ports.clock.after(_WARM_UP_MILLISECONDS, load_first)
        else:
            then()

    def run(self, work: Callable[[], object]) -> None:
        """Do what the player or a port has asked for. If it is refused, say why."""
        try:
            work()
        except HanpanError as error:
            from ui.table.explain import explain

            self._overlay.notify(explain(error))

    def send(self, name: str, arg: str = "", text: str = "") -> None:
        """Take a control's message. Raises UnknownMessageError for one that nothing on the page handles."""
        if name != AppTap.CLOSE:  # what a sheet has led to is yet to be read
            self._overlay.dismiss()  # the notice covers the top bar
        self._context.storage.retry()
        deliver(self.handlers(), name, arg, text)

    def handlers(self) -> list[Handler]:
        """List all that takes messages just now."""
        dialog = self._overlay.dialog
        return [on(AppTap, self._update), *(dialog.handlers() if dialog else ()), *self._screen.handlers()]

    def _update(self, msg: Msg[AppTap]) -> None:
        context = self._context
        match msg.name:
            case AppTap.LANGUAGE:
                context.settings = replace(context.settings, language="ko" if msg.arg == "ko" else "en")
                use_language(msg.arg, context.ports.read_asset)
                self._screen.on_language()
            case AppTap.RULES:
                self._screen.on_conceal()  # rules get passed round the table
                in_force = self._shown.rules_in_force
                self._overlay.show(lambda: _view_rules(msg.arg, in_force))
            case AppTap.PRINT:
                context.print_page()
            case AppTap.ASK_FOR_LINK:
                from ui.sharing.paste import ask_for_link

                ask_for_link(context, from_clipboard=msg.arg == "clipboard")
            case AppTap.RETRY_KNOWLEDGE:
                context.loaders.retry()
            case AppTap.CLOSE:
                self._overlay.close()
            case AppTap.WHY:
                self._overlay.notify(msg.arg)
            case AppTap.DISMISS:
                pass  # as every message does

    def on_away(self) -> None:
        """Hide what is secret, as the player has gone to another app or tab, or come back."""
        self._context.storage.retry()
        if self._overlay.dialog:
            self._overlay.dialog.on_away()
        self._screen.on_conceal()
        self._screen.on_away()

    def _on_dialog_closed(self) -> None:
        self._screen.on_dialog_closed()

    def on_release(self) -> None:
        self._screen.on_release()

    def on_storage(self, key: str) -> None:
        """Another tab has stored something. What we could not store under that key is kept beside it."""
        storage, name = self._context.storage, key.removeprefix(PREFIX)
        if ours := storage.give_up(name):
            from ui.store.backup import restore_items

            restore_items({name: ours}, storage)
        storage.retry()
        self._screen.on_storage()

    def on_back(self) -> None:
        """Close a sheet or bring the cover back. Only if there is neither, leave the screen."""
        address, overlay = self._context.ports.address, self._overlay
        had_dialog = overlay.dialog is not None
        overlay.close()
        self._screen.on_conceal()
        # A cover wipes the overlay as it comes up.
        if had_dialog or overlay.is_wiped or self._shown.is_paired:
            address.stay()
        elif address.fragment() == self._context.address:
            address.skip()  # each link to a match leaves one more entry for that match
        else:
            self.on_address()

    def on_address(self) -> None:
        """Open the screen at the address."""
        context, overlay = self._context, self._overlay
        # What was said on the way here, such as why a link opened an older save, is for the next screen.
        notice = overlay.unseen_notice if context.is_moving else None
        self._screen.on_leave()
        overlay.close()
        overlay.wipe()
        context.came_from, context.address = context.address, context.ports.address.fragment()
        context.is_moving, self._screen = False, _NO_SCREEN
        self._openings += 1
        self.run(self._open_screen)
        if self._screen is _NO_SCREEN:
            context.go(routes.HOME, replace=True)
        if notice and not overlay.notice:  # only now, as a screen that opens on a cover wipes it
            overlay.notify(notice)

    def _open_screen(self) -> None:
        self._screen = open_screen(self._context)

    def frame(self) -> Frame:
        context, overlay = self._context, self._overlay
        while context.is_moving:
            self.on_address()
        page, notices = self._screen.view(), _view_notices(context)
        self._shown = page
        sheet = overlay.dialog.view() if overlay.dialog else None
        classes = f"{page.classes} not-saving" if context.storage.is_failing else page.classes
        frame = Frame(
            page=page,
            language=current_language(),
            classes=classes,
            identity=(self._openings, page.classes, page.key, tuple(page.regions)),
            regions={name: f'<div id="{name}">{render(node)}</div>' for name, node in page.regions.items()},
            # A dialog covers all else, so while one is open the notices go inside it.
            sheet=render(_view_sheet(sheet, notices)) if sheet else None,
            sheet_title=sheet.title if sheet else None,
            notices="" if overlay.dialog else render(notices),
            announcement=" ".join(overlay.announcements),
            effects=tuple(overlay.effects),
            cues=self._cues(),
            is_connected=page.is_paired or context.has_guests,
            is_wiped=overlay.is_wiped,
        )
        overlay.after_frame()
        return frame

    @property
    def is_sound_on(self) -> bool:
        return self._context.settings.sound

    def _cues(self) -> tuple[tuple[Cue, int], ...]:
        effects = self._overlay.effects
        delays = accumulate((effect.milliseconds for effect in effects), initial=0)
        cues = [(effect.cue, delay) for effect, delay in zip(effects, delays, strict=False) if effect.cue]
        cues += [(cue, 0) for cue in self._overlay.cues]
        return tuple(cues) if cues and self.is_sound_on else ()


def _view_rules(game: str, in_force: Callable[[], Node] | None) -> Sheet:
    """Draw a game's rules. Outside a match they offer the lesson and the cardboard set."""
    info, ui = load_info(game), load_ui(game)
    offers = h.p(".learn-offer.wrap")[
        link_button(_("Learn by playing, in 3 minutes"), routes.lesson(game), "graduation-cap"),
        info.open_cardboard and link_button(_("Print and play"), routes.cardboard(game), "printer"),
    ]
    body = [
        h.div(".rulebook")[in_force() if in_force else [offers, ui.rules()]],
        h.p(".print-offer")[button(_("Print these rules"), Msg(AppTap.PRINT), symbol="printer")],
    ]
    return Sheet(_("How to play {game}", game=info.title()), body, wide=True)


def _view_sheet(sheet: Sheet, notices: Node) -> Node:
    # The page's own live region is inert behind a dialog.
    return h.div("#sheet-content", class_={"wide": sheet.wide})[
        h.header[h.h2("#sheet-title")[sheet.title], tool(_("Close"), "x", Msg(AppTap.CLOSE), bare=True)],
        h.div(".sheet-body", tabindex=0, role="group", aria_labelledby="sheet-title")[sheet.body],
        h.div(".sheet-notices", role="status")[notices],
    ]


def _view_notices(context: Context) -> Node:
    notice, notices = context.overlay.notice, list[Node]()
    if context.storage.is_failing:
        text = [icon("triangle-alert"), _("Not being saved: storage is full or blocked."), h.u[_("Fix it")]]
        notices.append(h.p(".unsaved", role="alert")[h.a(href=routes.GAMES)[text]])
    if notice:
        notices.append(h.div(".notice")[h.p[notice], tool(_("Close"), "x", Msg(AppTap.DISMISS), bare=True)])
    return notices
