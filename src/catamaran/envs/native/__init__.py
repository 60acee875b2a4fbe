"""Many games at once in compiled code, for ``envs/vector.py``.

These modules restate the encodings, and differential tests hold them to the ordinary environments.
"""
