"""Machinery that knows nothing of games: processes, threads, background tasks and caches."""
