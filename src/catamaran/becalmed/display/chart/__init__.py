"""Where everything goes on the sea chart of a course, whatever its size or shape."""

from catamaran.becalmed.display.chart.composition import chart_of
from catamaran.becalmed.display.chart.shapes import Chart

__all__ = ["Chart", "chart_of"]
