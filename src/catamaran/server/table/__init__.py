"""A table as a pure value: its creation, the actions on it, and what each caller sees."""
