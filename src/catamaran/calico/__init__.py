"""Calico, by Kevin Russ: sew a quilt, and earn buttons and cats."""

from catamaran.calico.coach.forecast import forecast
from catamaran.calico.simulation import simulate

__all__ = ["forecast", "simulate"]
