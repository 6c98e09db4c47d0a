"""Screens. A folder for each audience, each with `full_screen.py`, `plain.py` and `jsonl.py`."""
