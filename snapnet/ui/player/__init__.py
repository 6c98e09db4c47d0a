"""A player's screens: what they know, what their keys do, and how each is drawn."""
