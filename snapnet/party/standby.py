"""Listening on a port, and telling the host of it, so that this laptop could take over."""

from snapnet.runtime.effects import Listen
from snapnet.runtime.inputs import Listening
from snapnet.runtime.link import Link
from snapnet.runtime.scheduler import Scheduler
from snapnet.wire.messages import Standby


class StandbyPort:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._has_asked = False
        self._told: Link | None = None
        self.listening: Listening | None = None

    def offer(self, link: Link) -> None:
        """Start listening if need be, and tell each new host once."""
        if self.listening and link is not self._told:
            self._told = link
            link.send(Standby(self.listening.local.port))
        elif not (self.listening or self._has_asked):
            self._has_asked = True
            self._scheduler.emit(Listen(link.address.host if link.address.is_loopback else None))
