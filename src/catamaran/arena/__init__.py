"""Bots against bots: loading them, playing their matches, and what the results show."""
