"""Laptops with clocks of their own, joined by something that behaves like TCP."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random

from scripts.simulator.links import LOOPBACK, Path
from scripts.simulator.world import World
from snapnet.net.driver import Node
from snapnet.roles import switchboard as effects
from snapnet.roles.switchboard import Link, Stop, Switchboard
from snapnet.roles.view import Frame
from snapnet.wire.codec import Decoder, encode
from snapnet.wire.limits import DEFAULT_PORT
from snapnet.wire.messages import Message
from snapnet.wire.records import Address

_RETRY_SECONDS = (0.2, 1.0)  # how soon TCP tries again after a loss, back-off included
_LOOPBACK_HOST = "127.0.0.1"


class Machine:
    """A laptop's hardware, which outlives the programs run on it."""

    def __init__(self, network: "Network", path: Path, drift_ppm: int = 0) -> None:
        self.network = network
        self.world = network.world
        self.path = path
        self.host = f"10.0.{len(network.machines) // 250}.{len(network.machines) % 250 + 1}"
        self.side = 0  # machines on different sides cannot reach each other
        self.is_firewalled = False  # it can call out, but nobody can call in
        self.stalled_until_us = 0
        self.is_asleep = False
        self.process: Process | None = None
        self._rate = 1 + drift_ppm / 1e6
        self._offset_us = self.world.rng.randrange(10**12)
        network.machines[self.host] = self

    def clock_us(self) -> int:
        return self._offset_us + int(self.world.now_us * self._rate)

    def when(self, clock_us: int) -> int:
        """The true time at which this machine's clock will have reached `clock_us`."""
        return int((clock_us - self._offset_us) / self._rate) + 2

    def reaches(self, other: "Machine") -> bool:
        return other is self or (self.side == other.side and not self.is_asleep + other.is_asleep)

    def stall(self, seconds: float) -> None:
        self.stalled_until_us = self.world.now_us + round(seconds * 1e6)

    def sleep(self, seconds: float, *, stops_clock: bool = True) -> None:
        def wake() -> None:
            self.is_asleep = False
            self._offset_us -= round(seconds * 1e6) if stops_clock else 0
            if self.process:
                self.process.step()

        if not self.is_asleep:
            self.is_asleep = True
            self.world.after(seconds, wake)


class Network:
    def __init__(self, seed: int) -> None:
        self.world = World(seed)
        self.machines: dict[str, Machine] = {}

    def arrival_us(self, source: Machine, target: Machine) -> int:
        """A message crosses its sender's link and its receiver's."""
        rng, now_us = self.world.rng, self.world.now_us
        if source is target:
            return now_us + LOOPBACK.up.delay_us(rng)
        sent_us = max(now_us, source.stalled_until_us, target.stalled_until_us)
        return sent_us + source.path.up.delay_us(rng) + target.path.down.delay_us(rng)


class Pipe:
    """One direction of a connection. It keeps order, so a stall holds up all that follows."""

    def __init__(self, source: Machine, target: Machine, receive: Callable[[bytes], None]) -> None:
        self._source, self._target = source, target
        self._receive = receive
        self._in_flight: deque[tuple[int, bytes]] = deque()

    def write(self, data: bytes) -> None:
        """Empty `data` is the end of the stream."""
        arrival_us = self._source.network.arrival_us(self._source, self._target)
        self._in_flight.append((arrival_us, data))
        if len(self._in_flight) == 1:
            self._source.world.at(arrival_us, self._arrive)

    def _arrive(self) -> None:
        world = self._source.world
        if not self._source.reaches(self._target):
            world.after(world.rng.uniform(*_RETRY_SECONDS), self._arrive)
            return
        _, data = self._in_flight.popleft()
        if self._in_flight:
            world.at(self._in_flight[0][0], self._arrive)
        self._receive(data)


class Process:
    """One run of snapnet on a machine: the simulator's counterpart of `net.driver.Driver`."""

    node: Node

    def __init__(self, machine: Machine, show: Callable[[Frame], None] = lambda _: None) -> None:
        self.machine = machine
        self.board = Switchboard(Random(machine.world.rng.getrandbits(64)), machine.clock_us())
        self.stop: Stop | None = None
        self.port: int | None = None
        self.outgoing: Callable[[Message], Message] = lambda message: message  # a way to cheat
        self.incoming: Callable[[Link, Message], None] = lambda *_: None  # a way to listen in
        self._show = show
        self._pipes: dict[Link, Pipe] = {}
        self._unsent: dict[Link, list[bytes]] = {}
        self._waiting: list[Callable[[], object]] = []  # for the machine to wake
        self._wake_us: int | None = None
        machine.process = self

    def listen(self, port: int = DEFAULT_PORT) -> None:
        self.port = port
        addresses = (Address(self.machine.host, port),)
        self.step(partial(self.node.listening, Address(_LOOPBACK_HOST, port), addresses))

    def kill(self, stop: Stop | None = None) -> None:
        self.stop = self.stop or stop or Stop("killed")
        self.port = None
        for link in list(self._pipes):
            self._close(link)

    def step(self, *happenings: Callable[[], object]) -> None:
        self._waiting += happenings
        if self.stop or self.machine.is_asleep:
            return
        waiting, self._waiting = self._waiting, []
        self._carry_out(self.board.step(self.machine.clock_us(), *waiting))
        if (deadline_us := self.board.deadline_us) is not None:
            wake_us = self.machine.when(deadline_us)
            if self._wake_us is None or not self.machine.world.now_us < self._wake_us <= wake_us:
                self._wake_us = wake_us
                self.machine.world.at(wake_us, partial(self._wake, wake_us))

    def _wake(self, wake_us: int) -> None:
        if wake_us == self._wake_us:
            self.step()

    def _carry_out(self, batch: list[effects.Effect]) -> None:
        world = self.machine.world
        for effect in batch:
            match effect:
                case effects.Send(link, message):
                    self._unsent.setdefault(link, []).append(encode(self.outgoing(message)))
                case Frame():
                    self._show(effect)
                case effects.Dial(link):
                    self._dial(link)
                case effects.Close(link):
                    self._close(link)
                case effects.Listen():
                    world.after(0, partial(self.listen, world.rng.randrange(30_000, 60_000)))
                case Stop():
                    self.kill(effect)
        for link in [link for link in self._unsent if link in self._pipes]:
            self._flush(link)

    def _flush(self, link: Link) -> None:
        if frames := self._unsent.pop(link, None):
            self._pipes[link].write(b"".join(frames))

    def _close(self, link: Link) -> None:
        if link in self._pipes:
            self._flush(link)
            self._pipes.pop(link).write(b"")
        self._unsent.pop(link, None)

    def _dial(self, link: Link) -> None:
        mine, network = self.machine, self.machine.network
        other = mine if link.address.is_loopback else network.machines.get(link.address.host)
        if other is None or (other.is_firewalled and other is not mine):
            return

        def answer() -> None:
            if mine.reaches(other):
                network.world.at(
                    network.arrival_us(other, mine), partial(self._connect, link, other)
                )

        network.world.at(network.arrival_us(mine, other), answer)

    def _connect(self, link: Link, other: Machine) -> None:
        server = other.process
        if self.stop or not link.is_open or not self.machine.reaches(other):
            return
        if server is None or server.port != link.address.port:
            self.step(partial(link.end, "refused"))
            return

        def accept() -> None:
            host = _LOOPBACK_HOST if other is self.machine else self.machine.host
            theirs = server.node.door.accept(Address(host))
            server._pipes[theirs] = Pipe(other, self.machine, self._reader(link))
            self._pipes[link] = Pipe(self.machine, other, server._reader(theirs))

        server.step(accept)
        self.step()

    def _reader(self, link: Link) -> Callable[[bytes], None]:
        decoder = Decoder(from_host=link.to_host)

        def deliver(data: bytes) -> None:
            for message in decoder.feed(data):
                self.incoming(link, message)
                link.deliver(message)

        return lambda data: self.step(
            partial(deliver, data) if data else partial(link.end, "closed")
        )
