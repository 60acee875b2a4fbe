"""The value network, and the file of its weights."""
