"""Finding the host: at first, after losing it, and when there turn out to be two."""

from collections.abc import Callable, Iterable, Sequence

from snapnet.roles.probe import ROUND_US, Answer, Prober, explain
from snapnet.roles.switchboard import Alarm, Ending, Link, Stop, Switchboard
from snapnet.wire.limits import VERSION
from snapnet.wire.messages import Bye, Hello, Room, Status
from snapnet.wire.records import Address

Found = Callable[[Link, Status], None]

_FIRST_CONTACT_US = 4_000_000
_ELECTION_US = 800_000  # long enough for every seeker to have heard from every other
_ALONE_US = 1_500_000  # the same, with room for a lost packet, before going on with nobody
_FRESH_US = 1_500_000  # how long an answer counts
_TEACHER_US = 15 * 60 * 10**6  # time enough to restart a laptop; nobody else can host a class

_ANOTHER_LESSON = Stop("ended", "That lesson is over. For the next one, run: snapnet join")
_NO_TEACHER = Stop("unreached", "The lesson has not come back. To look again, run: snapnet join")


class FirstContact:
    """Races the addresses given, so that a dead one among them costs nothing."""

    def __init__(self, board: Switchboard, addresses: Sequence[Address], found: Found) -> None:
        self._board = board
        self._found = found
        self._targets: dict[Address, Ending | None] = dict.fromkeys(addresses)
        self._prober = Prober(board, Hello(VERSION), lambda: self._targets, self._answered)
        self._timeout = Alarm(board, self._give_up)
        self._timeout.set_in(_FIRST_CONTACT_US)

    def stop(self) -> None:
        self._prober.stop()
        self._timeout.clear()

    def _answered(self, link: Link, answer: Answer) -> None:
        if isinstance(answer, Bye):
            self.stop()
            self._board.emit(Stop(answer.code, answer.text))
        elif not isinstance(answer, Status):
            self._targets[link.address] = answer
        elif answer.standing == "hosting":
            self._found(link, answer)
        elif news := [address for address in answer.host if address not in self._targets]:
            self._targets.update(dict.fromkeys(news))
        if all(why == "malformed" for why in self._targets.values()):
            self._give_up()

    def _give_up(self) -> None:
        self.stop()
        address, why = next(iter(self._targets.items()))
        self._board.emit(Stop("unreached", explain(address, why or "silent")))


class Search:
    """After a lost link: rejoin whoever hosts the table, or else agree on who takes over.

    A laptop stands only when it has a sign that its own network works, so one player's dead
    Wi-Fi starts no second table. The sign is a probe from another seeker, which also shows that
    this laptop can be reached. Of those that can, the one with the latest table takes over.
    """

    def __init__(
        self,
        board: Switchboard,
        room: Room,
        key: bytes,
        own: Callable[[], Status | None],
        last_host: Address,
        why: Ending,
        found: Found,
        take_over: Callable[[], None],
    ) -> None:
        """`own` is this laptop's status, or None while it is in no state to host."""
        self._board = board
        self._table = room.table
        self._is_lesson = room.lesson is not None
        self._key = key
        self._own = own
        self._found = found
        self._take_over = take_over
        self._began_us = self._first_round_us = board.now_us
        self._probed_us: int | None = None
        self._answers: dict[bytes | None, tuple[Status, int]] = {}
        self._old_host = {last_host, *room.addresses}
        others = [member for member in room.members if member.key != key]
        self._was_only_heir = not any(
            m.present and m.addresses and m.name != room.host for m in others
        )
        self._host_is_gone = why == "closed"
        members = (address for member in others for address in member.addresses)
        self._known = [last_host, *members]
        self._leads: list[Address] = []
        self._prober = Prober(board, Hello(VERSION, room.table, key), self._targets, self._answered)
        self._election = Alarm(board, self._elect)
        self._election.set_in(_ELECTION_US)

    def stop(self) -> None:
        self._prober.stop()
        self._election.clear()

    def follow(self, earlier: "Search") -> None:
        """A host that lets a player in and then hangs up is not dialled in a tight loop."""
        last_round_us = min(earlier._first_round_us, self._began_us)
        self._first_round_us = max(self._began_us, last_round_us + ROUND_US)
        self._prober.wait_until(self._first_round_us)

    def probed(self) -> None:
        self._probed_us = self._board.now_us

    def suggest(self, addresses: Iterable[Address]) -> None:
        if news := [address for address in addresses if address not in self._targets()]:
            self._leads = [*news, *self._leads][: len(self._known) + 8]
            self._prober.hurry()

    def _targets(self) -> list[Address]:
        return [*self._leads, *self._known]

    def _answered(self, link: Link, answer: Answer) -> None:
        if answer == "refused" and link.address in self._old_host and not link.address.is_loopback:
            self._host_is_gone = True
        if not isinstance(answer, Status):
            return
        if answer.table != self._table:
            if self._is_lesson and link.address in self._old_host:
                self._give_up(_ANOTHER_LESSON)
        elif answer.standing == "hosting":
            self._found(link, answer)
        elif answer.key != self._key:
            self._answers[answer.key] = answer, self._board.now_us
            self.suggest(answer.host)

    def _give_up(self, stop: Stop) -> None:
        self.stop()
        self._board.emit(stop)

    def _elect(self) -> None:
        now_us, own = self._board.now_us, self._own()
        self._answers = {k: a for k, a in self._answers.items() if now_us - a[1] < _FRESH_US}
        others = [status for status, _ in self._answers.values()]
        if own is None:
            stands = False
        elif self._probed_us is not None and now_us - self._probed_us < _FRESH_US:
            stands = all(o.standing == "seeking" and _claim(o) < _claim(own) for o in others)
        else:
            is_left_alone = self._host_is_gone and now_us - self._began_us >= _ALONE_US
            stands = not others and (self._was_only_heir or is_left_alone)
        if stands:
            self._take_over()
        elif self._is_lesson and now_us - self._began_us >= _TEACHER_US:
            self._give_up(_NO_TEACHER)
        else:
            self._election.set_in(_ELECTION_US // 8)


class Lookout:
    """A host's watch on the laptops that are away, in case one of them hosts this table too."""

    def __init__(
        self,
        board: Switchboard,
        room: Callable[[], Room],
        own: Callable[[], Status],
        outranked: Callable[[Address], None],
    ) -> None:
        self._room = room
        self._own = own
        self._outranked = outranked
        self._leads: list[Address] = []
        self._prober = Prober(board, Hello(VERSION, key=own().key), self._targets, self._answered)

    def stop(self) -> None:
        self._prober.stop()

    def suggest(self, addresses: Iterable[Address]) -> None:
        self._leads += addresses

    def _targets(self) -> list[Address]:
        leads, self._leads = self._leads, []
        away = (member for member in self._room().members if not member.present)
        return [*leads, *(address for member in away for address in member.addresses)]

    def _answered(self, link: Link, answer: Answer) -> None:
        own = self._own()
        if not isinstance(answer, Status) or answer.table != own.table or answer.key == own.key:
            return
        if answer.standing != "hosting":
            self.suggest(answer.host)
        elif _rank(answer) > _rank(own):
            self._outranked(link.address)


def _claim(seeker: Status) -> tuple[int, bytes]:
    return seeker.seq, seeker.key or b""


def _rank(host: Status) -> tuple[int, int, bytes]:
    """The table with more people stays. Between equals the one that has run longer does: that
    is the first host's if only the network failed, and the successor's if the first host slept."""
    return host.people, host.beat, host.key or b""
