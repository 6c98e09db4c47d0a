"""The kit that installs snapnet from a USB stick. `scripts/kit.py` runs it."""
