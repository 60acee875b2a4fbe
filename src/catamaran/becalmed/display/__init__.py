"""Becalmed shown: in words, in a terminal, as a picture, and as data for the page."""
