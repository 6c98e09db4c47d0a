"""The messages that laptops exchange, and their bytes. Pure."""
