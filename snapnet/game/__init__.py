"""Cards, the table and the rules. Pure: no socket, clock or global random."""
