"""Asking laptops, over and over, what table they have. Each subclass acts on the answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from snapnet.runtime.inputs import Ending
from snapnet.runtime.link import Link, Links, News
from snapnet.runtime.scheduler import Timer
from snapnet.wire.address import Address, Addresses
from snapnet.wire.messages import Bye, Hello, Status

Answer = Status | Bye | Ending

# A fresh attempt finds a mended network at once, where TCP's own retries would back off.
ROUND_US = 300_000
ATTEMPT_US = 2_500_000  # Windows takes 2 s to report a refusal
_MAX_TARGETS = 32


class Found(NamedTuple):
    """A host has answered. Its link is left open, for the player to join on."""

    link: Link
    status: Status


class Prober(ABC):
    def __init__(self, links: Links, hello: Hello) -> None:
        self._links = links
        self._scheduler = links.scheduler
        self._hello = hello
        self._waiting: list[Link] = []
        self._leads: list[Address] = []
        self._round = Timer(self._scheduler, self._probe)
        self._round.set_in(0)

    def handle(self, link: Link, news: News) -> None:
        """Take the answer on a link, unless another prober dialled it."""
        if link in self._waiting:
            self._waiting.remove(link)
            answer: Answer = news if isinstance(news, Status | Bye | str) else "malformed"
            if not self._answered(link, answer):
                link.close()

    def suggest(self, addresses: Addresses) -> None:
        """Add addresses at which the table may be."""
        self._leads += addresses

    def stop(self) -> None:
        self._round.clear()
        while self._waiting:
            self._waiting.pop().close()

    @abstractmethod
    def _targets(self) -> Iterable[Address]: ...

    @abstractmethod
    def _answered(self, link: Link, answer: Answer) -> bool:
        """Returns whether the link is to stay open."""

    def _probe(self) -> None:
        now_us = self._scheduler.now_us
        stale = [link for link in self._waiting if now_us > link.heard_us + ATTEMPT_US]
        for address in list(dict.fromkeys(self._targets()))[:_MAX_TARGETS]:
            link = self._links.dial(address)
            self._waiting.append(link)
            link.send(self._hello)
        self._round.set_in(ROUND_US)
        for link in stale:
            link.end("silent")
