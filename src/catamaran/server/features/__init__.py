"""Additions to the server, a folder each. ``registry.py`` lists them."""
