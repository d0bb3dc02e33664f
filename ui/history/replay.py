"""The replay of a saved match: what is the same in every game. The game's own part draws the table."""

from collections.abc import Iterable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.protocol import EVERYONE, TABLE, Viewer
from ui.context import Context
from ui.history import transport
from ui.history.playback import Playback
from ui.history.timeline import Timeline
from ui.history.transport import Landmarks, view_buttons, view_slider
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles, on
from ui.kit.page import Keys, Page, Sheet, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import avatar, button, choices, icon, rules_tool, tool, top_bar
from ui.store.saves import opening_a_save
from ui.table.contract import Moment, load_info, load_ui
from ui.table.log import LINES_SHOWN, sentences, view_log
from ui.table.options.in_force import view_rules_of

_LISTS = (routes.GAMES, routes.RECORDS, routes.HOME)  # a replay opened from one of these goes back to it
_KEYS = Keys(
    usual=(".replay .main",),
    shortcuts={
        "ArrowLeft": f"[data-msg={transport.Tap.STEP_BACK}]",
        "ArrowRight": f"[data-msg={transport.Tap.STEP_ON}]",
        "Escape": "#bar .tools > a",
    },
    is_steady=True,  # or one step too many would start it again
)


class Tap(StrEnum):
    LOG = auto()
    VIEWERS = auto()
    VIEWER = auto()


class Replay(Screen):
    def __init__(self, slot: str, context: Context) -> None:
        self._overlay = context.overlay
        self._way_out = context.came_from if context.came_from in _LISTS else routes.play(slot)
        with opening_a_save():
            timeline = Timeline(context.saves.read(slot).record)
        self._playback, self._part = Playback(timeline, context), load_ui(timeline.game).replay
        self._landmarks = tuple(
            (step, symbol)
            for step in range(timeline.last + 1)
            for event in timeline.events(step)
            if (symbol := self._part.landmark(event))
        )

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        if self._part.taps:
            yield on(self._part.taps, self._playback.take_tap)

    @handles(transport.Tap)
    def _move(self, msg: Msg[transport.Tap]) -> None:
        playback = self._playback
        match msg.name:
            case transport.Tap.TO_START:
                playback.seek(0)
            case transport.Tap.STEP_BACK:
                playback.seek(playback.step - 1)
            case transport.Tap.STEP_ON:
                playback.step_on()
            case transport.Tap.TO_END:
                playback.seek(playback.timeline.last)
            case transport.Tap.SEEK:
                playback.seek(int(msg.text) if msg.text.isdecimal() else playback.step)
            case transport.Tap.AUTO_PLAY:
                (playback.pause if playback.is_playing else playback.play)()

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        playback, overlay = self._playback, self._overlay
        match msg.name:
            case Tap.LOG:
                seen = playback.view
                overlay.show(lambda: view_log(sentences(seen.events, seen, LINES_SHOWN)))
            case Tap.VIEWERS:
                overlay.show(lambda: _view_viewers(playback))
            case Tap.VIEWER:
                playback.look_as(_viewers(playback.timeline).get(msg.arg, playback.viewer))
                overlay.close()
                overlay.announcements.append(_viewer_label(playback.timeline, playback.viewer))

    def on_conceal(self) -> None:
        self._playback.pause()

    def on_leave(self) -> None:
        self._playback.pause()

    def view(self) -> Page:
        return _view(self._way_out, self._playback, self._landmarks)


def _look_as(viewer: int | str) -> Msg[Tap]:
    return Msg(Tap.VIEWER, str(viewer))


def _viewers(timeline: Timeline) -> dict[str, Viewer]:
    viewers: list[Viewer] = [EVERYONE, TABLE, *range(len(timeline.players))]
    return {str(viewer): viewer for viewer in viewers} if timeline.is_finished else {}


def _viewer_label(timeline: Timeline, viewer: Viewer) -> str:
    if isinstance(viewer, int):
        return _("As {name} saw it", name=timeline.players[viewer].name)
    return _("All secrets shown") if viewer == EVERYONE else _("Only what is public")


def _view_viewers(playback: Playback) -> Sheet:
    timeline = playback.timeline
    options: dict[str, Node] = {
        name: [
            avatar(timeline.players[viewer].name)
            if isinstance(viewer, int)
            else h.span(".avatar")[icon("eye" if viewer == EVERYONE else "eye-off")],
            _viewer_label(timeline, viewer),
        ]
        for name, viewer in _viewers(timeline).items()
    }
    title = _("Through whose eyes?")
    return Sheet(title, choices(title, Tap.VIEWER, options, str(playback.viewer), "listed"))


def _view(way_out: str, playback: Playback, landmarks: Landmarks) -> Page:
    timeline, step, seen = playback.timeline, playback.step, playback.view
    part = load_ui(timeline.game).replay
    chapter = part.chapter(seen)
    why = None if timeline.is_finished else _("This game is still going on, so its secrets stay hidden.")
    regions: dict[str, Node] = {
        "bar": _view_bar(timeline.game, way_out, chapter),
        **part.regions(
            Moment(seen, timeline.events(step), _look_as if timeline.is_finished else None, playback.tap)
        ),
        "narration": _view_story(playback.story(), is_over=seen.result is not None),
        "transport": view_buttons(
            is_playing=playback.is_playing, at_start=step == 0, at_end=step == timeline.last
        ),
        "scrubber": view_slider(step, timeline.last, chapter, landmarks),
        "viewer": button(
            _viewer_label(timeline, playback.viewer),
            Msg(Tap.VIEWERS),
            symbol="eye-off" if playback.viewer == TABLE else "eye",
            why=why,
        ),
    }
    return Page(
        f"replay {timeline.game}",
        _("Replay"),
        regions,
        keys=_KEYS,
        rules_in_force=lambda: view_rules_of(seen),
        has_sound=True,
    )


@lazy
def _view_bar(game: str, way_out: str, chapter: str) -> Node:
    leave = _("Close") if way_out in _LISTS else _("Back to the game")
    tools = [
        rules_tool(game),
        tool(_("Log"), "scroll-text", Msg(Tap.LOG)),
        h.a(".button.tool", href=way_out, aria_label=leave, title=leave)[icon("x")],
    ]
    return top_bar(load_info(game).title(), _("Replay") + f" · {chapter}", tools)


def _view_story(story: list[str], *, is_over: bool) -> Node:
    """Draw the story of a step. It can scroll, as the fall of a tower makes a long one."""
    lines = [h.span[line, " "] for line in story]
    return h.div(tabindex=0, role="group", aria_label=_("What happened"))[
        h.p(class_={"over": is_over})[lines]
    ]
