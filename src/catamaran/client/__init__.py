"""A bot at a served table. It runs here, and the server sees only its moves."""
