"""The course designer."""
