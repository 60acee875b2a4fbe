"""Becalmed's coach: each seat's odds, what each move is worth, and why."""
