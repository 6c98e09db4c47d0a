"""After losing the host: rejoin whoever hosts the table now, or else elect a successor.

Ann's laptop dies. Bob and Cat each probe every laptop that they know of. Bob's probe reaches Cat,
which proves to her that her own network works and that she can be reached, and hers does the
same for Bob. Their answers say who has the later update. That is Cat, so she takes over, and
Bob's next probe finds her hosting. Had only Bob's Wi-Fi failed, nobody would have probed him,
and he would have gone on looking.
"""

from collections.abc import Callable

from snapnet.party.prober import ROUND_US, Answer, Found, Prober
from snapnet.runtime.effects import Stop
from snapnet.runtime.inputs import Ending
from snapnet.runtime.link import Link, Links
from snapnet.runtime.scheduler import Timer
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Hello, Room, Status
from snapnet.wire.records import Address, Addresses

_ELECTION_US = 800_000  # long enough for every seeker to have heard from every other
_ALONE_US = 1_500_000  # the same, with room for a lost packet, before going on with nobody
_FRESH_US = 1_500_000  # how long an answer or a probe counts
_TEACHER_US = 15 * 60 * 10**6  # time enough to restart a laptop; nobody else can host a class


class Elected:
    """This laptop is to take over."""


class Search(Prober):
    def __init__(
        self,
        links: Links,
        room: Room,
        key: bytes,
        last_host: Address,
        why: Ending,
        candidate: Callable[[], Status | None],
        report: Callable[[Found | Elected | Stop], None],
    ) -> None:
        """`candidate` gives this laptop's status, or None while it is in no state to host."""
        super().__init__(links, Hello(VERSION, room.table_id, key))
        self._room, self._key = room, key
        self._candidate, self._report = candidate, report
        self._began_us = self._next_hurry_us = self._scheduler.now_us
        self._probed_us: int | None = None
        self._answers: dict[bytes | None, tuple[Status, int]] = {}
        self._old_host = {last_host, *room.addresses}
        self._host_is_gone = why == "closed"
        others = [member for member in room.members if member.key != key]
        self._has_other_candidates = any(
            m.present and m.addresses and m.name != room.host for m in others
        )
        self._known = [last_host, *(address for member in others for address in member.addresses)]
        self._election = Timer(self._scheduler, self._elect)
        self._election.set_in(_ELECTION_US)

    def stop(self) -> None:
        super().stop()
        self._election.clear()

    def wait_until(self, at_us: int) -> None:
        self._round.set(at_us)

    def probed(self) -> None:
        self._probed_us = self._scheduler.now_us

    def suggest(self, addresses: Addresses) -> None:
        """News brings the next round forward, but only once a round, or it could feed a storm."""
        if news := [address for address in addresses if address not in self._targets()]:
            self._leads = [*news, *self._leads][: len(self._known) + 8]
            if self._round.is_set and self._scheduler.now_us >= self._next_hurry_us:
                self._next_hurry_us = self._scheduler.now_us + ROUND_US
                self._round.set_in(0)

    def _targets(self) -> list[Address]:
        return [*self._leads, *self._known]

    def _answered(self, link: Link, answer: Answer) -> bool:
        is_old_host = link.address in self._old_host
        if not isinstance(answer, Status):
            if answer == "refused" and is_old_host and not link.address.is_loopback:
                self._host_is_gone = True
        elif answer.table_id != self._room.table_id:
            if self._room.lesson and is_old_host:
                self._report(Stop("ended.earlier"))
        elif answer.standing == "hosting":
            self.stop()
            self._report(Found(link, answer))
            return True
        elif answer.key != self._key:
            self._answers[answer.key] = answer, self._scheduler.now_us
            self.suggest(answer.host)
        return False

    def _elect(self) -> None:
        if (own := self._candidate()) and self._should_take_over(own):
            self._report(Elected())
        elif self._room.lesson and self._scheduler.now_us - self._began_us >= _TEACHER_US:
            self._report(Stop("unreached.lesson"))
        else:
            self._election.set_in(_ELECTION_US // 8)

    def _should_take_over(self, own: Status) -> bool:
        now_us = self._scheduler.now_us
        self._answers = {k: a for k, a in self._answers.items() if now_us - a[1] < _FRESH_US}
        others = [status for status, _ in self._answers.values()]
        if self._probed_us is not None and now_us - self._probed_us < _FRESH_US:
            return all(o.standing == "seeking" and _claim(o) < _claim(own) for o in others)
        is_left_alone = self._host_is_gone and now_us - self._began_us >= _ALONE_US
        return not others and (is_left_alone or not self._has_other_candidates)


def _claim(seeker: Status) -> tuple[int, bytes]:
    return seeker.seq, seeker.key or b""
