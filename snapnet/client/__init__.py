"""One player's end of a game: what their screen shows, and their reaction times."""
