"""A full screen that knows nothing of Snap: a canvas to draw on, keys, and the loop between."""
