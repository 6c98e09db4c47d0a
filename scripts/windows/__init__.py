"""`scripts/check.py --windows`: snapnet on Windows's Python, under Wine."""
