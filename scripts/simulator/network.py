"""Laptops with clocks of their own, joined by something that behaves like TCP."""

import itertools
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Any

from attrs import define

from scripts.simulator.links import LOOPBACK, Path
from scripts.simulator.world import World
from snapnet.net.outgoing import for_the_wire
from snapnet.runtime import effects
from snapnet.runtime.effects import Stop
from snapnet.runtime.inputs import Accepted, Acted, Discovered, Input, Listening, Received
from snapnet.runtime.node import Node
from snapnet.wire.address import Address, Addresses
from snapnet.wire.codec import Decoder, encode
from snapnet.wire.limits import DEFAULT_PORT
from snapnet.wire.messages import Message, Ping, Pong

_TIMEOUT_US = 215_000  # after which Linux sends a lost packet again, and then twice that
_REORDERING_US = 2_000  # Linux allows this for a missing packet to turn up
_RETRY_SECONDS = (0.2, 1.0)  # how soon TCP tries again once a cut is mended, back-off included
_LOOPBACK_HOST = "127.0.0.1"
_SCAN_SECONDS = 1.5  # of mDNS
_SIMPLEST = (Ping, Pong)  # and most messages, so they are spared the codec
DOCKER_HOST = "172.17.0.1"


class Machine:
    """A laptop's hardware, which outlives the programs run on it."""

    def __init__(self, network: "Network", path: Path, drift_ppm: int = 0) -> None:
        self.network = network
        self.world = network.world
        self.path = path
        self.host = f"10.0.{len(network.machines) // 250}.{len(network.machines) % 250 + 1}"
        self.side = 0  # machines on different sides cannot reach each other
        self.is_firewalled = False  # it can call out, but nobody can call in
        self.has_docker = False  # and so an address that every other laptop with Docker has too
        self.stalled_until_us = 0
        self.uplink_stalled_until_us = 0
        self.is_asleep = False
        self.process: Process | None = None  # the latest to start
        self.processes: list[Process] = []  # a shared page is one for each of its players
        self._rate = 1 + drift_ppm / 1e6
        self._offset_us = self.world.rng.randrange(10**12)
        network.machines[self.host] = self

    def clock_us(self) -> int:
        return self._offset_us + int(self.world.now_us * self._rate)

    def when(self, clock_us: int) -> int:
        """The true time at which this machine's clock will have reached `clock_us`."""
        return int((clock_us - self._offset_us) / self._rate) + 2

    def reaches(self, other: "Machine") -> bool:
        if other is self:
            return True
        return self.side == other.side and not self.is_asleep and not other.is_asleep

    def lose_traffic(self, seconds: float) -> None:
        """Nothing gets in or out for this long, though its programs keep running."""
        own_side = self.side = self.world.rng.randrange(1, 10**9)

        def mend() -> None:
            if self.side == own_side:
                self.side = 0

        self.world.after(seconds, mend)

    def move_to(self, host: str) -> None:
        """A new address, as when the router hands one out. Its old links go silent."""
        del self.network.machines[self.host]
        self.host, self.network.machines[host] = host, self
        if self.process and self.process.port:
            self.process.forget_links()
            self.process.listen(self.process.port)

    def stall(self, seconds: float) -> None:
        self.stalled_until_us = self.world.now_us + round(seconds * 1e6)

    def stall_uplink(self, seconds: float) -> None:
        """Hold up what this machine sends, while it goes on receiving."""
        self.uplink_stalled_until_us = self.world.now_us + round(seconds * 1e6)

    def sleep(self, seconds: float, *, stops_clock: bool = True) -> None:
        def wake() -> None:
            self.is_asleep = False
            if stops_clock:
                self._offset_us -= round(seconds * 1e6)
            for process in self.processes:
                process.step()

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
        stalled_until_us = max(source.stalled_until_us, target.stalled_until_us)
        sent_us = max(now_us, stalled_until_us, source.uplink_stalled_until_us)
        return sent_us + source.path.up.delay_us(rng) + target.path.down.delay_us(rng)

    def loses(self, source: Machine, target: Machine) -> bool:
        share = 0 if source is target else source.path.up.loss_share + target.path.down.loss_share
        return self.world.rng.random() < share


@define(eq=False)
class _Packet:
    data: list[Message]
    tries: int = 0
    arrival_us: int | None = None  # None while it is lost


class Pipe:
    """One direction of a connection. It keeps order, so a lost packet holds up all that follows.

    The sender learns of a loss when a later packet is acknowledged, or else from a timer. So the
    stall is short if something follows closely. `scripts/bench.py loss` compares this with Linux.
    """

    def __init__(
        self, source: Machine, target: Machine, receive: Callable[[list[Message]], None]
    ) -> None:
        self._source, self._target = source, target
        self._network, self._world = source.network, source.world
        self._sender = source.process
        self._receive = receive
        self._in_flight: deque[_Packet] = deque()
        self._lost: list[_Packet] = []

    def write(self, data: list[Message]) -> None:
        """An empty list is the end of the stream."""
        self._in_flight.append(packet := _Packet(data))
        self._send(packet)

    def _send(self, packet: _Packet) -> None:
        network, source, target = self._network, self._source, self._target
        arrival_us = network.arrival_us(source, target)
        packet.tries += 1
        if network.loses(source, target):
            self._lost.append(packet)
            self._resend_at(self._world.now_us + _TIMEOUT_US * 2 ** (packet.tries - 1), packet)
            return
        packet.arrival_us = arrival_us
        if packet is self._in_flight[0]:
            self._world.at(arrival_us, self._arrive)
        if self._lost and not network.loses(target, source):
            back_us = network.arrival_us(target, source) - self._world.now_us
            for earlier in self._lost:
                self._resend_at(arrival_us + back_us + _REORDERING_US, earlier)

    def _resend_at(self, at_us: int, packet: _Packet) -> None:
        def resend(tries: int) -> None:
            if packet.tries == tries:
                self._lost.remove(packet)
                self._send(packet)

        self._world.at(at_us, partial(resend, packet.tries))

    def _arrive(self) -> None:
        world = self._world
        if self._sender and not self._sender.has_power:
            return
        if not self._source.reaches(self._target):
            world.after(world.rng.uniform(*_RETRY_SECONDS), self._arrive)
            return
        packet = self._in_flight.popleft()
        if self._in_flight and (next_us := self._in_flight[0].arrival_us) is not None:
            world.at(next_us, self._arrive)
        self._receive(packet.data)


@lru_cache(maxsize=2048)
def _through_the_codec(message: Message, from_host: bool) -> Message:
    [read] = Decoder(from_host=from_host).feed(encode(message))
    return read


class Process:
    """One run of snapnet on a machine: the simulator's counterpart of `net.driver.Driver`."""

    def __init__(
        self,
        machine: Machine,
        make_node: Callable[[Random, int], Node[Any]],
        on_output: Callable[[Any], None],
    ) -> None:
        self.machine = machine
        self.node = make_node(Random(machine.world.rng.getrandbits(64)), machine.clock_us())
        self.stop: Stop | None = None
        self.has_power = True
        self.port: int | None = None
        self.outgoing: Callable[[Message], Message] = lambda message: (
            message
        )  # replace it to alter or log
        self.incoming: Callable[[int, Message], None] = lambda *_: None  # replace it to log
        self.link_numbers = itertools.count(-1, -1)
        self.advertised: bytes | None = None
        self._browsing: bytes | None = None
        self._addresses: Addresses = ()
        self._on_output = on_output
        machine.world.after(_SCAN_SECONDS, self._scan)
        self._pipes: dict[int, Pipe] = {}
        self._unsent: dict[int, list[Message]] = {}
        self._waiting: list[Input[Any]] = []  # for the machine to wake
        self._wake_us = -1  # the true time of the next step that is planned, or of the last
        machine.process = self
        machine.processes.append(self)

    def listen(self, port: int = DEFAULT_PORT) -> None:
        self.port = port
        hosts = [self.machine.host]
        if self.machine.has_docker:
            hosts.append(DOCKER_HOST)
        addresses = self._addresses = tuple(Address(host, port) for host in hosts)
        self.step(Listening(Address(_LOOPBACK_HOST, port), addresses))

    def act(self, action: object) -> None:
        self.step(Acted(action, self.machine.clock_us()))

    def forget_links(self) -> None:
        for link in list(self._pipes):
            self._pipes.pop(link)
            self.step(Received(link, "unreachable"))

    def kill(self, stop: Stop | None = None) -> None:
        self.stop = self.stop or stop or Stop("killed")
        self.port = None
        for link in list(self._pipes):
            self._close(link)

    def lose_power(self) -> None:
        """Stop with no word to anybody. What was still on its way is lost too."""
        self.has_power = False
        self.kill()

    def step(self, *inputs: Input[Any]) -> None:
        self._waiting += inputs
        if self.stop or self.machine.is_asleep:
            return
        waiting, self._waiting = self._waiting, []
        self._carry_out(self.node.step(self.machine.clock_us(), *waiting))
        if (deadline_us := self.node.scheduler.deadline_us) is not None:
            wake_us = self.machine.when(deadline_us)
            has_passed = self._wake_us <= self.machine.world.now_us
            if has_passed or wake_us < self._wake_us:
                self._wake_us = wake_us
                self.machine.world.at(wake_us, partial(self._wake, wake_us))

    def _wake(self, wake_us: int) -> None:
        if wake_us == self._wake_us:
            self.step()

    def _carry_out(self, batch: list[effects.Effect]) -> None:
        world = self.machine.world
        for effect in batch:
            match effect:
                case effects.Send(link, outgoing):
                    message = self.outgoing(for_the_wire(outgoing))
                    if not isinstance(message, _SIMPLEST):
                        message = _through_the_codec(message, link < 0)
                    self._unsent.setdefault(link, []).append(message)
                case effects.Output():
                    self._on_output(effect)
                case effects.Dial():
                    self._dial(effect)
                case effects.Close(link):
                    self._close(link)
                case effects.Listen():
                    world.after(0, partial(self.listen, world.rng.randrange(30_000, 60_000)))
                case effects.Advertise(table_id, title):
                    self.advertised = table_id if title else None
                case effects.Browse(table_id):
                    self._browsing = table_id
                case Stop():
                    self.kill(effect)
        for link in tuple(self._unsent):
            if link in self._pipes:
                self._flush(link)

    def _scan(self) -> None:
        if self.stop:
            return
        self.machine.world.after(_SCAN_SECONDS, self._scan)
        if not self._browsing:
            return
        for machine in self.machine.network.machines.values():
            other = machine.process
            if other is None or other is self or not self.machine.reaches(machine):
                continue
            if other.port and other.advertised == self._browsing:
                self.step(Discovered(other._addresses))

    def _flush(self, link: int) -> None:
        if messages := self._unsent.pop(link, None):
            self._pipes[link].write(messages)

    def _close(self, link: int) -> None:
        if link in self._pipes:
            self._flush(link)
            self._pipes.pop(link).write([])
        self._unsent.pop(link, None)

    def _dial(self, dial: effects.Dial) -> None:
        mine, network = self.machine, self.machine.network
        is_own = dial.address.is_loopback or (mine.has_docker and dial.address.host == DOCKER_HOST)
        other = mine if is_own else network.machines.get(dial.address.host)
        if other is None or (other.is_firewalled and other is not mine):
            return

        def answer() -> None:
            if mine.reaches(other):
                connect = partial(self._connect, dial, other)
                network.world.at(network.arrival_us(other, mine), connect)

        network.world.at(network.arrival_us(mine, other), answer)

    def _connect(self, dial: effects.Dial, other: Machine) -> None:
        server, link = other.process, dial.link
        if self.stop or link not in self.node.links.open or not self.machine.reaches(other):
            return
        if server and not server.has_power:
            return
        if server is None or server.port != dial.address.port:
            self.step(Received(link, "refused"))
            return
        theirs = next(server.link_numbers)
        server._pipes[theirs] = Pipe(other, self.machine, partial(self._receive, link))
        self._pipes[link] = Pipe(self.machine, other, partial(server._receive, theirs))
        host = _LOOPBACK_HOST if other is self.machine else self.machine.host
        server.step(Accepted(theirs, Address(host)))
        self.step()

    def _receive(self, link: int, messages: list[Message]) -> None:
        for message in messages:
            self.incoming(link, message)
        if messages:
            self.step(*[Received(link, message) for message in messages])
        else:
            self.step(Received(link, "closed"))
