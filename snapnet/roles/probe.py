"""Asking laptops, over and over, what table they have."""

from collections.abc import Callable, Iterable

from snapnet.roles.switchboard import Alarm, Ending, Link, Switchboard
from snapnet.wire.messages import Bye, Hello, Message, Status
from snapnet.wire.records import Address

Answer = Status | Bye | Ending

# A fresh attempt finds a mended network at once, where TCP's own retries would back off.
ROUND_US = 300_000
_ATTEMPT_US = 2_000_000
_MAX_TARGETS = 32


class Prober:
    """`answered` may keep a link that brought a `Status`, by giving it another handler."""

    def __init__(
        self,
        board: Switchboard,
        hello: Hello,
        targets: Callable[[], Iterable[Address]],
        answered: Callable[[Link, Answer], None],
    ) -> None:
        self._board = board
        self._hello = hello
        self._targets = targets
        self._answered = answered
        self._links: list[Link] = []
        self._next_hurry_us = board.now_us
        self._alarm = Alarm(board, self._probe)
        self._alarm.set_in(0)

    def stop(self) -> None:
        self._alarm.clear()
        for link in self._links:
            if link.handler is self:
                link.close()

    def wait_until(self, at_us: int) -> None:
        self._alarm.set(at_us)

    def hurry(self) -> None:
        """Once a round at most, or answers that keep naming new addresses would feed a storm."""
        if self._alarm.ticket is not None and self._board.now_us >= self._next_hurry_us:
            self._next_hurry_us = self._board.now_us + ROUND_US
            self._alarm.set_in(0)

    def received(self, link: Link, message: Message) -> None:
        self._answered(link, message if isinstance(message, Status | Bye) else "malformed")
        if link.handler is self:
            link.close()

    def ended(self, link: Link, why: Ending) -> None:
        self._answered(link, why)

    def _probe(self) -> None:
        self._links = [link for link in self._links if link.is_open and link.handler is self]
        stale = [link for link in self._links if self._board.now_us > link.heard_us + _ATTEMPT_US]
        for address in list(dict.fromkeys(self._targets()))[:_MAX_TARGETS]:
            link = self._board.dial(address, self)
            link.send(self._hello)
            self._links.append(link)
        self._alarm.set_in(ROUND_US)
        for link in stale:
            link.end("silent")


def explain(address: Address, why: Ending) -> str:
    """Why nothing could be joined at `address`, and what to do about it."""
    return {
        "refused": f"The laptop at {address} answers, but no table is there. "
        "Is the host still running snapnet, and does its screen show this address?",
        "closed": f"The laptop at {address} hung up. Check the address on the host's screen.",
        "unreachable": f"There is no way to {address} from here. "
        "Are both laptops on the same network?",
        "silent": f"Nothing answers at {address}. Is the host's firewall letting snapnet in?",
        "malformed": f"What answers at {address} is not a working snapnet table. "
        "Check the address on the host's screen.",
    }[why]
