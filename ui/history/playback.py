"""Where a replay stands, whose eyes it looks through, and the clock that moves it on."""

from game.protocol import EVERYONE, TABLE, Viewer
from ui.context import Context
from ui.history.timeline import Timeline
from ui.i18n import _
from ui.page import Msg
from ui.play.log import LINES_SHOWN, sentences
from ui.registry import load_ui

_BEAT_MILLISECONDS = 1100
_MILLISECONDS_A_SENTENCE = 500  # as long as its effect


class Playback:
    def __init__(self, timeline: Timeline, context: Context) -> None:
        self.timeline, self._context = timeline, context
        self.step = 0
        self.viewer: Viewer = EVERYONE if timeline.is_finished else TABLE
        self.view = timeline.view(self.step, self.viewer)
        self.tap: Msg | None = None
        self.is_playing = False
        self._runs = 0

    def story(self) -> list[str]:
        """What happened in this step."""
        if self.step == 0:
            return [_("The cards are dealt.")]
        return sentences(self.timeline.events(self.step), self.view, LINES_SHOWN)

    def look_as(self, viewer: Viewer) -> None:
        self.viewer, self.view = viewer, self.timeline.view(self.step, viewer)

    def seek(self, step: int) -> None:
        self.pause()
        self._show(min(max(step, 0), self.timeline.last))

    def step_on(self) -> None:
        self.pause()
        self._advance()

    def play(self) -> None:
        """From the start again, if it stands at the end."""
        self.pause()
        self.is_playing = True
        if self.step == self.timeline.last:
            self._show(0)
        else:
            self._advance()
        self._await_beat()

    def pause(self) -> None:
        self.is_playing = False
        self._runs += 1

    def _await_beat(self) -> None:
        run = self._runs

        def on_beat() -> None:
            if run != self._runs:
                return
            if self._context.sheet:
                self.pause()
            else:
                self._advance()
                self._await_beat()

        if self.step == self.timeline.last:
            self.pause()
        else:
            reading = len(self.story()) * _MILLISECONDS_A_SENTENCE
            self._context.ports.clock.after(_BEAT_MILLISECONDS + reading, on_beat)

    def _advance(self) -> None:
        """Only this is acted out: under a moving slider, effects and their sounds would pile up."""
        if self.step == self.timeline.last:
            return
        self._show(self.step + 1)
        context, view, act_out = self._context, self.view, load_ui(self.timeline.game).act_out
        context.effects += (one for event in self.timeline.events(self.step) for one in act_out(event, view))

    def _show(self, step: int) -> None:
        self.step, self.tap = step, None
        self.view = self.timeline.view(step, self.viewer)
        self._context.wipe()
        self._context.announcements += self.story()
