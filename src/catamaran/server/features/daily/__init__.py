"""The daily quilt."""
