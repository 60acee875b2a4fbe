"""The rules of Calico, readable and exact. Start at quilt.py, then state.py."""
