"""Cards, where they lie, and the rules. Pure: no socket, clock or global random."""
