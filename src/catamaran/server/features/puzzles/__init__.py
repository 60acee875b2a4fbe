"""Puzzles: those that come with the games, and a profile's own mistakes."""
