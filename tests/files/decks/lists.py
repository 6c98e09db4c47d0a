"""A small list, and ways to look at what was read."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
WORDS = [["cœur", "heart"], ["été", "summer"], ["garçon", "boy"], ["forêt", "forest"]]


def as_text(rows, separator=",", line_end="\n"):
    return "".join(separator.join(row) + line_end for row in rows)


def groups(reading):
    return [list(group.faces) for group in reading.deck.groups]


def warning(reading, row):
    """All that was said about this row."""
    return " ".join(text for text in reading.warnings if text.startswith(f"Row {row}:"))
