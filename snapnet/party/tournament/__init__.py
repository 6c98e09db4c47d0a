"""Many tables for a party, where winners meet winners. Start at `organiser.py`."""
