"""What a view turns itself into: data for the page, and a picture for notebooks.

This is the only module above the rules that they import, and they do so lazily. So
``view.to_json()`` works in any process that a view is sent to, with nothing to set up first.
"""

from catamaran.calico.display.picture import picture
from catamaran.calico.display.wire import view_to_json as to_json
from catamaran.calico.rules.state import View
from catamaran.core.record import seat_names

__all__ = ["to_json", "to_svg"]


def to_svg(view: View) -> str:
    return picture(view, seat_names(view.options.players))
