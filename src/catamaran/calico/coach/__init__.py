"""Calico's coach: what each move is worth, and why."""
