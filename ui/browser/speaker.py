"""Plays cues through Web Audio and the vibration motor, where the browser has them."""

from asyncio import Future
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from ui.kit.page import Cue
from ui.kit.sounds import SOUNDS, Tone

_VOLUME = 0.09
_ATTACK_SECONDS = 0.008  # a tone that starts at once clicks
_SILENCE = 0.0001  # an exponential ramp cannot reach zero


def _has_been_tapped() -> bool:
    return not hasattr(window.navigator, "userActivation") or bool(
        window.navigator.userActivation.hasBeenActive
    )


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._is_waking = False  # tones wait for it, but not for a sleep that may last

    @property
    def is_asleep(self) -> bool:
        return self._audio is None or self._audio.state != "running"

    def prepare(self) -> None:
        """Starting the browser's audio can take 70 ms, which no tap should wait for."""
        if self._audio is None and hasattr(window, "AudioContext") and _has_been_tapped():
            with suppress(JsException):
                self._audio = window.AudioContext.new()

    def wake(self) -> None:
        """To be called during a tap: only then does a browser let sound start."""
        self.prepare()
        if self._audio:
            self._is_waking = True
            self._audio.resume().add_done_callback(self._on_woken)

    def rest(self) -> None:
        """Suspend the sound, which would keep the audio hardware awake."""
        if not self.is_asleep:
            self._audio.suspend().add_done_callback(lambda suspended: suspended.exception())

    def _on_woken(self, resumed: Future[None]) -> None:
        self._is_waking = False
        resumed.exception()  # or asyncio would log a refusal

    def play(self, cues: Iterable[tuple[Cue, int]]) -> None:
        """Play each cue after its delay in milliseconds.

        Before the first tap the browser would refuse them.
        """
        if self._audio is None:
            return
        now, pulses, buzzed_until = self._audio.currentTime, [0], 0
        for cue, delay in cues:
            sound = SOUNDS[cue]
            for tone in sound.tones if self._is_waking or not self.is_asleep else ():
                self._play_tone(tone, now + delay / 1000)
            if sound.buzz and delay >= buzzed_until:
                pulses += [delay - buzzed_until, *sound.buzz]
                buzzed_until = delay + sum(sound.buzz)
        if buzzed_until and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(to_js(pulses))

    def _play_tone(self, tone: Tone, origin: float) -> None:
        start = origin + tone.start
        oscillator, gain = self._audio.createOscillator(), self._audio.createGain()
        oscillator.type = tone.wave
        oscillator.frequency.value = tone.hertz
        level = gain.gain
        level.setValueAtTime(_SILENCE, start)
        level.exponentialRampToValueAtTime(_VOLUME, start + _ATTACK_SECONDS)
        level.exponentialRampToValueAtTime(_SILENCE, start + tone.seconds)
        oscillator.connect(gain).connect(self._audio.destination)
        oscillator.start(start)
        oscillator.stop(start + tone.seconds)
