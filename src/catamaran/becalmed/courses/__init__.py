"""Courses: what one is, the routes on it, and reading and checking one. Start at course.py."""
