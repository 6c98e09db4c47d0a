"""Drawing a player's full screen, one file for each page or part of one."""
