"""The teacher's board: on a projector, in plain lines, or in JSON lines."""
