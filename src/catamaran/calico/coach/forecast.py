"""Where a seat's final score will come from. See docs/python.md."""

from copy import deepcopy

from catamaran.calico.rules.notation import read_move
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import View
from catamaran.core.coach import Forecast, view_after
from catamaran.core.errors import BadInput, IllegalMove


def forecast(view: View, move: str | None = None) -> Forecast:
    """Where the seat's final score will come from with strong play, after ``move`` if given.

    >>> state = catamaran.play("calico", ["easy"], seed=1, beginner=True).until(72).state
    >>> found = catamaran.calico.forecast(state.view(0))
    >>> list(found.points)
    ['d3', 'e4', 'c5', 'millie', 'tibbit', 'coconut', 'buttons']
    """
    if not isinstance(view, View):
        raise BadInput("a forecast is for a seat's view of Calico, such as state.view(0)")
    if view.seat is None:
        raise BadInput("a spectator has no score to forecast")
    if view.phase is Phase.CAT:
        raise BadInput("there is no forecast until the cats are drawn")
    if move is not None and not view.moves():
        raise IllegalMove("it is not this seat's turn")
    chosen = None if move is None else read_move(view, move)
    if chosen:
        view_after(view, chosen)  # which says why a move is not legal

    from catamaran.calico.coach.outcomes import PLAY_OUTS, outcomes

    return deepcopy(outcomes(view, view.seat, chosen, PLAY_OUTS).forecast)  # the original is cached
