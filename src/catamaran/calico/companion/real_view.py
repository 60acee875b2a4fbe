"""A view of a game under way on a real table, from what one player can see of it."""

from collections.abc import Sequence

from catamaran.calico.companion.real_quilt import RealQuilt, check_copies
from catamaran.calico.companion.scoring import score
from catamaran.calico.game import CALICO
from catamaran.calico.rules.moves import MARKET_SLOTS
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.pieces import Patch
from catamaran.calico.rules.position import HAND_SIZE, Phase
from catamaran.calico.rules.state import View
from catamaran.core.coach import Hints, hints
from catamaran.core.errors import BadInput


def advice(real: RealQuilt, hand: Sequence[Patch], market: Sequence[Patch]) -> Hints:
    return hints(CALICO.coach(), view_of(real, hand, market))


def view_of(real: RealQuilt, hand: Sequence[Patch], market: Sequence[Patch]) -> View:
    """The player's turn: to sew with two patches in hand, or to take with one.

    Nobody wants to type in their rivals' quilts, so this is a solo game, whose market turns over
    about as fast as it does with a rival. The order of sewing so far changes the score, for which
    the least is taken, but never what a later patch earns.
    """
    check_copies([*real.patches.values(), *hand, *market])
    quilt = score(real).worst
    if not quilt.spaces:
        raise BadInput("the quilt is full, so there is nothing left to decide")
    if not 1 <= len(hand) <= HAND_SIZE:
        raise BadInput("a hand is two patches, or one if you have just sewn the other")
    if len(hand) < HAND_SIZE and not real.patches:
        raise BadInput("a hand is two patches until the first is sewn")
    if len(market) != MARKET_SLOTS:
        raise BadInput("the market has three patches")
    options = {
        "players": 1,
        "boards": [real.board],
        "cats": [card.cat.name for card in real.cats],
        "goals": [goal.name for goal in real.goals] or "none",
    }
    return View(
        options=Options.from_json(options),
        phase=Phase.PLACE if len(hand) == HAND_SIZE else Phase.TAKE,
        actor=0,
        turn=0,
        cats=real.cats,
        offers=(real.goals,) if real.goals else (),
        quilts=(quilt,),
        known=((),),
        market=tuple(market),
        discards=(),
        seat=0,
        dealt=tuple(hand),
        hidden=(len(hand),),
    )
