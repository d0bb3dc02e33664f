"""Where a replay stands, whose eyes it looks through, and the clock that moves it on."""

from game.protocol import EVERYONE, TABLE, Viewer
from ui.context import Context
from ui.history.timeline import Timeline
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg
from ui.kit.timer import Timer
from ui.table.contract import load_ui
from ui.table.log import LINES_SHOWN, sentences

_BEAT_MILLISECONDS = 1100
_MILLISECONDS_A_SENTENCE = 500  # as long as its effect


class Playback:
    def __init__(self, timeline: Timeline, context: Context) -> None:
        self.timeline, self._context = timeline, context
        self.step = 0
        self.viewer: Viewer = EVERYONE if timeline.is_finished else TABLE
        self.view = timeline.view(self.step, self.viewer)
        self.tap: AnyMsg | None = None
        self.is_playing = False
        self._beat = Timer(context.ports.clock)

    def story(self) -> list[str]:
        """Tell what happened in this step."""
        if self.step == 0:
            return [_("The cards are dealt.")]
        return sentences(self.timeline.events(self.step), self.view, LINES_SHOWN)

    def look_as(self, viewer: Viewer) -> None:
        self.viewer, self.view = viewer, self.timeline.view(self.step, viewer)

    def take_tap(self, tap: AnyMsg) -> None:
        """Keep a tap on the game's own part, for as long as this step is shown."""
        self.pause()
        self.tap = tap

    def seek(self, step: int) -> None:
        self.pause()
        self._show(min(max(step, 0), self.timeline.last))

    def step_on(self) -> None:
        self.pause()
        self._advance()

    def play(self) -> None:
        """Play by itself, from the start again if it stands at the end."""
        self.pause()
        self.is_playing = True
        if self.step == self.timeline.last:
            self._show(0)
        else:
            self._advance()
        self._await_beat()

    def pause(self) -> None:
        self.is_playing = False
        self._beat.cancel()

    def _await_beat(self) -> None:
        if self.step == self.timeline.last:
            self.pause()
        else:
            reading = len(self.story()) * _MILLISECONDS_A_SENTENCE
            self._beat.start(_BEAT_MILLISECONDS + reading, self._on_beat)

    def _on_beat(self) -> None:
        if self._context.overlay.dialog:
            self.pause()
        else:
            self._advance()
            self._await_beat()

    def _advance(self) -> None:
        """Step on, and act the step out. Under a moving slider, effects would pile up."""
        if self.step == self.timeline.last:
            return
        self._show(self.step + 1)
        context, view, act_out = self._context, self.view, load_ui(self.timeline.game).act_out
        context.overlay.effects += (
            one for event in self.timeline.events(self.step) for one in act_out(event, view)
        )

    def _show(self, step: int) -> None:
        self.step, self.tap = step, None
        self.view = self.timeline.view(step, self.viewer)
        self._context.overlay.wipe()
        self._context.overlay.announcements += self.story()
