"""The contract that both games keep, and what can be built on it alone."""
