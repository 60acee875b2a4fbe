"""Calico's ten scenarios as a ladder."""
