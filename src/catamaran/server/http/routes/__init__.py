"""The routes: those under /api are public, and those under /ui are the page's own."""
