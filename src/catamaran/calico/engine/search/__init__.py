"""Choosing a move: by the network's values alone, or by looking ahead."""
