"""Becalmed in numbers, compiled. Importing any module here imports Numba."""
