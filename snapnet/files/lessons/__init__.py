"""A lesson on disk while it runs, so that a restarted teacher can resume it."""
