"""A connection as the core sees it: messages in order, whatever transport carries them."""

import itertools
from collections.abc import Callable

from snapnet.runtime.effects import Close, Dial, Outgoing, Send
from snapnet.runtime.inputs import Ending
from snapnet.runtime.rate_limiter import RateLimiter
from snapnet.runtime.scheduler import Scheduler
from snapnet.wire.address import Address
from snapnet.wire.limits import HOST_MESSAGES_PER_SECOND, PLAYER_MESSAGES_PER_SECOND
from snapnet.wire.messages import Message

News = Message | Ending


class Links:
    """A node's open links. All their news goes to `route`, which decides who hears it."""

    def __init__(self, scheduler: Scheduler, route: Callable[["Link", News], None]) -> None:
        self.scheduler = scheduler
        self.route = route
        self.open: dict[int, Link] = {}
        self._numbers = itertools.count(1)

    def dial(self, address: Address) -> "Link":
        """Open a link. Messages may be sent on it at once, and wait for the connection."""
        link = Link(self, next(self._numbers), address)
        self.scheduler.emit(Dial(link.number, address))
        return link


class Link:
    def __init__(self, links: Links, number: int, address: Address) -> None:
        self._links = links
        self.number = number
        self.address = address
        self.to_host = number > 0
        self.opened_us = self.heard_us = links.scheduler.now_us
        rate = HOST_MESSAGES_PER_SECOND if self.to_host else PLAYER_MESSAGES_PER_SECOND
        self._rate = RateLimiter(rate)
        links.open[number] = self

    @property
    def is_open(self) -> bool:
        return self.number in self._links.open

    def send(self, *messages: Outgoing) -> None:
        if self.is_open:
            for message in messages:
                self._links.scheduler.emit(Send(self.number, message))

    def receive(self, news: News) -> None:
        if isinstance(news, str):
            self.end(news)
        elif self._rate.take(self._links.scheduler.now_us):
            self.heard_us = self._links.scheduler.now_us
            self._links.route(self, news)
        else:
            self.end("malformed")

    def close(self) -> None:
        """Hang up, and report nothing."""
        if self._links.open.pop(self.number, None):
            self._links.scheduler.emit(Close(self.number))

    def end(self, why: Ending) -> None:
        """Hang up, and report it as news."""
        if self.is_open:
            self.close()
            self._links.route(self, why)
