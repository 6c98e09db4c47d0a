"""The real host, player and codec, in virtual time on simulated links. Seeded throughout."""
