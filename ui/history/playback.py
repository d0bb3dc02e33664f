"""Where a replay stands, whose eyes it looks through, and the clock that moves it on."""

from game.protocol import EVERYONE, TABLE, AnyView, Viewer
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
        self.tap: Msg | None = None
        self.is_playing = False
        self._runs = 0

    @property
    def view(self) -> AnyView:
        return self.timeline.view(self.step, self.viewer)

    def story(self, view: AnyView) -> list[str]:
        """What happened in this step."""
        if self.step == 0:
            return [_("The cards are dealt.")]
        return sentences(self.timeline.events(self.step), view, LINES_SHOWN)

    def seek(self, step: int) -> None:
        self.pause()
        self._show(min(max(step, 0), self.timeline.last))

    def play(self) -> None:
        self.pause()
        self.is_playing = True
        self._go_on(0 if self.step == self.timeline.last else self.step + 1)

    def pause(self) -> None:
        self.is_playing = False
        self._runs += 1

    def _go_on(self, step: int) -> None:
        lines, run = self._show(step), self._runs

        def on_beat() -> None:
            if run != self._runs:
                return
            if self._context.sheet:
                self.pause()
            else:
                self._go_on(self.step + 1)

        if step == self.timeline.last:
            self.pause()
        else:
            self._context.ports.clock.after(_BEAT_MILLISECONDS + lines * _MILLISECONDS_A_SENTENCE, on_beat)

    def _show(self, step: int) -> int:
        """Only a single step forward is acted out. Returns how many sentences there are to read."""
        context, is_next = self._context, step == self.step + 1
        self.step, self.tap = step, None
        view = self.view
        story = self.story(view)
        context.wipe()
        context.announcements += story
        if is_next:
            act_out = load_ui(view.game).act_out
            context.effects += (one for event in self.timeline.events(step) for one in act_out(event, view))
        return len(story)
