"""The four boards, each with its own printed edge."""

from catamaran.calico.rules.grid import CELLS, EDGE
from catamaran.calico.rules.pieces import PATCH_NAMED, Patch

# The top row, the two ends of each of the five rows between, and the bottom row.
_EDGES = {
    "teal": """
        pink-vines yellow-stripes teal-vines pink-ferns
            purple-quatrefoil yellow-flowers green-stripes
        green-flowers navy-dots
        navy-quatrefoil purple-vines
        teal-ferns yellow-ferns
        purple-stripes green-quatrefoil
        yellow-dots navy-flowers
        purple-flowers teal-quatrefoil pink-flowers navy-ferns
            green-vines pink-dots teal-stripes
    """,
    "green": """
        navy-ferns yellow-vines green-ferns navy-stripes
            purple-quatrefoil yellow-dots teal-vines
        purple-dots pink-flowers
        pink-quatrefoil purple-ferns
        teal-stripes yellow-stripes
        yellow-flowers teal-quatrefoil
        purple-vines pink-dots
        green-stripes navy-dots green-quatrefoil pink-stripes
            teal-ferns navy-flowers green-vines
    """,
    "purple": """
        yellow-flowers pink-dots purple-flowers yellow-ferns
            teal-stripes pink-quatrefoil green-dots
        teal-quatrefoil navy-vines
        navy-stripes teal-flowers
        green-ferns pink-ferns
        pink-vines green-stripes
        teal-dots navy-quatrefoil
        purple-ferns yellow-quatrefoil purple-stripes navy-ferns
            green-flowers yellow-vines purple-dots
    """,
    "yellow": """
        green-quatrefoil navy-flowers yellow-stripes purple-dots
            navy-vines green-ferns pink-quatrefoil
        pink-ferns teal-flowers
        purple-vines navy-stripes
        yellow-dots green-dots
        green-flowers pink-vines
        navy-quatrefoil teal-ferns
        teal-vines purple-ferns yellow-vines teal-dots
            pink-stripes purple-flowers yellow-quatrefoil
    """,
}


def _printed(edge: str) -> tuple[Patch | None, ...]:
    patches = {cell: PATCH_NAMED[name] for cell, name in zip(EDGE, edge.split(), strict=True)}
    return tuple(patches.get(cell) for cell in CELLS)


BOARDS = {name: _printed(edge) for name, edge in _EDGES.items()}
"""A board added here can be named in the options."""
DEFAULT_BOARDS = ("teal", "green", "purple", "yellow")
"""By seat. Frozen, since a record may leave its boards out."""
