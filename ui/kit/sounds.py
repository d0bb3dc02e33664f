"""What each cue sounds and feels like: a few plucked notes of the five-tone scale."""

from typing import Literal, NamedTuple

from ui.kit.page import Cue


class Tone(NamedTuple):
    hertz: float
    start: float = 0  # seconds
    seconds: float = 0.25
    wave: Literal["sine", "triangle"] = "triangle"


class Sound(NamedTuple):
    tones: tuple[Tone, ...]
    buzz: tuple[int, ...] = ()  # milliseconds on, off, on…; it ends with an on


def _run_of(*pitches: float, step: float, seconds: float = 0.3) -> tuple[Tone, ...]:
    return tuple(Tone(hertz, index * step, seconds) for index, hertz in enumerate(pitches))


SOUNDS: dict[Cue, Sound] = {
    "tap": Sound((Tone(440, seconds=0.08),)),
    "good": Sound(_run_of(587, 880, step=0.08), (15,)),
    "bad": Sound(_run_of(294, 220, step=0.11), (45,)),
    "blow": Sound((Tone(196, seconds=0.16), Tone(147, 0.02, 0.2)), (35,)),
    "doom": Sound((Tone(147, seconds=0.9), Tone(208, 0.05, 0.8, "sine")), (70, 50, 110)),
    "won": Sound(_run_of(392, 440, 587, 659, 784, step=0.1, seconds=0.5), (30, 60, 30)),
    "lost": Sound(_run_of(330, 294, 220, 147, step=0.17, seconds=0.55), (120,)),
    "move_wanted": Sound((Tone(784, wave="sine"), Tone(784, 0.16, 0.35, "sine")), (60, 80, 60)),
}
