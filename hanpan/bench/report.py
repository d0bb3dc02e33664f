"""The tables of docs/performance.md, in Markdown."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median

from hanpan.bench.growth import (
    FEW_SAVES,
    IMPORTED_GAMES,
    IMPORTED_VERSIONS,
    LARGER,
    LONG_GAME,
    MANY_SAVES,
    MARKS,
    SHORT_GAME,
    Timings,
)
from hanpan.bench.memory import Sample
from hanpan.bench.released import RELEASE
from hanpan.bench.rooms import GUESTS, Findings
from hanpan.bench.startup import MEGABITS_PER_SECOND, SLOW_MEGABITS_PER_SECOND, Visits
from hanpan.bench.tablet import CPU_SLOWDOWN, Tap

Figure = Callable[[Visits], float]
FRAME_MS = 16


def startup_table(ours: Sequence[Visits], hello: Sequence[Visits], slow: tuple[float, float]) -> str:
    def row(label: str, target: float, figure: Figure, yardstick: Figure | None = None) -> list[str]:
        return _compare(label, map(figure, ours), map(yardstick or figure, hello), target)

    def cold(visits: Visits) -> float:
        return visits.cold.ready_ms

    return _table(
        [f"Start-up, median of {len(ours)}", "Hanpan", "Hello world", "Ratio", "Target"],
        row(f"Ready, cold at {MEGABITS_PER_SECOND} Mbit/s, ms", 0.5, cold),
        row("Ready, returning offline, ms", 0.5, lambda visits: visits.offline.ready_ms),
        # Hello world shows nothing until it is ready.
        row("Home painted, cold, ms", 0.1, lambda visits: visits.cold.paint_ms, yardstick=cold),
        row("Downloaded before ready, kB", 0.78, lambda visits: visits.cold.transferred_bytes / 1000),
        _compare(
            f"A guest types their name, cold at {SLOW_MEGABITS_PER_SECOND} Mbit/s, ms",
            slow[:1],
            slow[1:],
            0.1,
        ),
    )


def taps_table(found: Mapping[str, tuple[Sequence[Tap], Sequence[Tap]]]) -> str:
    rows = []
    for game, sides in found.items():
        ours, released = ([tap.milliseconds for tap in side] for side in sides)
        figures = [f"{median(times):.0f} / {percentile(times, 95):.0f}" for times in (ours, released)]
        ratio = percentile(ours, 95) / percentile(released, 95)
        rows.append(
            [game, str(len(ours)), *figures, f"{ratio:.2f}", _verdict(ratio, 0.9), _slowest(sides[0])]
        )
    heading = f"Tap to paint, CPU slowed {CPU_SLOWDOWN} times, median / 95th percentile, ms"
    return _table([heading, "Taps", "Hanpan", RELEASE, "Ratio", "Target", "Slowest medians"], *rows)


def frames_table(gaps: Sequence[float]) -> str:
    due = round(sum(gaps) * 60 / 1000)
    dropped = f"{max(due - len(gaps), 0) / due:.0%}"
    return _table(
        ["Frames, unslowed", "Due at 60 a second", "Dropped", "Longest gap, ms"],
        ["The big moments of Four Towers", f"{due:,}", dropped, f"{max(gaps):.0f}"],
    )


def _slowest(taps: Sequence[Tap]) -> str:
    by_name = defaultdict(list)
    for tap in taps:
        by_name[tap.name].append(tap.milliseconds)
    names = sorted(by_name, key=lambda name: -median(by_name[name]))
    return ", ".join(f"`{name}` {median(by_name[name]):.0f}" for name in names[:3])


def growth_table(large: Timings, small: Timings) -> str:
    actions, saves = f"{LONG_GAME} actions against {SHORT_GAME}", f"{MANY_SAVES} saves against {FEW_SAVES}"
    return _table(
        [f"Growth, CPU slowed {CPU_SLOWDOWN} times, median ms", "Large", "Small", "Ratio", "Target"],
        _compare(f"Opening a link, {actions}", large.link, small.link, LONG_GAME / SHORT_GAME),
        _compare(f"Any tap, {actions}", large.taps, small.taps, 1.25),
        _compare(f"A tap that plays a card, {actions}", large.moves, small.moves, 1.25),
        _compare(f"Home, {saves}", large.home, small.home, None),
        _compare(f"Saved games, {saves}", large.saved_games, small.saved_games, None),
        _compare(
            f"Importing into storage that holds half, {_sizes(IMPORTED_GAMES, 'games')}",
            large.full_import,
            small.full_import,
            LARGER,
        ),
        _compare(
            f"Importing a long match, {_sizes(IMPORTED_VERSIONS, 'versions')}",
            large.versions,
            small.versions,
            LARGER,
        ),
        _compare(f"Refusing a name, {_sizes(MARKS, 'combining marks')}", large.marks, small.marks, LARGER),
    )


def _sizes(small: int, unit: str) -> str:
    return f"{LARGER * small:,} {unit} against {small:,}"


def rooms_table(found: Findings) -> str:
    remote, local = found.remote, found.local
    heading = "A card’s tap to its paint, unslowed, ms"
    speed = _table(
        [heading, "On another guest’s phone", "On the same device", "Ratio", "Target"],
        _compare(f"Median of {len(remote)} and {len(local)}", remote, local, 2),
        _compare("95th percentile", [percentile(remote, 95)], [percentile(local, 95)], 2),
    )
    measures: list[tuple[str, Sequence[float], int]] = [
        ("From `data-ready` back to the seat, ms", found.rejoins, 3000),
        (f"Events to one relay, in {median(found.minutes):.0f} minutes", found.events, 600),
        ("Kilobytes to one relay", found.kilobytes, 2000),
    ]
    rows = [
        [name, f"{median(values):,.0f}", f"{max(values):,.0f}", _verdict(max(values), most)]
        for name, values, most in measures
    ]
    return speed + "\n\n" + _table([f"A game of {GUESTS} guests", "Median", "Worst", "Target"], *rows)


def bots_table(times: Sequence[float]) -> str:
    worst = percentile(times, 99)
    return _table(
        ["A bot's decision, ms", "Decisions", "Median", "99th percentile", "Target"],
        [
            "`sharp`, eight players",
            str(len(times)),
            f"{median(times):.1f}",
            f"{worst:.1f}",
            _verdict(worst, FRAME_MS),
        ],
    )


def partner_table(found: Mapping[str, tuple[Mapping[str, Sequence[float]], float]]) -> str:
    def row(label: str, figures: Sequence[float], target: float | None) -> list[str]:
        return [label, *(f"{figure:,.0f}" for figure in figures), _verdict(max(figures), target)]

    times, megabytes = zip(*found.values(), strict=True)
    return _table(
        ["The Rendezvous partner", *found, "Target"],
        row("Reading its knowledge, ms", [one["learn"][0] for one in times], None),
        row("A clue, median ms", [median(one["clue"]) for one in times], None),
        row("A clue, longest ms", [max(one["clue"]) for one in times], 500),
        row("A guess, longest ms", [max(one["guess"]) for one in times], 50),
        row(
            "Work between two pauses, 99th percentile ms",
            [percentile(one["step"], 99) for one in times],
            FRAME_MS,
        ),
        row("WebAssembly heap added, MB", megabytes, 40),
    )


def memory_table(title: str, samples: Mapping[int, Sample]) -> str:
    first, *_, last = samples.values()
    return _table(
        [title, *(f"After {taps:,} taps" for taps in samples), "Growth"],
        *(
            [name, *(f"{sample[name]:,.0f}" for sample in samples.values()), f"{last[name] - start:+,.0f}"]
            for name, start in first.items()
        ),
    )


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so that it is a value that was measured."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _compare(label: str, values: Iterable[float], others: Iterable[float], target: float | None) -> list[str]:
    ours, yardstick = median(values), median(others)
    ratio = ours / yardstick
    return [label, f"{ours:,.0f}", f"{yardstick:,.0f}", f"{ratio:.2f}", _verdict(ratio, target)]


def _verdict(figure: float, target: float | None) -> str:
    if target is None:
        return "none"
    return f"≤ {target:g}: {'met' if figure <= target else '**missed**'}"


def _table(heading: Sequence[str], *rows: Sequence[str]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))
