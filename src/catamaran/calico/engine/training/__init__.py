"""Learning the value from nothing, by self-play."""
