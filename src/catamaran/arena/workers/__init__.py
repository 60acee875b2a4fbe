"""The processes that play the games, and what happens when one dies or hangs."""
