"""A whole class on one port: seating, rounds and marks. Start at `teacher.py`."""
