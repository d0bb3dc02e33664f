"""The tables that the benchmark prints."""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import median

from hanpan.bench.startup import MEGABITS_PER_SECOND, Visits

Figure = Callable[[Visits], float]


def startup_table(ours: Sequence[Visits], hello: Sequence[Visits]) -> str:
    def row(label: str, unit: str, figure: Figure, yardstick: Figure | None = None) -> str:
        mine, theirs = median(map(figure, ours)), median(map(yardstick or figure, hello))
        return f"{label:<36}{mine:>8,.0f} {unit}{theirs:>10,.0f} {unit}{mine / theirs:>8.2f}"

    def cold(visits: Visits) -> float:
        return visits.cold.ready_ms

    return "\n".join(
        [
            f"{f'Start-up, median of {len(ours)}':<36}{'Hanpan':>11}{'Hello world':>13}{'Ratio':>8}",
            row(f"Ready, cold at {MEGABITS_PER_SECOND} Mbit/s", "ms", cold),
            row("Ready, returning with a warm cache", "ms", lambda visits: visits.returning.ready_ms),
            # Hello world shows nothing until it is ready.
            row("Home painted, cold", "ms", lambda visits: visits.cold.paint_ms, yardstick=cold),
            row("Downloaded before ready", "kB", lambda visits: visits.cold.transferred_bytes / 1000),
        ]
    )


def taps_table(taps_by_game: Mapping[str, Sequence[float]]) -> str:
    rows = [
        f"{f'{game}, {len(taps)} taps':<36}{median(taps):>8.0f} ms{percentile(taps, 95):>10.0f} ms"
        for game, taps in taps_by_game.items()
    ]
    return "\n".join([f"{'Tap to paint':<36}{'Median':>11}{'95th':>13}", *rows])


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so that it is a value that was measured."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
