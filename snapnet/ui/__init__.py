"""The ways to show a game: full screen, plain lines and JSON lines."""
