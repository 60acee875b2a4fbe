"""Becalmed in compiled code: the rules again, a solver, and search. See docs/engines.md.

The rest of the package calls only ``interface``, and imports it on first use, as it loads Numba.
"""
