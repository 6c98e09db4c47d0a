"""Serving the page, on the game's own port. `protocol/page.md` is the specification."""
