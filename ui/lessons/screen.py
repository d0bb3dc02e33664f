"""A game's own play screen, with a coach in place of its top bar and only the coach's taps let through."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg, Handler, Msg, deliver, on
from ui.kit.page import Page
from ui.kit.screen import Wrapper
from ui.kit.widgets import button, icon, link_button, rules_tool
from ui.lessons.table import Script, lesson_table
from ui.table.contract import LessonStep, load_info, load_ui
from ui.table.taps import PaceTap

Taps = tuple[AnyMsg, ...]


class Tap(StrEnum):
    NEXT_STEP = auto()


_NEXT: AnyMsg = Msg(Tap.NEXT_STEP)


class LessonScreen(Wrapper):
    def __init__(self, game: str, context: Context) -> None:
        self._game, self._lesson, self._script = game, load_ui(game).lesson(), Script()
        context.settings = replace(context.settings, was_welcomed=True)
        # The learner goes on to the link or the rematch that they came from, or else to a new game.
        came_from = context.came_from
        self._is_invited = routes.is_link(came_from)
        goes_back = self._is_invited or came_from.startswith(routes.rematch(game, ""))
        self._real_game = came_from if goes_back else routes.new_game(game)
        self._alone = not goes_back and load_ui(game).start_alone is not None and routes.start_alone(game)
        self._finished = 0  # steps whose moves have all been made
        self._made: set[Taps] = set()  # of the step that is under way
        self._begun: Taps = ()  # of the move that is under way
        self._corrections: dict[int, str] = {}  # of the last tap, by step
        self._table = lesson_table(self._lesson.record, self._script, context, self)
        self.inner = load_ui(game).play(self._table)
        self._table.on_open()

    @property
    def _number(self) -> int:
        """The step that is shown. A finished one stays until the others have replied."""
        return self._finished - 1 if self._script.due else self._finished

    @property
    def _step(self) -> LessonStep | None:
        steps = self._lesson.steps
        return steps[self._number] if self._number < len(steps) else None

    @property
    def _moves_left(self) -> list[Taps]:
        moves = (self._step.moves or ((_NEXT,),)) if self._step and not self._script.due else ()
        return [move for move in moves if move not in self._made]

    @property
    def _next_taps(self) -> list[AnyMsg]:
        count = len(self._begun)
        return [move[count] for move in self._moves_left if move[:count] == self._begun]

    @property
    def is_tablet_shared(self) -> bool:
        return self._step is not None and self._step.is_shared

    def allows(self, msg: AnyMsg) -> bool:
        return msg.name in self._lesson.free_taps or msg in self._next_taps

    def handlers(self) -> Iterable[Handler]:
        others = (*self.inner.handlers(), *self._table.handlers())
        return [on(Tap, self._update), *(on(other.taps, self._update) for other in others)]

    def _pass_on(self, msg: AnyMsg) -> None:
        deliver([*self.inner.handlers(), *self._table.handlers()], *msg)

    def _update(self, msg: AnyMsg) -> None:
        step = self._step
        if msg.name in (PaceTap.HURRY, *self._lesson.free_taps):
            self._pass_on(msg)
        elif step and msg in self._next_taps:
            self._take(step, msg)
        elif step and msg not in self._begun:  # a second tap on what is chosen already does no harm
            advice = _("Tap what is lit up.") if self._next_taps else _("Watch the others play.")
            self._corrections[self._number] = step.riddle if step.riddle and not self._begun else advice

    def _take(self, step: LessonStep, msg: AnyMsg) -> None:
        if msg != _NEXT:
            self._pass_on(msg)
        self._begun, self._corrections = (*self._begun, msg), {}
        if self._begun in self._moves_left:
            self._made, self._begun = self._made | {self._begun}, ()
        if self._moves_left:
            return
        self._finished, self._made = self._finished + 1, set()
        self._script.due += step.replies
        if msg == _NEXT and step.replies:
            self._table.session.hurry()
        if step.then:
            self._pass_on(step.then)

    def on_dialog_closed(self) -> None:
        self._table.session.resume()

    def on_leave(self) -> None:
        self._table.session.leave(self._table)

    def view(self) -> Page:
        step, page = self._step, self.inner.view()
        title = _("Learn {game}", game=load_info(self._game).title())
        regions = {**page.regions, "bar": self._view_coach(title)}
        if step is None:
            onward = _("Back to your game") if self._is_invited else _("Play a real game")
            regions["actions"] = [
                h.a(".button.main", href=self._real_game)[onward, icon("arrow-right")],
                self._alone and link_button(_("Play solo now"), self._alone, "bot"),
                rules_tool(self._game),
            ]
        is_pointing = step and step.moves and (self._begun or not step.riddle)
        lit = [*map(_selector, self._next_taps if is_pointing else ()), step and step.about]
        keys = page.keys._replace(
            urgent=(".coach .main", "button[data-lit]", *page.keys.urgent),
            usual=(*page.keys.usual, ".lesson .main"),
            prompts=(".coach p", *page.keys.prompts),
        )
        return page.with_class("lesson")._replace(
            title=title,
            regions=regions,
            keys=keys,
            spotlight=", ".join(filter(None, lit)),
            rules_in_force=None,
        )

    def _view_coach(self, title: str) -> Node:
        step, is_watching = self._step, bool(self._script.due)
        leave = _("Skip the lesson") if step else _("Close") if self._is_invited else _("Home")
        way_out = self._real_game if step or self._is_invited else routes.HOME
        correction = self._corrections.get(self._number)
        return h.div(class_=["coach", {"watching": is_watching}])[
            h.h1(".sr-only")[title],
            icon("graduation-cap"),
            h.p(tabindex=-1, data_focus=True, aria_live="polite")[
                step.text if step else self._lesson.farewell,
                correction and h.small[correction],
            ],
            _NEXT in self._next_taps and button(_("Next"), _NEXT, kind="main"),
            h.a(".button.tool", href=way_out, aria_label=leave)[icon("x"), h.span(".label")[leave]],
            h.progress(max=len(self._lesson.steps), value=self._number, aria_label=_("Steps done")),
        ]


def _selector(msg: AnyMsg) -> str:
    return f'[data-msg="{msg.name}"]' + (f'[data-arg="{msg.arg}"]' if msg.arg else "")
