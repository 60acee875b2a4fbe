"""Hints during a game, and its review afterwards."""
