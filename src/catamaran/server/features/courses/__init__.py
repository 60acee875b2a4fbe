"""Becalmed's courses and their charts, for the page."""
