"""Whole games between bots, in bulk."""
