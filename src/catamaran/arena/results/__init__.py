"""What a run stores and reports."""
