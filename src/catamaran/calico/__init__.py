"""Calico, by Kevin Russ: sew a quilt, and earn buttons and cats."""
