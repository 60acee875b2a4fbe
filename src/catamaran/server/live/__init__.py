"""The tables in play: their store, who is connected, and the turns that the server plays."""
