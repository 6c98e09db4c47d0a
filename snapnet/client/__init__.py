"""One player's end of a game: what their screen shows, and the timing of their hand."""
