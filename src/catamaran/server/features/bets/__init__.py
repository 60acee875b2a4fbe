"""Bets on a race of Becalmed, in play money."""
