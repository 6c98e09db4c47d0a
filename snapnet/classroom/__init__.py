"""A whole class behind one door: seating, rounds and marks. Pure."""
