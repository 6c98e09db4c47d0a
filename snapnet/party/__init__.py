"""A player's laptop: finding a host, hosting one table, and replacing a host that has gone."""
