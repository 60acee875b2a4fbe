"""Additions to the server, a folder each. ``registry.py`` lists them.

A feature's ``worker.py`` runs in the process pool. It imports little, so that a new process is soon
ready, and that is also why no ``__init__.py`` here imports anything.
"""
