"""Keeping a door open, and the host told of it, so that this laptop could take over."""

from snapnet.roles.switchboard import Link, Listen, Switchboard
from snapnet.wire.messages import Standby
from snapnet.wire.records import Address, Addresses


class Whereabouts:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self._wants_to_listen = False
        self._told: Link | None = None
        self.doorstep: Address | None = None  # where this laptop reaches its own door
        self.addresses: Addresses = ()  # where others do

    def stand_by(self, link: Link) -> None:
        """Start listening if need be, and tell each new host once."""
        if self.doorstep and link is not self._told:
            self._told = link
            link.send(Standby(self.doorstep.port))
        elif not (self.doorstep or self._wants_to_listen):
            self._wants_to_listen = True
            self._board.emit(Listen(link.address.host if link.address.is_loopback else None))
