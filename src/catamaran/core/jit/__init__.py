"""All that touches Numba's internals. Importing any module here imports Numba."""
