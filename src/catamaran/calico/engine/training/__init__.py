"""Learning the value from nothing, by playing."""
