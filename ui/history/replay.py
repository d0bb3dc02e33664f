"""The replay of a saved match: what is the same in every game. The game's own part draws the table."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from game.protocol import EVERYONE, TABLE, Viewer
from ui import routes
from ui.context import Context
from ui.history.parts import Moment, load_replay
from ui.history.playback import Playback
from ui.history.timeline import Timeline
from ui.history.transport import Landmarks, view_buttons, view_slider
from ui.i18n import _
from ui.options.in_force import view_rules_in_force
from ui.page import Msg, Page, Screen, Sheet, lazy
from ui.play.log import LINES_SHOWN, sentences, view_log
from ui.registry import load_box
from ui.store.saves import opening_a_save
from ui.widgets import avatar, button, choices, icon, rules_tool, tool, top_bar


@dataclass(frozen=True)
class Model:
    slot: str
    playback: Playback
    landmarks: Landmarks


def init(context: Context) -> Model:
    slot = context.route[-1]
    with opening_a_save():
        timeline = Timeline(context.saves.read(slot).record)
    landmark = load_replay(timeline.game).landmark
    landmarks = tuple(
        (step, symbol)
        for step in range(timeline.last + 1)
        for event in timeline.events(step)
        if (symbol := landmark(event))
    )
    return Model(slot, Playback(timeline, context), landmarks)


def update(model: Model, msg: Msg, context: Context) -> Model:
    playback = model.playback
    timeline = playback.timeline
    steps = {"to_start": 0, "step_back": playback.step - 1, "to_end": timeline.last}
    match msg:
        case Msg(name) if name in steps:
            playback.seek(steps[name])
        case Msg("step_on"):
            playback.step_on()
        case Msg("seek", _, text) if text.isdecimal():
            playback.seek(int(text))
        case Msg("auto_play") if not playback.is_playing:
            playback.play()
        case Msg("auto_play" | "conceal" | "leave"):
            playback.pause()
        case Msg("log"):
            seen = playback.view
            context.sheet = lambda: view_log(sentences(seen.events, seen, LINES_SHOWN))
        case Msg("viewers"):
            context.sheet = lambda: _view_viewers(playback)
        case Msg("viewer", name) if name in _viewers(timeline):
            playback.look_as(_viewers(timeline)[name])
            context.sheet = None
            context.announcements.append(_viewer_label(timeline, playback.viewer))
        case Msg(name) if name in load_replay(timeline.game).taps:
            playback.pause()
            playback.tap = msg
    return model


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
    return Sheet(title, choices(title, "viewer", options, str(playback.viewer), "listed"))


def view(model: Model, _context: Context) -> Page:
    playback = model.playback
    timeline, step, seen = playback.timeline, playback.step, playback.view
    part = load_replay(timeline.game)
    chapter = part.chapter(seen)
    why = None if timeline.is_finished else _("This game is still going on, so its secrets stay hidden.")
    regions: dict[str, Node] = {
        "bar": _view_bar(timeline.game, model.slot, chapter),
        **part.regions(Moment(seen, timeline.events(step), timeline.is_finished, playback.tap)),
        "narration": _view_story(playback.story(), is_over=seen.result is not None),
        "transport": view_buttons(
            is_playing=playback.is_playing, at_start=step == 0, at_end=step == timeline.last
        ),
        "scrubber": view_slider(step, timeline.last, chapter, model.landmarks),
        "viewer": button(
            _viewer_label(timeline, playback.viewer),
            Msg("viewers"),
            symbol="eye-off" if playback.viewer == TABLE else "eye",
            why=why,
        ),
    }
    return Page(
        f"replay {timeline.game}", _("Replay"), regions, rules_in_force=lambda: view_rules_in_force(seen)
    )


@lazy
def _view_bar(game: str, slot: str, chapter: str) -> Node:
    leave = _("Back to the game")
    tools = [
        rules_tool(game),
        tool(_("Log"), "scroll-text", Msg("log")),
        h.a(".button.tool", href=routes.play(slot), aria_label=leave, title=leave)[icon("x")],
    ]
    return top_bar(load_box(game).title(), _("Replay") + f" · {chapter}", tools)


def _view_story(story: list[str], *, is_over: bool) -> Node:
    """It can scroll, as the fall of a tower makes a long one."""
    lines = [h.span[line, " "] for line in story]
    return h.div(tabindex=0, role="group", aria_label=_("What happened"))[
        h.p(class_={"over": is_over})[lines]
    ]


SCREEN = Screen(init, update, view)
