"""After losing the host: rejoin whoever hosts the table now, or else elect a successor.

Ann's laptop dies. Bob and Cat each probe every laptop that they know of. Bob's probe reaches Cat,
which proves to her that her own network works and that she can be reached, and hers does the
same for Bob. Their answers say who has the later update. That is Cat, so she takes over, and
Bob's next probe finds her hosting. Had only Bob's Wi-Fi failed, nobody would have probed him,
and he would have gone on looking. A successor plays only with most people: see `quorum.py`.
"""

from collections.abc import Callable
from typing import NamedTuple

from snapnet.party.prober import ROUND_US, Answer, Found, Prober
from snapnet.reason import Notice
from snapnet.runtime.effects import Stop
from snapnet.runtime.inputs import Ending
from snapnet.runtime.link import Link, Links
from snapnet.runtime.scheduler import Timer
from snapnet.wire.address import Address, Addresses
from snapnet.wire.limits import TEACHER_US
from snapnet.wire.messages import Hello, Room, Status

_ELECTION_US = 800_000  # long enough for every seeker to have heard from every other
_ALONE_US = 1_500_000  # the same, with room for a lost packet, before going on with nobody
_FRESH_US = 1_500_000  # how long an answer or a probe counts
_MISSING_US = 2_000_000  # a search that is longer than an election is reported
_GIVE_WAY_US = 2_000_000  # the time that a host with an earlier game is given to step down
_SPARE_LEADS = 8  # addresses that are remembered besides one for each known laptop


class Lost(NamedTuple):
    """What a search starts from."""

    room: Room
    host: Address
    why: Ending
    has_last_position: bool  # of a game whose result may have been announced


class _Heard(NamedTuple):
    status: Status
    at_us: int


class Elected:
    """This laptop is to take over."""


class Missing(NamedTuple):
    """The search goes on, and these laptops do not answer."""

    names: tuple[str, ...]


def is_behind(laptop: Status, beat: int) -> bool:
    """Whether it has missed the play up to `beat`. One beat may just have been on its way."""
    return laptop.beat + 1 < beat


class Search(Prober):
    def __init__(
        self,
        links: Links,
        hello: Hello,
        lost: Lost,
        *,
        own: Callable[[], Status],
        can_host: Callable[[], bool],
        report: Callable[[Found | Elected | Missing | Notice | Stop], None],
    ) -> None:
        super().__init__(links, hello)
        room = lost.room
        self._room = room
        self._has_last_position = lost.has_last_position
        self._key = hello.key
        self._own = own
        self._can_host = can_host
        self._report = report
        self._join_any_from_us: int | None = None  # when a host with an earlier game will do
        self._has_met_another_table = False
        self._began_us = self._scheduler.now_us
        self._next_hurry_us = self._scheduler.now_us  # when a lead may next bring a round forward
        self._probed_us: int | None = None
        self._answers: dict[bytes | None, _Heard] = {}  # by key
        self._last_host = lost.host
        self._host_is_gone = lost.why == "closed"
        others = [member for member in room.members if member.key != hello.key]
        self._has_other_candidates = any(
            m.present and m.addresses and m.name != room.host for m in others
        )
        self._known = [lost.host, *(address for member in others for address in member.addresses)]
        self._election = Timer(self._scheduler, self._elect)
        self._election.set_in(_ELECTION_US)

    def stop(self) -> None:
        super().stop()
        self._election.clear()

    def wait_until(self, at_us: int) -> None:
        self._round.set(at_us)

    def probed(self) -> None:
        """Record that another seeker has reached this laptop."""
        self._probed_us = self._scheduler.now_us

    def suggest(self, addresses: Addresses) -> None:
        """Add addresses to try. A new one brings the next round of probes forward, but only once
        a round, or two laptops could hurry each other without end."""
        if news := [address for address in addresses if address not in self._targets()]:
            self._leads = [*news, *self._leads][: len(self._known) + _SPARE_LEADS]
            if self._round.is_set and self._scheduler.now_us >= self._next_hurry_us:
                self._next_hurry_us = self._scheduler.now_us + ROUND_US
                self._round.set_in(0)

    def _targets(self) -> list[Address]:
        return [*self._leads, *self._known]

    def _answered(self, link: Link, answer: Answer) -> bool:
        now_us = self._scheduler.now_us
        # The host's other addresses prove nothing: this laptop may have one too, as with Docker.
        is_last_host = link.address == self._last_host
        if not isinstance(answer, Status):
            if answer == "refused" and is_last_host and not link.address.is_loopback:
                self._host_is_gone = True
        elif answer.table_id != self._room.table_id:
            if is_last_host and self._is_next_lesson(answer):
                self._report(Stop("gone.lesson"))
            elif is_last_host and not self._has_met_another_table:
                self._has_met_another_table = True
                self._report(Notice("lost.another-table", address=link.address))
        elif answer.standing == "hosting" and self._may_join(answer):
            self.stop()
            self._report(Found(link, answer))
            return True
        elif answer.key != self._key:
            self._answers[answer.key] = _Heard(answer, now_us)
            self.suggest(answer.host)
        return False

    def _is_next_lesson(self, other: Status) -> bool:
        """Whether the same teacher has begun another, and so will not resume this one."""
        is_class = self._room.kind == "class" and other.kind == "class"
        return is_class and other.title == self._room.title

    def _may_join(self, host: Status) -> bool:
        """Whether to join this host now.

        One that is held and has missed some play is given time to step down. If it has not by
        then, it is joined, unless that would give a finished game another result.
        """
        now_us = self._scheduler.now_us
        if not (host.held and is_behind(host, self._own().beat)):
            return True
        self._join_any_from_us = self._join_any_from_us or now_us + _GIVE_WAY_US
        return now_us >= self._join_any_from_us and not self._has_last_position

    def _elect(self) -> None:
        now_us = self._scheduler.now_us
        self._answers = {
            key: heard for key, heard in self._answers.items() if now_us - heard.at_us < _FRESH_US
        }
        self._election.set_in(_ELECTION_US // 8)
        if self._room.kind != "party":  # nobody takes over, but the host may be started again
            if now_us >= self._began_us + TEACHER_US:
                key = "unreached.lesson" if self._room.lesson else "unreached.tournament"
                self._report(Stop(key))
        elif self._can_host() and self._should_take_over(self._own()):
            self._report(Elected())
        elif now_us >= self._began_us + _MISSING_US:
            heard = {self._key, *self._answers}
            silent = (m.name for m in self._room.members if m.counted and m.key not in heard)
            host = self._room.host or self._room.title
            self._report(Missing(tuple(sorted(silent)) or (host,)))

    def _should_take_over(self, own: Status) -> bool:
        """Whether it has the best claim of the seekers, or is alone and knows the host is gone."""
        now_us = self._scheduler.now_us
        others = [heard.status for heard in self._answers.values()]
        if self._probed_us is not None and now_us - self._probed_us < _FRESH_US:
            return all(o.standing == "seeking" and _has_better_claim(own, o) for o in others)
        has_waited = now_us - self._began_us >= _ALONE_US or not self._has_other_candidates
        return self._host_is_gone and has_waited and not others


def _has_better_claim(own: Status, other: Status) -> bool:
    """Whether `own` has seen more of the game. The keys settle a tie."""
    return (own.beat, own.seq, own.key or b"") > (other.beat, other.seq, other.key or b"")
