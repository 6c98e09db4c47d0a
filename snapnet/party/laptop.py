"""One player's snapnet: always a player, and the host when it has to be. See `states.py`."""

from random import Random
from typing import TypeVar

from attrs import evolve, field, frozen

from snapnet.client.downloads import Decoded, Downloads
from snapnet.client.moves import Move, PressCall, PressFlip
from snapnet.client.player import Player
from snapnet.game.cards import Deck, with_media
from snapnet.game.names import person_name
from snapnet.game.text import safe_name
from snapnet.party import states
from snapnet.party.actions import Action, JoinTable, OpenTable
from snapnet.party.first_contact import FirstContact
from snapnet.party.hold import HoldNotices
from snapnet.party.host import Host, status_of
from snapnet.party.orders import CarriedOrders
from snapnet.party.party import Party
from snapnet.party.prober import ROUND_US, Found
from snapnet.party.rival_hosts import Outranked, RivalWatch
from snapnet.party.sharers import Companion, Sharer
from snapnet.party.standby import StandbyPort
from snapnet.party.states import Admitted, Event, Hosting, HostLost, Idle, Joining, Seated, Seeking
from snapnet.party.takeover import Elected, Lost, Missing, Search
from snapnet.reason import Notice, Refused
from snapnet.runtime.effects import Advertise, Browse, Stop
from snapnet.runtime.inputs import Advertising, Discovered, Ending, Listening, NetworkChange
from snapnet.runtime.link import Link, News
from snapnet.runtime.node import Node
from snapnet.server.addresses import AddressChoice
from snapnet.server.commands import Interrupt, NextAddress, OpenScreen, PlayOn, Quit
from snapnet.server.handshake import Handshake
from snapnet.server.membership import Person
from snapnet.wire.address import Address
from snapnet.wire.invitation import screen_news
from snapnet.wire.limits import MAX_MEMBERS, VERSION, with_room_to_count
from snapnet.wire.messages import (
    Bye,
    Claim,
    Hello,
    Join,
    Leave,
    Load,
    Piece,
    Practise,
    Room,
    Status,
    Who,
)
from snapnet.wire.proofs import password_key, password_proof, seat_key, seat_token
from snapnet.wire.records import Sharing, Tournament

_IN_PROCESS = Address("127.0.0.1")  # in practice, where the driver joins the two ends in memory

H = TypeVar("H", bound=Host)


@frozen
class Identity:
    name: str
    secret: bytes = field(repr=False)  # whoever has this has the seat
    password: str | None = field(default=None, repr=False)
    plays: bool = True
    listens: bool = False
    decodes: bool = False  # its screen draws pictures, and answers each `Decode`
    device_secret: bytes | None = field(default=None, repr=False)  # the same under every name
    claim: Claim = "stated"
    code: str = field(default="", repr=False)  # for a class's register
    beside: tuple[Companion, ...] = ()  # who share this laptop's screen
    edge: int = 0  # of that screen


class Laptop(Node[Action]):
    def __init__(self, rng: Random, now_us: int, identity: Identity) -> None:
        super().__init__(rng, now_us)
        self._identity = identity
        self._name = safe_name(identity.name if identity.plays else "Referee")
        self._token = b""  # proves this player's seat at the present table
        self._key = b""  # the hash of that, by which the others know the seat
        self._epoch = 0  # the highest seen, which after a split may not be the latest
        self._next_search_us = now_us
        self._browsing: bytes | None = None
        self._standby = StandbyPort(self.scheduler)
        self._addresses = AddressChoice()
        self.handshake = Handshake(self.scheduler, self._describe)
        self.player = Player(self.scheduler)
        self._downloads = Downloads(self.scheduler, self.player.send, decodes=identity.decodes)
        self.player.view = evolve(self.player.view, media=self._downloads.media)
        self._hold = HoldNotices(self.scheduler, self.player, self._may_play_on)
        self._orders = CarriedOrders()
        self.sharers = [
            Sharer(self.links, companion, self.player, self._join_for, self._advance)
            for companion in identity.beside
        ]
        self.state: states.State = Idle()

    def _advance(self, event: Event | OpenTable | JoinTable) -> None:
        """Act on `event`. Every change of state is made here."""
        match self.state, event:
            case Idle(), JoinTable(addresses, table_id):
                contact = FirstContact(self.links, addresses, self._advance, table_id)
                self._enter(Joining((contact,)))
            case Idle(), OpenTable() as choices:
                self._enter(self._hosting(self._new_party(choices)))
            case _, Found(link, status):
                self._ask_to_join(link, status)
            case Joining() | Seeking(), Admitted():
                self._enter(Seated())
            case (Joining(), HostLost(address, why)) | (_, HostLost(address, "malformed" as why)):
                self._advance(Stop(f"unreached.{why}", address=address))
            case Seated() | Seeking(), HostLost(address, why):
                self._enter(self._seeking(self._room, address, why))
            case Seeking(), Elected():
                self._enter(self._hosting(self._inherited_party()))
            case Seeking(), PlayOn() as command:
                hosting = self._hosting(self._inherited_party())
                self._enter(hosting)
                hosting.party.command(command)
            case Seeking(), Missing(names):
                self._hold.update(names)
            case Seeking(), Notice() as news:
                self.player.tell(news)
            case Hosting(party), HostLost():  # its own player's link, as after a sleep
                self._enter(self._hosting(party))
            case Hosting(Party() as party), Outranked(rival):
                self._stop_hosting(party)
                self._enter(self._seeking(party.room, rival, "silent"))
            case _, Stop() as stop:
                self._enter(Idle())
                self.player.disconnect()
                self.scheduler.emit(stop)

    def _enter(self, state: states.State) -> None:
        for prober in self.state.probers:
            prober.stop()
        for sharer in self.sharers:
            sharer.hang_up()
        self.state = state

    # Inputs

    def _on_accepted(self, link: Link) -> None:
        self.handshake.begin(link)

    def _on_link(self, link: Link, news: News) -> None:
        if not link.to_host:
            self.handshake.route(link, news)
        elif sharer := next((each for each in self.sharers if each.has(link)), None):
            sharer.handle(link, news)
            self._bring_sharers()
        elif link is not self.player.link:
            for prober in self.state.probers:
                prober.handle(link, news)
        elif isinstance(news, Bye):
            self._advance(news.reason(Stop))
        elif isinstance(news, Who) and self._identity.claim != "stated":
            self._advance(Stop("who", question=news, edge=self._identity.edge))
        elif isinstance(news, str):
            if news != "malformed":
                self.player.lose_host()
            self._advance(HostLost(link.address, news))
        elif not self.player.receive(news):
            link.end("malformed")
        elif isinstance(news, Load | Piece):
            self._downloads.receive(news)
        elif isinstance(news, Room):
            self._advance(Admitted())
            self._on_room(link, news)

    def _on_action(self, action: Action, at_us: int) -> None:
        if isinstance(action, Move):
            self._mover(action, at_us).act(action, at_us)
        elif isinstance(action, Decoded):
            self._downloads.decoded(action)
        elif isinstance(action, Practise):
            self.player.practise(action)
        elif isinstance(action, OpenTable | JoinTable):
            self._advance(action)
        elif isinstance(action, Notice):
            self.player.tell(action)
        elif isinstance(action, Quit):
            self._quit(action)
        elif isinstance(action, Interrupt):
            self._interrupt()
        elif isinstance(action, PlayOn) and isinstance(self.state, Seeking) and self._may_play_on():
            self._advance(action)
        elif not isinstance(self.state, Hosting):
            self.player.tell(Refused("host"))
        elif isinstance(action, OpenScreen):
            self.player.tell(screen_news(self.player.view.invitation))
        elif isinstance(action, NextAddress):
            if listening := self._addresses.step():
                self._on_listening(listening)
            else:
                self.player.tell(Refused("no-address"))
        elif refusal := self.state.party.command(action):
            self.player.tell(refusal)

    def _mover(self, move: Move, at_us: int) -> Player:
        """Whose key it was. One that flips and is nobody's own is for whoever has the turn."""
        for sharer in self.sharers:
            if isinstance(move, PressCall | PressFlip) and move.edge == sharer.edge:
                return sharer.player
            if move == PressFlip() and sharer.player.has_turn_at(at_us):
                return sharer.player
        return self.player

    def _quit(self, action: Quit) -> None:
        if isinstance(self.state, Hosting):
            self.state.party.say_goodbye()
        for sharer in self.sharers:
            sharer.leave()
        self.player.send(Leave())
        self._advance(Stop("quit.to-menu" if action.to_menu else "quit"))

    def _interrupt(self) -> None:
        """Quit, but leave a tournament that is under way to be resumed."""
        host = self.state.party if isinstance(self.state, Hosting) else None
        if host and host.room.tournament and host.is_playing:
            self._advance(Stop("quit.interrupted"))
        else:
            self._quit(Quit())

    def _on_network(self, change: NetworkChange) -> None:
        if isinstance(change, Advertising):
            self.player.tell(Notice("listed" if change.is_working else "unlisted.party"))
            return
        if isinstance(change, Discovered):
            if isinstance(self.state, Seeking | Hosting):
                self.state.probers[0].suggest(change.addresses)
            return
        self._on_listening(self._addresses.note(change))

    def _on_listening(self, change: Listening) -> None:
        self._standby.listening = change
        if isinstance(self.state, Hosting):
            self.state.party.moved_to(change.addresses)
            self._invite(self.state.party)
        elif isinstance(self.state, Seated) and self.player.link:
            self._standby.offer(self.player.link)

    # As a player

    @property
    def _room(self) -> Room:
        assert self.player.view.room
        return self.player.view.room

    def _learn_table(self, table_id: bytes, *, has_password: bool) -> None:
        token, password = seat_token(self._identity.secret, table_id), self._identity.password
        if token != self._token and has_password and password is not None:
            self.handshake.password_key = password_key(password, table_id)
        self._token, self._key = token, seat_key(token)

    def _ask_to_join(self, link: Link, status: Status) -> None:
        self._learn_table(status.table_id, has_password=status.password)
        if status.password and self.handshake.password_key is None:
            self._advance(Stop("password.needed"))
        else:
            self._downloads.start_again()
            self.player.join(link, self._join_for(status))

    def _join_for(self, status: Status) -> Join:
        key = self.handshake.password_key
        proof = password_proof(key, status.nonce) if key else None
        orders = self._orders.for_host(status.beat, self.player.beat)
        secret = self._identity.device_secret
        device = seat_token(secret, status.class_id or status.table_id) if secret else None
        screen = seat_token(self._identity.secret, b"screen" + status.table_id)[:16]
        return Join(
            self._name,
            self._token,
            proof=proof,
            plays=self._identity.plays,
            locked=orders.locked,
            removed=orders.removed,
            listens=self._identity.listens,
            device=device,
            claim=self._identity.claim,
            code=self._identity.code,
            shares=Sharing(screen, self._identity.edge) if self.sharers else None,
            loads=True,
        )

    def _on_room(self, link: Link, room: Room) -> None:
        """Act on a new room. A host who is missing people looks for the table by mDNS too, in case
        one of them has taken it over."""
        self._hold.update(room.missing)
        self._bring_sharers()
        state = self.state
        self._epoch = max(self._epoch, room.epoch)
        self._browse(room, wanted=isinstance(state, Hosting) and state.party.is_deserted)
        if isinstance(self.state, Seated) and room.kind == "party":
            self._standby.offer(link)

    def _bring_sharers(self) -> None:
        """At first they join in turn, so that they are asked their names, and seated, in order."""
        if self.player.link and isinstance(self.state, Seated | Hosting):
            for sharer in self.sharers:
                sharer.follow(self.player.link.address)
                if sharer.is_new:
                    return

    def _browse(self, room: Room, *, wanted: bool) -> None:
        table_id = room.table_id if wanted and room.advertised else None
        if table_id != self._browsing:
            self._browsing = table_id
            self.scheduler.emit(Browse(table_id))

    def _seeking(self, room: Room, host: Address, why: Ending) -> Seeking:
        update = self.player.view.update
        lost = Lost(room, host, why, has_last_position=update is not None and update.turn is None)
        search = Search(
            self.links,
            self._hello(lost=room.table_id),
            lost,
            own=self._status,
            can_host=self._can_host,
            report=self._advance,
        )
        # A host that lets a player in and then hangs up is not dialled in a tight loop.
        now_us = self.scheduler.now_us
        start_us = min(max(self._next_search_us, now_us), now_us + ROUND_US)
        search.wait_until(start_us)
        self._next_search_us = start_us + ROUND_US
        self._browse(room, wanted=True)
        return Seeking((search,))

    # As a host

    def _party(self, kind: type[H], room: Room, deck: Deck) -> H:
        me = Person(self._name, self._key, self._identity.plays)
        if all(member.key != me.key for member in room.members):
            me.name = person_name(me.name, (member.name for member in room.members))
            room = evolve(room, members=room.members[: MAX_MEMBERS - 1])
        party = kind(self.scheduler, room, deck, me)
        self._downloads.media.update(deck.media)
        party.courier.media = self._downloads.media  # one store, as player and as host
        self.handshake.venue = party
        self._invite(party)
        if room.advertised:
            self.scheduler.emit(Advertise(room.table_id, room.title))
        return party

    def _invite(self, party: Host) -> None:
        """Put the way to join on this laptop's screens."""
        listening = self._standby.listening
        invitation = self.handshake.invitation(listening)
        self.player.begin_hosting(listening, invitation)
        party.show_invitation(listening, invitation)

    def _new_party(self, choices: OpenTable) -> Host:
        progress = choices.progress
        table_id = progress.table_id if progress else self.scheduler.rng.randbytes(16)
        self._learn_table(table_id, has_password=True)
        room = Room(
            table_id,
            person_name(self._identity.name),
            choices.settings,
            choices.deck.name,
            page=choices.has_page,
            advertised=choices.advertised,
            start_with=choices.start_with,
            tournament=Tournament() if choices.is_tournament else None,
        )
        if not choices.is_tournament:
            return self._party(Party, room, choices.deck)
        from snapnet.party.tournament.organiser import Organiser  # which a party need not wait for

        if progress:
            room = progress.restored(room, self._key, host_plays=self._identity.plays)
        organiser = self._party(Organiser, room, choices.deck)
        if progress:
            organiser.resume(progress)
        return organiser

    def _inherited_party(self) -> Party:
        player = self.player
        assert player.deck
        player.tell(Notice("takeover"))
        epoch = with_room_to_count(self._epoch) + 1
        title = player.view.me or self._name
        deck = with_media(player.deck, self._downloads.media)
        party = self._party(Party, evolve(self._room, epoch=epoch, title=title), deck)
        party.inherit(player.view, player.beat, player.lost_us)
        return party

    def _hosting(self, party: Host) -> Hosting:
        listening = self._standby.listening
        party.moved_to(listening.addresses if listening else ())
        local = (listening.local if listening else _IN_PROCESS,)
        rivals = RivalWatch(self.links, self._hello(), party, self._advance)
        return Hosting(party, (rivals, FirstContact(self.links, local, self._advance)))

    def _stop_hosting(self, party: Party) -> None:
        self.handshake.venue = None
        self._orders.take(party.orders.to_pass_on(party.room, party.beat))
        party.close()
        self.scheduler.emit(Advertise(party.room.table_id, None))
        self.player.stop_hosting(party.room)

    # Answering other laptops

    def _hello(self, lost: bytes | None = None) -> Hello:
        listening = self._standby.listening
        return Hello(VERSION, lost, self._key, listening.local.port if listening else None)

    def _describe(self, hello: Hello, host: str) -> Status | None:
        """The answer to a `Hello` from the address `host`, or None to hang up."""
        if hello.port and hello.key != self._key:
            self._on_network(Discovered((Address(host, hello.port),)))
        match self.state:
            case Hosting(party):
                # If a player who seems to be here says that they are hosting, this laptop has been
                # asleep. Its count of people is out of date, and must not win it the table.
                rival = None if hello.lost else party.members.with_key(hello.key or b"")
                return None if rival and rival.peer else party.status()
            case Seeking((search,)) if hello.lost == self._room.table_id and hello.key != self._key:
                search.probed()
            case Idle() | Joining():
                return None
        return self._status()

    def _status(self) -> Status:
        """This laptop's status while it is not the host."""
        link, last = self.player.link, self.player.view.update
        seq = last.seq if last else 0
        status = evolve(status_of(self._room, self._key, "seeking"), seq=seq, beat=self.player.beat)
        return evolve(status, standing="seated", host=(link.address,)) if link else status

    def _may_play_on(self) -> bool:
        has_copy = bool(self._standby.listening and self.player.deck) and not self._room.lesson
        return isinstance(self.state, Hosting) or (isinstance(self.state, Seeking) and has_copy)

    def _can_host(self) -> bool:
        """Whether it may take over unasked. Not with no address, as then its own Wi-Fi failed."""
        listening = self._standby.listening
        return self._may_play_on() and bool(listening and listening.addresses)
