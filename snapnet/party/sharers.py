"""The players who sit beside a laptop's own, around its one screen.

Each has a link and a seat of their own. They never look for a host, or become one: they join
wherever the laptop's own player is seated, and hang up when that link ends.
"""

from collections import deque
from collections.abc import Callable

from attrs import evolve, field, frozen

from snapnet.client.player import Player
from snapnet.client.view import Frame
from snapnet.party.prober import ROUND_US
from snapnet.reason import Dismissed, Notice
from snapnet.runtime.effects import Stop
from snapnet.runtime.link import Link, Links, News
from snapnet.runtime.scheduler import Timer
from snapnet.wire.address import Address
from snapnet.wire.limits import HANDSHAKE_US, VERSION
from snapnet.wire.messages import Bye, Claim, Hello, Join, Leave, Status, Who
from snapnet.wire.proofs import seat_token


@frozen
class Companion:
    """Who sits at one of the other edges of a laptop's screen."""

    name: str
    secret: bytes = field(repr=False)
    edge: int
    claim: Claim = "stated"


class Sharer:
    """One companion's link, and their player."""

    def __init__(
        self,
        links: Links,
        companion: Companion,
        own: Player,
        join_for: Callable[[Status], Join],
        stop: Callable[[Stop], None],
    ) -> None:
        """`own` is the laptop's own player, and `join_for` makes that player's `Join`."""
        self._links, self._scheduler = links, links.scheduler
        self._companion = companion
        self._own = own
        self._join_for = join_for
        self._stop = stop
        self._host: Address | None = None
        self._greeting: Link | None = None  # has sent `Hello`, and has not yet joined
        self._is_dismissed = False
        self._dialling = Timer(self._scheduler, self._dial)
        self._undue: deque[Frame] = deque()
        self._next_frame = Timer(self._scheduler, self._pass_on_frames)
        self.edge = companion.edge
        self.player = Player(self._scheduler, self._take_frame)
        own.share_screen_with(self.player)

    @property
    def is_new(self) -> bool:
        """Whether they have yet to be given a seat, or turned away."""
        return self.player.view.me is None and not self._is_dismissed

    def follow(self, host: Address) -> None:
        if self._host is None and not self._is_dismissed:
            self._host = host
            self._dial()

    def hang_up(self) -> None:
        self._host = None
        self._dialling.clear()
        self._close()

    def leave(self) -> None:
        self.player.send(Leave())

    def has(self, link: Link) -> bool:
        return link in (self._greeting, self.player.link)

    def handle(self, link: Link, news: News) -> None:
        if isinstance(news, Bye):
            self._go(news.reason(Dismissed))
        elif isinstance(news, Who) and self._companion.claim != "stated":
            self._stop(Stop("who", question=news, edge=self.edge))
        elif link is self._greeting and isinstance(news, Status) and self._is_own_table(news):
            self._join(link, news)
        elif link is self._greeting or isinstance(news, str) or not self.player.receive(news):
            self._close()
            self._dialling.set_in(ROUND_US)

    def _dial(self) -> None:
        assert self._host
        self._close()
        self._greeting = self._links.dial(self._host)
        self._greeting.send(Hello(VERSION))
        self._dialling.set_in(HANDSHAKE_US)

    def _is_own_table(self, status: Status) -> bool:
        room = self._own.view.room
        return (
            status.standing == "hosting" and room is not None and room.table_id == status.table_id
        )

    def _join(self, link: Link, status: Status) -> None:
        self._greeting = None
        self._dialling.clear()
        own, companion = self._join_for(status), self._companion
        assert own.shares
        join = evolve(
            own,
            name=companion.name,
            token=seat_token(companion.secret, status.table_id),
            claim=companion.claim,
            shares=evolve(own.shares, edge=self.edge),
            locked=None,
            removed=(),
            loads=False,
        )
        self.player.join(link, join)

    def _close(self) -> None:
        if self._greeting:
            self._greeting.close()
            self._greeting = None
        self.player.lose_host()

    def _go(self, why: Dismissed) -> None:
        """The others play on. A table that has ended says so to the laptop's own player too."""
        self._is_dismissed = True
        self.hang_up()
        if why.code != "ended":
            name = self.player.view.me or self._companion.name
            self._own.tell(Notice("unseated", name=name, why=why))

    def _take_frame(self, frame: Frame) -> None:
        self._undue.append(evolve(frame, edge=self.edge))
        self._pass_on_frames()

    def _pass_on_frames(self) -> None:
        """Each waits here until it is due, or a card could be queued behind it and drawn late."""
        while self._undue and self._undue[0].at_us <= self._scheduler.now_us:
            self._scheduler.emit(self._undue.popleft())
        if self._undue:
            self._next_frame.set(self._undue[0].at_us)
