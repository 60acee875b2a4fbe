"""Stands for the one line in games.py. Python runs it in every process that has it on its path."""

from redraw import REDRAW

from catamaran.games import GAMES

GAMES[REDRAW.name] = REDRAW
