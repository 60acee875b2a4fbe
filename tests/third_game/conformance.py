"""Redraw's part of the conformance test: its options, its moves, and what no move may break."""

from hypothesis import strategies as st

OPTIONS = st.fixed_dictionaries({"players": st.integers(2, 3), "highest": st.integers(2, 20)})


def vocabulary(state):
    return ["keep", "swap", *state.options.deals]


def invariant(before, after):
    """A move changes at most one card."""
    assert sum(old != new for old, new in zip(before.cards, after.cards, strict=True)) <= 1
