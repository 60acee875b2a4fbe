"""Help for a game on a real table: scoring finished quilts, and advice on unfinished ones."""
