"""A model of the page in a browser, as a node that the simulator can run.

It follows `snapnet/page/player.js` and `seek.js`. The page's stopwatch is held to the terminal's by
a test, so the terminal's `Player` does the timing here. Drawing, HTTP and JSON are left out.
"""

from random import Random
from typing import NamedTuple

from attrs import evolve, frozen

from snapnet.client.moves import Move
from snapnet.client.player import Player
from snapnet.party.actions import JoinTable
from snapnet.party.takeover import is_behind
from snapnet.runtime.effects import Stop
from snapnet.runtime.inputs import NetworkChange
from snapnet.runtime.link import Link, News
from snapnet.runtime.node import Node
from snapnet.runtime.scheduler import Timer
from snapnet.server.commands import Quit
from snapnet.wire.address import Address
from snapnet.wire.limits import HANDSHAKE_US, SILENCE_US, TEACHER_US, VERSION
from snapnet.wire.messages import Bye, Hello, Join, Leave, Practise, Room, Status
from snapnet.wire.records import Sharing

_ROUND_US = 400_000  # between two rounds of asking for a lost table
_ATTEMPT_US = 2_000_000  # until a question that has no answer is given up


class Visibility(NamedTuple):
    """The browser's `visibilitychange` event."""

    is_hidden: bool


@frozen
class Ticket:
    """What the browser stores, so that a page which is loaded again gets the same seat."""

    name: str
    token: bytes
    shares: Sharing | None = None
    table_id: bytes | None = None
    origin: Address | None = None  # where the page was loaded from
    other_origins: tuple[Address, ...] = ()  # laptops that might take the table over


PageAction = Move | Practise | JoinTable | Quit | Visibility


class Page(Node[PageAction]):
    def __init__(self, rng: Random, now_us: int, ticket: Ticket) -> None:
        super().__init__(rng, now_us)
        self.ticket = ticket
        self.player = Player(self.scheduler)
        self._is_hidden = False
        self._greeting: Link | None = None  # has sent `Hello`, and has not yet joined
        self._questions: list[Link] = []  # each stands for one request of `seek.js`
        self._hosts_named: dict[Address, tuple[Address, ...]] = {}  # by the laptop that said so
        self._greeting_timeout = Timer(self.scheduler, self._seek)
        self._next_round = Timer(self.scheduler, self._ask_everywhere)
        self._give_up = Timer(self.scheduler, lambda: self._stop(Stop("given-up")))

    def _on_action(self, action: PageAction, at_us: int) -> None:
        match action:
            case JoinTable(addresses):
                self._connect(addresses[0])
            case Visibility(is_hidden) if is_hidden == self._is_hidden:
                pass
            case Visibility(is_hidden=True):
                self._is_hidden = True
                self.player.send(Leave(for_now=True))
                self._disconnect()
            case Visibility(is_hidden=False):
                self._is_hidden = False
                self._seek()
                if self.ticket.origin:
                    self._ask(self.ticket.origin)
            case Practise():
                self.player.practise(action)
            case Quit():
                self.player.send(Leave())
                self._stop(Stop("quit"))
            case _ if isinstance(action, Move) and not self._is_hidden:
                self.player.act(action, at_us)

    def _on_link(self, link: Link, news: News) -> None:
        if link in self._questions:
            self._hear_answer(link, news)
        elif isinstance(news, Bye):
            self._stop(Stop(news.code))
        elif isinstance(news, str):
            self._seek()
        elif isinstance(news, Status):
            self._join(link, news)
        elif not self.player.receive(news):
            self._stop(Stop("malformed"))
        elif isinstance(news, Room):
            origins = tuple(member.addresses[0] for member in news.members if member.addresses)
            self.ticket = evolve(self.ticket, other_origins=origins)

    def _on_accepted(self, link: Link) -> None:
        raise AssertionError("A page does not listen.")

    def _on_network(self, change: NetworkChange) -> None:
        """A page is told nothing of the network."""

    def _connect(self, origin: Address) -> None:
        self._disconnect()
        self.ticket = evolve(self.ticket, origin=origin)
        self._greeting = self.links.dial(origin)
        self._greeting.send(Hello(VERSION))
        self._greeting_timeout.set_in(HANDSHAKE_US + SILENCE_US)

    def _join(self, link: Link, status: Status) -> None:
        is_another_table = self.ticket.table_id not in (None, status.table_id)
        if is_another_table or status.standing != "hosting":
            self._seek()
            return
        self.ticket = evolve(self.ticket, table_id=status.table_id)
        self._greeting = None
        self._greeting_timeout.clear()
        ticket = self.ticket
        self.player.join(link, Join(ticket.name, ticket.token, sleeps=True, shares=ticket.shares))

    def _disconnect(self) -> None:
        """Hang up, and stop seeking."""
        for timer in (self._greeting_timeout, self._next_round, self._give_up):
            timer.clear()
        for link in self._questions:
            link.close()
        self._questions, self._hosts_named = [], {}
        if self._greeting:
            self._greeting.close()
            self._greeting = None
        self.player.lose_host()

    def _stop(self, stop: Stop) -> None:
        self._disconnect()
        self.scheduler.emit(stop)

    def _seek(self) -> None:
        self._disconnect()
        self._next_round.set_in(_ROUND_US)
        self._give_up.set_in(TEACHER_US)

    def _ask_everywhere(self) -> None:
        self._next_round.set_in(_ROUND_US)
        for link in self._questions:
            if self.scheduler.now_us - link.opened_us >= _ATTEMPT_US:
                link.close()
        self._questions = [link for link in self._questions if link.is_open]
        assert self.ticket.origin
        origins = [self.ticket.origin, *self.ticket.other_origins]
        for origin in self.ticket.other_origins:
            origins += self._hosts_named.get(origin, ())
        for origin in dict.fromkeys(origins):
            self._ask(origin)

    def _ask(self, origin: Address) -> None:
        link = self.links.dial(origin)
        link.send(Hello(VERSION, self.ticket.table_id))
        self._questions.append(link)

    def _hear_answer(self, link: Link, news: News) -> None:
        """Joins where `net/web/site.py` would answer that the page may."""
        link.close()
        if not isinstance(news, Status) or self.ticket.table_id not in (None, news.table_id):
            return
        is_stale = news.held and is_behind(news, self.player.beat)
        if news.standing == "hosting" and not is_stale:
            self._connect(link.address)
        else:
            self._hosts_named[link.address] = news.host
