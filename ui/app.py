"""The whole app without a browser: messages and addresses go in, and frames of HTML come out."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from itertools import accumulate
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui import home, routes
from ui.context import Context
from ui.i18n import _, best_language, current_language, use_language
from ui.page import Cue, Effect, Msg, Screen, Sheet
from ui.ports import Ports
from ui.registry import load_box, load_ui
from ui.rendering import render
from ui.store.shelf import PREFIX
from ui.widgets import icon, link_button, tool

_WARM_UP_MILLISECONDS = 150
_NOT_TAPS = ("conceal", "release", "stored")


class Frame(NamedTuple):
    """All that is on the page, as HTML."""

    language: str
    title: str
    name: str
    opening: int  # counts the addresses opened; after one, even a page of the same name starts afresh
    regions: dict[str, str]
    spotlight: str
    sheet: str | None
    notices: str
    announcement: str
    effects: tuple[Effect, ...]
    cues: tuple[tuple[Cue, int], ...]  # each with its delay in milliseconds
    has_phones: bool  # which would lose their pairing if this device slept
    is_wiped: bool  # running effects and the last announcement must go

    @property
    def is_at_table(self) -> bool:
        return not {"play", "replay"}.isdisjoint(self.name.split())

    @property
    def is_in_play(self) -> bool:
        classes = self.name.split()
        return "play" in classes and "ending" not in classes


class App:
    def __init__(self, ports: Ports) -> None:
        self._context = Context(ports)
        self._screen: Screen[Any, Context] = home.SCREEN
        self._model: object = None
        self._openings = 0
        use_language(self._context.settings.language or best_language(ports.languages), ports.read_asset)
        self._open_address()

    def warm_up(self, games: tuple[str, ...] = GAME_NAMES) -> None:
        """Import the games while nobody is tapping, one at a time."""

        def load_first() -> None:
            load_ui(games[0])
            import_module("ui.play.screen")
            self.warm_up(games[1:])

        if games:
            self._context.ports.clock.after(_WARM_UP_MILLISECONDS, load_first)

    def send(self, msg: Msg) -> None:
        context = self._context
        match msg:
            case Msg("back"):
                self._go_back()
            case Msg("address"):
                self._open_address()
            case Msg("language", "ko" | "en" as language):
                context.settings = replace(context.settings, language=language)
                context.notice = None
                use_language(language, context.ports.read_asset)
                self._update(msg)
            case Msg("rules", game):
                self.run(lambda: self._update(Msg("conceal")))  # rules get passed round the table
                in_force = self._screen.view(self._model, context).rules_in_force
                context.sheet = lambda: _rules_sheet(game, in_force)
            case Msg("ask_for_link", source):
                from ui.links.paste import ask_for_link

                ask_for_link(context, from_clipboard=source == "clipboard")
            case Msg("study_again"):
                for study in context.studies.values():
                    study.retry()
            case Msg("close"):
                context.sheet = None
            case Msg("why", reason):
                context.notify(reason)
            case Msg("dismiss"):
                context.notice = None
            case _:
                self.run(lambda: self._update(msg))

    def run(self, callback: Callable[[], None]) -> None:
        """Run what a port has called back. Like a message, it may be refused."""
        try:
            callback()
        except HanpanError as error:
            self._refuse(error)

    def _update(self, msg: Msg) -> None:
        if msg.name not in _NOT_TAPS:
            self._context.notice = None  # it has been read, and covers the top bar
        if self._context.shelf.is_failing:
            self._save_what_is_unsaved(msg.arg.removeprefix(PREFIX) if msg.name == "stored" else "")
        sheet = self._context.sheet() if self._context.sheet else None
        if not (sheet and sheet.update and sheet.update(msg)):
            self._model = self._screen.update(self._model, msg, self._context)

    def _save_what_is_unsaved(self, stored_elsewhere: str) -> None:
        from ui.store.backup import restore_items

        shelf = self._context.shelf
        if ours := shelf.give_up(stored_elsewhere):
            restore_items({stored_elsewhere: ours}, shelf)
        shelf.retry()

    def _go_back(self) -> None:
        address = self._context.ports.address
        if self._close_what_is_open():
            address.stay()
        elif address.fragment() == self._context.opened_address:
            address.skip()  # each link to a match leaves one more entry for that match
        else:
            self._open_address()

    def _close_what_is_open(self) -> bool:
        """Back closes a sheet and brings the cover back, before it leaves a screen."""
        context = self._context
        before = context.sheet, self._screen.view(self._model, context).name
        context.sheet = None
        self.run(lambda: self._update(Msg("conceal")))
        page = self._screen.view(self._model, context)
        return page.is_paired or before != (None, page.name)

    def _open_address(self) -> None:
        context = self._context
        # What was said on the way here, such as why a link opened an older save, is for the next screen.
        notice = context.unseen_notice if context.is_moving else None
        self._screen.update(self._model, Msg("leave"), context)
        context.wipe()
        context.is_moving = False
        self._openings += 1
        fragment = context.ports.address.fragment()
        context.came_from = context.opened_address
        context.route = tuple(fragment.removeprefix("#").split("/"))
        self._screen, self._model = home.SCREEN, None
        try:
            screen = _screen_at(context)
            self._screen, self._model = screen, screen.init(context)
        except HanpanError as error:
            self._refuse(error)
            context.go(routes.HOME, replace=True)
        if notice and not context.notice:  # only now, as a screen that opens on a cover wipes it
            context.notify(notice)

    def _refuse(self, error: HanpanError) -> None:
        from ui.explain import explain

        self._context.notify(explain(error))

    def frame(self) -> Frame:
        context = self._context
        while context.is_moving:
            self._open_address()
        page = self._screen.view(self._model, context)
        notices = _view_notices(context)
        frame = Frame(
            language=current_language(),
            title=page.title,
            name=page.name + (" not-saving" if context.shelf.is_failing else ""),
            opening=self._openings,
            regions={name: f'<div id="{name}">{render(node)}</div>' for name, node in page.regions.items()},
            spotlight=page.spotlight,
            # A dialog covers all else, so while one is open the notices go inside it.
            sheet=render(_view_sheet(context.sheet(), notices)) if context.sheet else None,
            notices="" if context.sheet else render(notices),
            announcement=" ".join(context.announcements),
            effects=tuple(context.effects),
            cues=self._cues(),
            has_phones=bool(context.pairings and context.pairings.has_phones) or page.is_paired,
            is_wiped=context.is_wiped,
        )
        context.announcements.clear()
        context.effects.clear()
        context.cues.clear()
        context.is_wiped = False
        return frame

    @property
    def is_sound_on(self) -> bool:
        return self._context.settings.sound

    def _cues(self) -> tuple[tuple[Cue, int], ...]:
        effects = self._context.effects
        delays = accumulate((effect.milliseconds for effect in effects), initial=0)
        cues = [(effect.cue, delay) for effect, delay in zip(effects, delays, strict=False) if effect.cue]
        cues += [(cue, 0) for cue in self._context.cues]
        return tuple(cues) if cues and self.is_sound_on else ()


def _screen_at(context: Context) -> Screen[Any, Context]:
    """Screens are imported on first use, so that start-up pays for the home screen alone."""
    match context.route:
        case ("",) | ("", ""):
            return home.SCREEN
        case ("", "new", game) | ("", "new", game, _) if game in GAME_NAMES:
            return load_ui(game).setup
        case ("", "play", _):
            module = "play.screen"
        case ("", "replay", _):
            module = "history.replay"
        case ("", "learn", game) if game in GAME_NAMES:
            module = "lessons.screen"
        case ("", "daily"):
            module = "rendezvous.daily"
        case ("", "records"):
            module = "history.records"
        case ("", "lists") | ("", "lists", _):
            module = "lists.screen"
        case ("", "games" | "credits" as module):
            pass
        case ("", *_):
            raise HanpanError("no_such_page")
        case _:
            from ui.links.arrival import screen_for

            return screen_for(context)
    screen: Screen[Any, Context] = import_module(f"ui.{module}").SCREEN
    return screen


def _rules_sheet(game: str, in_force: Callable[[], Node] | None) -> Sheet:
    """Outside a match it offers the lesson."""
    offer = link_button(_("Learn by playing, in 3 minutes"), routes.lesson(game), "graduation-cap")
    body = [in_force() if in_force else h.p(".learn-offer")[offer], load_ui(game).rules()]
    return Sheet(_("How to play {game}", game=load_box(game).title()), body, wide=True)


def _view_sheet(sheet: Sheet, notices: Node) -> Node:
    # The page's own live region is inert behind a dialog.
    return h.div("#sheet-content", class_={"wide": sheet.wide})[
        h.header[h.h2("#sheet-title")[sheet.title], tool(_("Close"), "x", Msg("close"), bare=True)],
        h.div(".sheet-body", tabindex=0, role="group", aria_labelledby="sheet-title")[sheet.body],
        h.div(".sheet-notices", role="status")[notices],
    ]


def _view_notices(context: Context) -> Node:
    notice = context.notice
    unsaved = h.a(href=routes.GAMES)[
        icon("triangle-alert"), _("Not being saved: storage is full or blocked."), h.u[_("Fix it")]
    ]
    return [
        context.shelf.is_failing and h.p(".unsaved", role="alert")[unsaved],
        notice
        and h.div(".notice")[
            h.p[notice],
            tool(_("Close"), "x", Msg("dismiss"), bare=True),
        ],
    ]
