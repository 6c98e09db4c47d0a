"""Lessons on disk: one that runs, so that it can be resumed, and what each named class knows."""
