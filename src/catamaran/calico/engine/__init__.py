"""Calico in compiled code: the rules again, a learned value, and search. See docs/engines.md.

Importing any module here imports Numba, so the rest of the package does it on first use.
"""
