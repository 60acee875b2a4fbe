"""Each cause in a player's words. Every phrase follows the name of the yacht, or of its move."""

from typing import Final, NamedTuple

from catamaran.becalmed.coach.causes import Cause, Kind, Option
from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Special
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import DICE, ROLL, STAY
from catamaran.becalmed.rules.state import State
from catamaran.core.text import counted, listed

HAZARDS: Final[dict[Special | None, str]] = {WHALES: "the whales", CALM: "the calm"}
LANDINGS: Final[dict[Special | None, str]] = {
    WHALES: "is held by the whales until it rolls 0 or 6",
    CALM: "misses a turn in the calm",
    WIND: "earns another roll",
}
ALL_CLEAR: Final = "leaves clear water for every roll"
FREE_ROLL: Final = "takes a free roll"

_PARTS_OF_A_TURN: Final = {
    1 / 10: "a tenth of a turn",
    1 / 5: "a fifth of a turn",
    1 / 3: "a third of a turn",
    1 / 2: "half a turn",
    3 / 4: "three quarters of a turn",
    1: "a turn",
    3 / 2: "a turn and a half",
    2: "2 turns",
}


class Phrases(NamedTuple):
    merit: str
    """Of the better move. It is true whichever move that is compared with."""
    fault: str
    """Of the worse move."""
    figures: str = ""
    """To follow the fault, with its own punctuation."""


def phrases(state: State, better: Option, worse: Option, cause: Cause) -> Phrases:
    turns, others = about(cause.turns), listed(cause.others)
    costs = f", which costs {turns} in all"
    match cause.kind:
        case Kind.HOME:
            return Phrases("reaches harbour", "passes up the finish")
        case Kind.HAZARD:
            hazard = worse.special
            return Phrases(f"keeps clear of {HAZARDS[hazard]}", LANDINGS[hazard], costs)
        case Kind.EXTRA_ROLL if worse.move == STAY:
            return Phrases(FREE_ROLL, "passes up a free roll", ", which is worth a turn")
        case Kind.EXTRA_ROLL if better.move == ROLL:
            return Phrases("tries for a better roll", "makes do with a poor six", costs)
        case Kind.EXTRA_ROLL:
            return Phrases(LANDINGS[WIND], "misses the wind and its extra roll", costs)
        case Kind.DISTANCE:
            return Phrases(_headway(better), _lack_of_headway(worse), costs)
        case Kind.FINISH_IN_REACH:
            return _in_reach("to finish with", better.next.finish, worse.next.finish, turns)
        case Kind.WIND_IN_REACH:
            return _in_reach("to catch the wind", better.next.wind, worse.next.wind, turns)
        case Kind.TROUBLE_IN_REACH:
            said = _in_reach("without clear water", better.next.trouble, worse.next.trouble, turns)
            return said if better.next.trouble else said._replace(merit=ALL_CLEAR)
        case Kind.WATER_BEYOND:
            return Phrases("has quick water ahead", "has slower water ahead", costs)
        case Kind.DEADLINE:
            return _deadline(better, worse, int(cause.turns))
        case Kind.GAMBLE:
            merit, fault = "gambles on a quick escape", "plays too safe from so far behind"
            return Phrases(merit, fault, ", when a quick escape from the whales is the best hope")
        case Kind.BLOCKING:
            return _blocking(state, better, worse, cause)
        case Kind.BLOCK_IN_REACH:
            when = "at once" if better.prospect.landing < 0 else "next turn"
            how = f"{when} with {rolls(len(better.prospect.threats))}"
            merit, fault = (
                f"can block at the whales {how}",
                "has less chance to block at the whales",
            )
            return Phrases(merit, fault, f", which the best move can do {how}")
        case Kind.BLOCKED if _lies_on_whales(state, others):
            block = f"{others}'s block at the whales"
            figures = f", and loses {turns} more to it than the best move does"
            return Phrases(f"loses less time to {block}", f"runs into {block}", figures)
        case Kind.BLOCKED:
            merit, fault = f"is harder for {others} to hold up", f"risks being held up by {others}"
            return Phrases(merit, fault, f", which costs {turns} on average")
        case Kind.OWN_YACHT:
            way = f"the way of its partner, {others}"
            return Phrases(f"keeps out of {way}", f"gets in {way}", f", for {turns}")
        case Kind.POSITION:
            placed = "placed for the blocking to come"
            return Phrases(f"is well {placed}", f"is less well {placed}")
        case Kind.TRIALS:
            return Phrases("did best in trial races", "did a little worse in trial races")


def _in_reach(what: str, ours: int, theirs: int, turns: str) -> Phrases:
    def leaves(count: int) -> str:
        only = "only " * (count == min(ours, theirs))
        return f"leaves {only}{rolls(count)} {what}" if count else f"leaves no roll {what}"

    figures = f", where the best move leaves {ours or 'none'}; that costs {turns}"
    return Phrases(leaves(ours), leaves(theirs), figures)


def _headway(option: Option) -> str:
    if option.gain > 0:
        return f"gains {counted(option.gain, 'spot')}"
    return f"loses only {counted(-option.gain, 'spot')}" if option.gain else "loses no ground"


def _lack_of_headway(option: Option) -> str:
    if option.move == ROLL:
        return "gives up a six for a roll that averages three"
    if option.gain < 0:
        return f"drops back {counted(-option.gain, 'spot')}"
    return f"gains only {counted(option.gain, 'spot')}" if option.gain else "gains no ground"


def _deadline(better: Option, worse: Option, turns: int) -> Phrases:
    when = {0: "this turn", 1: "by next turn"}.get(turns, f"within {turns} turns")
    ours, theirs = percentages(better.prospect.home_by[turns], worse.prospect.home_by[turns])
    figures = f", and gets home {when} {theirs} of the time, against {ours} for the best move"
    if turns < better.prospect.turns:
        race = " from behind" if better.prospect.edge < 0 else ""
        return Phrases(f"gambles on a quick run home{race}", f"plays too safe{race}", figures)
    race = " with the lead" if better.prospect.edge > 0 else ""
    return Phrases("takes the surer way home", f"takes a needless risk{race}", figures)


def _blocking(state: State, better: Option, worse: Option, cause: Cause) -> Phrases:
    rivals, delay = listed(cause.others), about(cause.turns)
    delayed = f"{cause.others[0]} up for {delay}"
    if better.special == WHALES != worse.special:
        figures = f", when blocking at the whales would hold {delayed}"
        return Phrases(f"blocks {rivals} for {delay}", f"lets {rivals} through", figures)
    figures = f", where the best move would hold {delayed} more"
    if state.options.one_whale_pod and worse.special == WHALES != better.special:
        merit = f"leaves the whales free to catch {rivals}"
        return Phrases(merit, f"keeps the whales away from {rivals}", figures)
    return Phrases(f"gets in the way of {rivals}", f"leaves {rivals} a clearer run", figures)


def _lies_on_whales(state: State, colour: str) -> bool:
    spot = next(yacht.spot for yacht in state.yachts if yacht.colour == colour)
    return state.options.course.specials.get(spot) == WHALES


def attraction(better: Option, worse: Option) -> str | None:
    """What makes the worse move tempting."""
    if worse.spot == FINISH:
        return "reaches harbour"
    if better.special in HAZARDS and worse.special not in HAZARDS:
        return f"keeps clear of {HAZARDS[better.special]}"
    if worse.special == WIND != better.special:
        return LANDINGS[WIND]
    if better.move == STAY:
        return FREE_ROLL
    if worse.gain > max(better.gain, 0):
        return f"ends {counted(worse.gain - better.gain, 'spot')} nearer home"
    return None


def rolls(count: int) -> str:
    return f"{counted(count, 'roll')} in {len(DICE)}"


def about(turns: float) -> str:
    if turns > max(_PARTS_OF_A_TURN):
        return f"about {turns:.0f} turns"
    return f"about {_PARTS_OF_A_TURN[min(_PARTS_OF_A_TURN, key=lambda part: abs(part - turns))]}"


def percentages(*chances: float) -> list[str]:
    """With the fewest decimals that tell them apart, and from what is certain or impossible."""
    chances = tuple(round(float(chance), 6) for chance in chances)
    exact = {0, 1, *chances}
    for decimals in range(3):
        if len({f"{chance:.{decimals}%}" for chance in exact}) == len(exact):
            break
    return [f"{chance:.{decimals if 0 < chance < 1 else 0}%}" for chance in chances]
