"""What a run's games show so far, in memory that does not grow with them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from openskill.models import BradleyTerryFull

from catamaran.arena.referee import Outcome
from catamaran.arena.results.statistics import RISK, BettingTest, Sample
from catamaran.arena.schedule import Schedule
from catamaran.core.bot_runner import Timing
from catamaran.core.contract import Json


@dataclass
class Tally:
    """One bot's results. A sample holds one value for each deal."""

    games: int = 0
    forfeits: int = 0
    share: Sample = field(default_factory=Sample)
    score: Sample = field(default_factory=Sample)
    timing: Timing = field(default_factory=Timing)


@dataclass
class Comparison:
    """How the earlier of two bots does against the later, on the same deals."""

    test: BettingTest
    margin: Sample = field(default_factory=Sample)


class Standings:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.played = 0
        self.unfinished: list[Outcome] = []
        """The games of the deal under way, which count once it is whole."""
        self.tallies = [Tally() for _ in schedule.bots]
        pairs = list(combinations(range(len(schedule.bots)), 2))
        self.comparisons = {pair: Comparison(BettingTest(RISK / len(pairs))) for pair in pairs}
        self.model = BradleyTerryFull(tau=0)  # bots do not change, so old games never fade
        self.ratings = [self.model.rating() for _ in schedule.bots]
        self.is_rated = schedule.players > 1 and len(schedule.bots) > 1

    def add(self, outcome: Outcome) -> None:
        self.played += 1
        self.unfinished.append(outcome)
        if len(self.unfinished) == self.schedule.games_in_a_deal:
            self._count_deal(self.unfinished)
            self.unfinished = []

    @property
    def is_settled(self) -> bool:
        """Whether each bot is known to be better than the next."""
        return all(self._is_settled(*pair) for pair in pairwise(self.ranking()))

    @property
    def is_complete(self) -> bool:
        if self.schedule.until_settled and not self.unfinished and self.is_settled:
            return True
        return self.played >= self.schedule.games

    def ranking(self) -> list[int]:
        def merit(bot: int) -> tuple[float, float]:
            return self.tallies[bot].share.total, self.tallies[bot].score.total

        return sorted(range(len(self.tallies)), key=merit, reverse=True)

    def _count_deal(self, outcomes: list[Outcome]) -> None:
        games: Counter[int] = Counter()
        won: defaultdict[int, float] = defaultdict(float)
        points: defaultdict[int, list[int]] = defaultdict(list)
        for outcome in outcomes:
            games.update(set(outcome.bots))
            for seat, bot in enumerate(outcome.bots):
                won[bot] += outcome.share(seat)
                self.tallies[bot].timing = self.tallies[bot].timing.plus(outcome.timings[seat])
                if not outcome.forfeit:  # half a game's score says nothing of either bot
                    points[bot].append(outcome.scores[seat])
            if outcome.forfeit:
                self.tallies[outcome.bots[outcome.forfeit.seat]].forfeits += 1
            if self.is_rated:
                self._rate(outcome)
        shares = {bot: won[bot] / games[bot] for bot in games}
        scores = {bot: sum(each) / len(each) for bot, each in points.items()}
        for bot, tally in enumerate(self.tallies):
            tally.games += games[bot]
            tally.share.add(shares[bot])
            if bot in scores:
                tally.score.add(scores[bot])
        for (one, other), comparison in self.comparisons.items():
            lead = shares[one] - shares[other]
            if one in scores and other in scores:
                margin = scores[one] - scores[other]
                comparison.margin.add(margin)
                if self.schedule.players == 1:  # alone, both win: the better is who scores more
                    lead = lead or (margin > 0) - (margin < 0)
            comparison.test.add(lead)

    def _rate(self, outcome: Outcome) -> None:
        """Winners come first, then the rest by score. A bot in two seats has its better place."""
        places: dict[int, tuple[bool, int]] = {}
        for seat, bot in enumerate(outcome.bots):
            place = (False, 0) if seat in outcome.winners else (True, -outcome.scores[seat])
            places[bot] = min(place, places.get(bot, place))
        order = sorted(places.values())
        ranks: list[float] = [order.index(place) + 1 for place in places.values()]
        rated = self.model.rate([[self.ratings[bot]] for bot in places], ranks)
        for bot, (rating,) in zip(places, rated, strict=True):
            self.ratings[bot] = rating

    def _is_settled(self, ahead: int, behind: int) -> bool:
        comparison = self.comparisons[min(ahead, behind), max(ahead, behind)]
        return comparison.test.verdict == (1 if ahead < behind else -1)

    def to_json(self) -> Json:
        """All but ``timing`` depends on the schedule alone. docs/bots.md lists the keys."""
        schedule = self.schedule
        return {
            "game": schedule.game,
            "options": schedule.options,
            "seed": schedule.seed,
            "games": self.played - len(self.unfinished),
            "deals": self.played // schedule.games_in_a_deal,
            "complete": self.is_complete,
            "bots": [self._bot_json(bot) for bot in range(len(schedule.bots))],
            "differences": [self._difference_json(*pair) for pair in pairwise(self.ranking())],
            "timing": [_timing_json(tally.timing) for tally in self.tallies],
        }

    def _bot_json(self, bot: int) -> Json:
        tally, rating = self.tallies[bot], self.ratings[bot]
        return {
            "name": self.schedule.bots[bot],
            "games": tally.games,
            "forfeits": tally.forfeits,
            "share": tally.share.mean,
            "share_interval": tally.share.share_interval(),
            "mean": tally.score.mean,
            "mean_interval": tally.score.interval(),
            "rating": {"mu": rating.mu, "sigma": rating.sigma} if self.is_rated else None,
        }

    def _difference_json(self, ahead: int, behind: int) -> Json:
        margin = self.comparisons[min(ahead, behind), max(ahead, behind)].margin
        if behind < ahead:
            margin = Sample(margin.size, -margin.total, margin.squares)
        return {
            "ahead": ahead,
            "behind": behind,
            "settled": self._is_settled(ahead, behind),
            "margin": margin.mean,
            "margin_interval": margin.interval(),
        }


def _timing_json(timing: Timing) -> Json:
    mean = timing.seconds / timing.moves if timing.moves else None
    return {"moves": timing.moves, "mean_seconds": mean, "longest_seconds": timing.longest}
