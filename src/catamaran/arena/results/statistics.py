"""Intervals, and a test that may be looked at after every deal.

The games of a deal share their luck, so the deal is the unit here, never the game.
"""

import math
from dataclasses import dataclass, field
from statistics import NormalDist

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_EXACT_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}
_STAKES = tuple(sign * 0.9 / 2**halvings for halvings in range(8) for sign in (1, -1))

Interval = tuple[float, float]


def student_t(freedom: int) -> float:
    """The 97.5th percentile: Fisher's expansion, good to three figures from 5 degrees on."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return _EXACT_T.get(freedom) or sum(term / freedom**n for n, term in enumerate(terms))


@dataclass(slots=True)
class Sample:
    size: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.size += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float | None:
        return self.total / self.size if self.size else None

    def interval(self) -> Interval | None:
        """Student's 95% interval for the mean."""
        if self.size < 2:
            return None
        mean = self.total / self.size
        variance = max(0.0, self.squares - self.total * mean) / (self.size - 1)
        reach = student_t(self.size - 1) * math.sqrt(variance / self.size)
        return mean - reach, mean + reach

    def share_interval(self) -> Interval | None:
        """Wilson's 95% interval, for values from 0 to 1.

        A deal counts as more than one trial by as much as it varies less than a coin. One won
        and one lost deal are imagined in judging that, so that a few equal deals prove little.
        """
        if not self.size:
            return None
        padded = (self.total + 1) / (self.size + 2)
        variance = (self.squares + 1) / (self.size + 2) - padded**2
        pull = _Z**2 * variance / (self.size * padded * (1 - padded))
        share = self.total / self.size
        centre = (share + pull / 2) / (1 + pull)
        reach = math.sqrt(max(0.0, pull * share * (1 - share)) + pull**2 / 4) / (1 + pull)
        return max(0.0, min(centre - reach, share)), min(1.0, max(centre + reach, share))


@dataclass(slots=True)
class BettingTest:
    """A sequential test of which bot is the better, by betting on either at several stakes.

    Between equal bots every bet is fair, so by Ville's inequality the bettors' mean wealth has at
    most a chance ``risk`` of ever growing by ``1 / risk``, however long anyone keeps watching.
    """

    risk: float
    wealths: list[float] = field(default_factory=lambda: [1.0] * len(_STAKES))
    verdict: int = 0
    """1 or -1 once the lead is settled as positive or negative."""

    def add(self, lead: float) -> None:
        """``lead`` is from -1 to 1."""
        if self.verdict or not lead:
            return
        bets = zip(self.wealths, _STAKES, strict=True)
        self.wealths = [wealth * (1 + stake * lead) for wealth, stake in bets]
        if sum(self.wealths) / len(self.wealths) >= 1 / self.risk:
            self.verdict = 1 if lead > 0 else -1
