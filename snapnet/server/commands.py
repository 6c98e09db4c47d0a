"""What a host or a teacher can command. No message carries one, so no other laptop can."""

from attrs import frozen


@frozen
class Start:
    pass


@frozen
class Pause:
    on: bool


@frozen
class Lock:
    on: bool


@frozen
class Remove:
    name: str


@frozen
class PlayOn:
    """Go on without those who are missing."""


@frozen
class OpenScreen:
    """Show the big screen in this laptop's browser."""


@frozen
class Quit:
    pass
