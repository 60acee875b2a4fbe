"""Bots against bots. docs/bots.md describes ``run``, which is all that is public here."""

from catamaran.arena.runner import run

__all__ = ["run"]
