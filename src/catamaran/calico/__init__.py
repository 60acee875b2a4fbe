"""Calico, by Kevin Russ: sew a quilt, and earn buttons and cats."""

from catamaran.calico.coach.forecast import forecast
from catamaran.calico.companion.typed_position import position
from catamaran.calico.rules.grid import neighbours
from catamaran.calico.simulation import simulate

__all__ = ["forecast", "neighbours", "position", "simulate"]
