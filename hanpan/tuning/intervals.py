"""Estimates with 95% intervals."""

from collections.abc import Sequence
from math import exp, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def to_data(self) -> dict[str, float]:
        return {"share": round(self.value, 4), "low": round(self.low, 4), "high": round(self.high, 4)}


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    value, spread = count / total, _Z**2 / total
    centre = (value + spread / 2) / (1 + spread)
    margin = sqrt(spread * value * (1 - value) + spread**2 / 4) / (1 + spread)
    return Estimate(value, max(centre - margin, 0.0), min(centre + margin, 1.0))


def paired_ratio(wins: Sequence[bool], baseline: Sequence[bool]) -> Estimate:
    """How many times more often one side wins on the same deals, by the delta method on the logarithm."""
    rate, base_rate = fmean(wins), fmean(baseline)
    if not rate or not base_rate:
        return Estimate(float("nan"), 0.0, float("inf"))
    differences = [won / rate - base / base_rate for won, base in zip(wins, baseline, strict=True)]
    margin = exp(_Z * stdev(differences) / sqrt(len(wins)))
    return Estimate(rate / base_rate, rate / base_rate / margin, rate / base_rate * margin)
