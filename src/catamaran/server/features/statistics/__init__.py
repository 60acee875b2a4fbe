"""A profile's games over time."""
