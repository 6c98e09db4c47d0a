"""What the pure core runs on: inputs and effects as data, timers, and links."""
