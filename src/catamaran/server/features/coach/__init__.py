"""Hints and forecasts during a game, and its review afterwards."""
