"""Help for a game of Calico on a real table."""
