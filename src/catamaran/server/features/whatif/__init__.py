"""Trying other moves in a past position, with the coach judging and bots answering."""
