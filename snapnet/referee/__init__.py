"""One game on the host: flipping, judging calls, racing them, and bots. Start at `dealer.py`."""
