"""A lesson on disk while it runs, so that a restarted teacher can resume it."""

from snapnet.files.lessons.keeper import Keeper
from snapnet.files.lessons.slot import Saved, Slot, unfinished

__all__ = ["Keeper", "Saved", "Slot", "unfinished"]
