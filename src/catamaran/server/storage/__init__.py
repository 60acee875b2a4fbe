"""SQLite or PostgreSQL, behind one schema."""
