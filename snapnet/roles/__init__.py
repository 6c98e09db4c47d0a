"""The host, the player and the bots, as state machines on a `Switchboard`. Pure."""
