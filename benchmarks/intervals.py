"""Means with their 95% intervals, for the benchmarks."""

import statistics
from collections.abc import Sequence
from math import sqrt

Z_95 = 1.96


def estimate(values: Sequence[float]) -> tuple[float, float]:
    """A mean, and the half-width of its 95% interval."""
    return statistics.fmean(values), Z_95 * statistics.stdev(values) / sqrt(len(values))
