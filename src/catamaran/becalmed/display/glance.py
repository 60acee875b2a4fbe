"""A race in brief, for a list of games."""

from catamaran.becalmed.display.wire import race_json
from catamaran.becalmed.rules.options import HOUSE_RULES, TWO_EACH, Options
from catamaran.becalmed.rules.state import View
from catamaran.core.contract import Glance


def glance(view: View, seat: int) -> Glance:
    yachts, options = race_json(view)["yachts"], view.options
    standings = []
    for skipper in range(options.players):
        distances = sorted(yacht["to_go"] for yacht in yachts if yacht["seat"] == skipper)
        to_go = sum(distances[: options.needed_home])
        standings.append(f"{to_go} to go" if to_go else "home")
    return Glance(_variant(options), standings, yachts)


def _variant(options: Options) -> str:
    parts = [options.course.title]
    if options.yachts == TWO_EACH:
        parts.append("two yachts each")
    if any(getattr(options, rule) for rule in HOUSE_RULES):
        parts.append("house rules")
    return ", ".join(parts)
