"""The handshake: who gets from a bare connection to a place at the venue."""

import hmac
from collections import Counter
from collections.abc import Callable

from attrs import define, evolve

from snapnet.roles.allowance import Allowance
from snapnet.roles.peer import Peer, Venue
from snapnet.roles.switchboard import Alarm, Ending, Link, Switchboard
from snapnet.wire import limits
from snapnet.wire.messages import Bye, Hello, Join, Message, Status
from snapnet.wire.proofs import password_proof, seat_key
from snapnet.wire.records import Address


@define
class _Stranger:
    timeout: Alarm
    nonce: bytes | None = None  # set once greeted
    join: Join | None = None  # set while waiting for a turn to guess the password


class Door:
    """Tells anyone the `Status`, and lets them join while there is a `venue`."""

    def __init__(self, board: Switchboard, describe: Callable[[Hello], Status | None]) -> None:
        self._board = board
        self._describe = describe
        self._strangers: dict[Link, _Stranger] = {}
        self._penalties: dict[str, Alarm] = {}  # by address, while it must wait to guess again
        self._joins: dict[str, Allowance] = {}  # by address
        self.venue: Venue | None = None
        self.password_key: bytes | None = None

    def accept(self, address: Address) -> Link:
        if len(self._strangers) >= limits.MAX_STRANGERS:
            [(noisiest, _)] = Counter(link.address.host for link in self._strangers).most_common(1)
            next(link for link in self._strangers if link.address.host == noisiest).end("silent")
        link = Link(self._board, address, self, to_host=False)
        stranger = self._strangers[link] = _Stranger(Alarm(self._board, lambda: self._expire(link)))
        stranger.timeout.set_in(limits.HANDSHAKE_US)
        return link

    def received(self, link: Link, message: Message) -> None:
        stranger = self._strangers[link]
        if isinstance(message, Hello) and stranger.nonce is None:
            self._greet(link, message)
        elif isinstance(message, Join) and stranger.nonce and stranger.join is None:
            stranger.join = message
            self._examine(link)
        else:
            link.end("malformed")

    def ended(self, link: Link, why: Ending) -> None:
        self._forget(link)

    def _forget(self, link: Link) -> None:
        self._strangers.pop(link).timeout.clear()

    def _turn_away(self, link: Link, bye: Bye) -> None:
        link.send(bye)
        link.end("closed")

    def _expire(self, link: Link) -> None:
        if self._strangers[link].join:
            link.send(Bye("guesses", "Too many wrong passwords. Wait a moment and try again."))
        link.end("silent")

    def _greet(self, link: Link, hello: Hello) -> None:
        if not limits.OLDEST_VERSION <= hello.version <= limits.VERSION:
            self._turn_away(link, _who_must_update(hello.version))
        elif status := self._describe(hello):
            nonce = self._strangers[link].nonce = self._board.rng.randbytes(16)
            link.send(evolve(status, nonce=nonce, password=self.password_key is not None))
        else:
            link.end("closed")

    def _examine(self, link: Link) -> None:
        stranger = self._strangers[link]
        assert stranger.join and stranger.nonce
        if self.venue is None or not self._may_join(link.address.host):
            link.end("closed")
            return
        key = seat_key(stranger.join.token)
        if self.password_key is not None:
            if link.address.host in self._penalties and not self.venue.knows(key):
                return
            proof = password_proof(self.password_key, stranger.nonce)
            if not hmac.compare_digest(stranger.join.proof or b"", proof):
                self._slow_down(link.address.host)
                self._turn_away(link, Bye("password", "Wrong password. Ask the host for it."))
                return
        self._forget(link)
        self.venue.admit(Peer(self._board, link, key, self.venue), stranger.join)

    def _may_join(self, host: str) -> bool:
        now_us = self._board.now_us
        self._joins = {h: joins for h, joins in self._joins.items() if not joins.is_full(now_us)}
        fresh = Allowance(limits.JOINS_PER_SECOND, limits.BURST_SECONDS)
        return self._joins.setdefault(host, fresh).take(now_us)

    def _slow_down(self, host: str) -> None:
        def take_next_guesses() -> None:
            del self._penalties[host]
            for link, stranger in list(self._strangers.items()):
                if link.address.host == host and stranger.join:
                    self._examine(link)

        penalty = self._penalties.setdefault(host, Alarm(self._board, take_next_guesses))
        penalty.set_in(limits.GUESS_US)


def _who_must_update(version: int) -> Bye:
    who = "The host" if version > limits.VERSION else "You"
    text = (
        f"The host speaks version {limits.VERSION} of the protocol and you speak {version}. "
        f"{who} must update snapnet."
    )
    return Bye("version", text, limits.VERSION)
