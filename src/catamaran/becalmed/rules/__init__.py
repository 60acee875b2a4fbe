"""The rules of Becalmed, readable and exact. Start at state.py."""
