"""The boundary of the pure core: data in, effects out.

    node.step(now_us, Received(1, Ping(...)))  returns  [Send(1, Pong(...))]

A driver (trio, or the simulator) carries out the effects, and steps again by `deadline_us` even
if nothing has happened. The same seed and the same steps give the same effects.
"""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic

from snapnet.runtime.effects import Effect
from snapnet.runtime.inputs import Accepted, Acted, Action, Input, NetworkChange, Received
from snapnet.runtime.link import Link, Links, News
from snapnet.runtime.scheduler import Scheduler


class Node(ABC, Generic[Action]):
    """One running snapnet: a player's laptop, or a teacher's."""

    def __init__(self, rng: Random, now_us: int) -> None:
        self.scheduler = Scheduler(rng, now_us)
        self.links = Links(self.scheduler, self._on_link)

    def step(self, now_us: int, *inputs: Input[Action]) -> list[Effect]:
        """The effects of these inputs, and of the timers that are due.

        Timers run last, so that a key press that has arrived counts before a deadline does. If
        they have many effects, some stay due, and `deadline_us` asks for another step at once.
        """
        self.scheduler.advance(now_us)
        for happened in inputs:
            match happened:
                case Received(number, news) if link := self.links.open.get(number):
                    link.receive(news)
                case Accepted(number, address):
                    self._on_accepted(Link(self.links, number, address))
                case Acted(action, at_us):
                    self._on_action(action, at_us)
                case _ if isinstance(happened, NetworkChange):
                    self._on_network(happened)
        return self.scheduler.finish_step()

    @abstractmethod
    def _on_accepted(self, link: Link) -> None: ...

    @abstractmethod
    def _on_link(self, link: Link, news: News) -> None: ...

    @abstractmethod
    def _on_action(self, action: Action, at_us: int) -> None: ...

    @abstractmethod
    def _on_network(self, change: NetworkChange) -> None: ...
