"""A game's own play screen, with a coach in place of its top bar and only the coach's taps let through."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from ui import routes
from ui.context import Context
from ui.i18n import _
from ui.lessons.lesson import Lesson, Step, load_lesson
from ui.lessons.stage import Script, host_for
from ui.page import Msg, Page, Screen
from ui.play.table import Table
from ui.registry import load_box, load_ui
from ui.widgets import button, icon, rules_tool

_NEXT = Msg("next_step")
_ALWAYS_ALLOWED = ("conceal", "role", "hold_role", "release")
_NOT_TAPS = ("language", "stored")


@dataclass(frozen=True)
class Model:
    lesson: Lesson
    table: Table
    script: Script
    inner: object  # the model of the game's own screen
    invitation: str | None  # the link that the learner came from, and goes back to
    setup: str  # the address of the real game, which may be a rematch that they were setting up
    number: int = 0  # of the step
    made: frozenset[tuple[Msg, ...]] = frozenset()
    begun: tuple[Msg, ...] = ()  # the taps of the move under way
    correction: str = ""  # of the last tap

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.number] if self.number < len(self.lesson.steps) else None

    @property
    def moves_left(self) -> list[tuple[Msg, ...]]:
        moves = (self.step.moves or ((_NEXT,),)) if self.step else ()
        return [move for move in moves if move not in self.made]

    @property
    def next_taps(self) -> list[Msg]:
        count = len(self.begun)
        return [move[count] for move in self.moves_left if move[:count] == self.begun]


def init(context: Context) -> Model:
    game = context.route[-1]
    lesson, script = load_lesson(game), Script()
    table = Table(host_for(lesson.record, script, context), context)
    inner = load_ui(game).play.init(table)
    table.carry_on()
    context.settings = replace(context.settings, was_welcomed=True)
    invitation = context.came_from if routes.is_link(context.came_from) else None
    is_from_rematch = context.came_from.startswith(routes.rematch(game, ""))
    setup = context.came_from if is_from_rematch else routes.new_game(game)
    return Model(lesson, table, script, inner, invitation, setup)


def _current(model: Model) -> Model:
    """The replies come with time, not with a message, so a step may have ended since the last one."""
    if model.step and not model.moves_left and not model.script.due:
        return replace(model, number=model.number + 1, made=frozenset(), correction="")
    return model


def update(model: Model, msg: Msg, _context: Context) -> Model:
    model = _current(model)
    if msg.name == "leave":
        model.table.stop()
    elif msg.name == "hurry":
        model.table.hurry()
    elif msg.name in _ALWAYS_ALLOWED:
        return _passed_on(model, msg)
    elif model.step and msg in model.next_taps:
        return _tapped(model, model.step, msg)
    elif model.step and msg.name not in _NOT_TAPS:
        riddle = None if model.begun else model.step.riddle
        return replace(
            model,
            correction=riddle
            or (_("Tap what is lit up.") if model.next_taps else _("Watch the others play.")),
        )
    return model


def _passed_on(model: Model, msg: Msg) -> Model:
    return replace(model, inner=load_ui(model.table.game).play.update(model.inner, msg, model.table))


def _tapped(model: Model, step: Step, msg: Msg) -> Model:
    model = replace(
        model if msg == _NEXT else _passed_on(model, msg), begun=(*model.begun, msg), correction=""
    )
    if model.begun not in model.moves_left:
        return model
    model = replace(model, made=model.made | {model.begun}, begun=())
    if model.moves_left:
        return model
    model.script.due += step.replies
    if msg == _NEXT and step.replies:
        model.table.hurry()
    return _passed_on(model, step.then) if step.then else model


def _selector(msg: Msg) -> str:
    return f'[data-msg="{msg.name}"]' + (f'[data-arg="{msg.arg}"]' if msg.arg else "")


def view(model: Model, _context: Context) -> Page:
    model = _current(model)
    game, step = model.table.game, model.step
    page = load_ui(game).play.view(model.inner, model.table)
    regions = {**page.regions, "bar": _view_coach(model)}
    if step is None:
        onward = _("Back to your game") if model.invitation else _("Play a real game")
        regions["actions"] = [
            h.a(".button.main", href=_real_game(model))[onward, icon("arrow-right")],
            rules_tool(game),
        ]
    is_pointing = step and step.moves and (model.begun or not step.riddle)
    lit = [*map(_selector, model.next_taps if is_pointing else ()), step and step.about]
    title = _("Learn {game}", game=load_box(game).title())
    return Page(f"{page.name} lesson", title, regions, ", ".join(filter(None, lit)))


def _real_game(model: Model) -> str:
    return model.invitation or model.setup


def _view_coach(model: Model) -> Node:
    step, total = model.step, len(model.lesson.steps)
    leave = _("Skip the lesson") if step else _("Close") if model.invitation else _("Home")
    way_out = _real_game(model) if step or model.invitation else routes.HOME
    return h.div(class_=["coach", {"watching": step is not None and not model.next_taps}])[
        h.h1(".sr-only")[_("Learn {game}", game=load_box(model.table.game).title())],
        icon("graduation-cap"),
        h.p(tabindex=-1, data_focus=True, aria_live="polite")[
            step.text if step else model.lesson.farewell, model.correction and h.small[model.correction]
        ],
        _NEXT in model.next_taps and button(_("Next"), _NEXT, kind="main"),
        h.a(".button.tool", href=way_out, aria_label=leave)[icon("x"), h.span(".label")[leave]],
        h.progress(max=total, value=model.number, aria_label=_("Steps done")),
    ]


SCREEN = Screen(init, update, view)
