"""One running snapnet at a party table: always a player, and the host when it has to be."""

from collections.abc import Sequence

from attrs import evolve, frozen

from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.game.text import safe_name
from snapnet.roles.door import Door
from snapnet.roles.party import Party
from snapnet.roles.player import Player
from snapnet.roles.probe import explain
from snapnet.roles.search import FirstContact, Lookout, Search
from snapnet.roles.status import status_of
from snapnet.roles.switchboard import Advertise, Browse, Ending, Link, Stop, Switchboard
from snapnet.roles.view import Action, Command, Listening, Notice, Quit
from snapnet.roles.whereabouts import Whereabouts
from snapnet.wire.messages import Hello, Join, Leave, Refusal, Room, Status
from snapnet.wire.proofs import password_key, password_proof, seat_key, seat_token
from snapnet.wire.records import Address, Addresses

_IN_PROCESS = Address("127.0.0.1")  # in practice, where the driver joins the two ends in memory


@frozen
class Identity:
    name: str
    secret: bytes  # whoever has this has the seat
    password: str | None = None
    plays: bool = True


class Laptop:
    def __init__(self, board: Switchboard, identity: Identity) -> None:
        self._board = board
        self._identity = identity
        self._table: bytes | None = None
        self._whereabouts = Whereabouts(board)
        self._host_address: Address | None = None
        self._epoch = 0  # the highest seen, which after a split may not be the latest
        self._lost_us = board.now_us
        self._search: FirstContact | Search | None = None
        self._last_search: Search | None = None
        self._lookout: Lookout | None = None
        self._browsing: bytes | None = None
        self.door = Door(board, self._describe)
        self.player = Player(board, self._on_room, self._on_lost)
        self.party: Party | None = None

    # What a driver calls

    def open_table(
        self, settings: Settings, deck: Deck, *, advertised: bool, start_with: int | None
    ) -> None:
        """Host a new table. It is for practice unless the driver has reported `listening`."""
        table = self._board.rng.randbytes(16)
        self._learn_table(table, has_password=self._identity.password is not None)
        title = safe_name(self._identity.name)
        room = Room(table, title, settings, deck.name, advertised=advertised, start_with=start_with)
        self._begin_hosting(Party(self._board, room, deck, self._key))

    def join(self, addresses: Sequence[Address]) -> None:
        self._search = FirstContact(self._board, addresses, self._sit)

    def listening(self, doorstep: Address, addresses: Addresses) -> None:
        """This laptop now takes connections, or its addresses have changed."""
        self._whereabouts.doorstep, self._whereabouts.addresses = doorstep, addresses
        if self.party:
            self.party.moved_to(addresses)
            self.player.tell(Listening(doorstep.port, addresses))
        else:
            self._stand_by()

    def discovered(self, addresses: Sequence[Address]) -> None:
        """mDNS says that the table may be at these addresses."""
        for seeker in (self._search, self._lookout):
            if isinstance(seeker, Search | Lookout):
                seeker.suggest(addresses)

    def act(self, action: Action, at_us: int) -> None:
        if isinstance(action, Quit):
            self.player.send(Leave())
            self._board.emit(Stop("quit"))
        elif not isinstance(action, Command):
            self.player.act(action, at_us)
        elif self.party is None:
            self.player.tell(Refusal("host", "Only the host can do that."))
        elif refusal := self.party.command(action):
            self.player.tell(refusal)

    # As a player

    @property
    def _token(self) -> bytes:
        assert self._table
        return seat_token(self._identity.secret, self._table)

    @property
    def _key(self) -> bytes:
        return seat_key(self._token)

    def _learn_table(self, table: bytes, *, has_password: bool) -> None:
        self._table = table
        if has_password and self._identity.password is not None:
            self.door.password_key = password_key(self._identity.password, table)

    def _sit(self, link: Link, status: Status) -> None:
        if status.table != self._table:
            self._learn_table(status.table, has_password=status.password)
        key = self.door.password_key
        if status.password and key is None:
            self._board.emit(Stop("password", "This table has a password. Add --password WORD."))
        else:
            proof = password_proof(key, status.nonce) if key else None
            me = self._identity
            name = safe_name(me.name if me.plays else "Referee")
            self.player.sit(link, Join(name, self._token, proof, me.plays))
            self._host_address = link.address
        self._stop_searching()

    def _stop_searching(self) -> None:
        if self._search:
            self._search.stop()
        self._search = None

    def _on_room(self, room: Room) -> None:
        self._epoch = max(self._epoch, room.epoch)
        present = [member for member in room.members if member.present]
        is_deserted = len(present) == 1 and any(m.addresses for m in room.members if not m.present)
        self._browse(room, wanted=self.party is not None and is_deserted)
        if not (self.party or room.lesson):
            self._stand_by()

    def _stand_by(self) -> None:
        if self.player.link and self.player.view.link == "seated":
            self._whereabouts.stand_by(self.player.link)

    def _browse(self, room: Room, *, wanted: bool) -> None:
        table = room.table if wanted and room.advertised else None
        if table != self._browsing:
            self._browsing = table
            self._board.emit(Browse(table))

    def _on_lost(self, why: Ending) -> None:
        assert self._host_address
        player, room = self.player, self.player.view.room
        if why == "malformed" or (room is None and self.party is None):
            self._board.emit(Stop("unreached", explain(self._host_address, why)))
            return
        if player.view.link == "seated":
            self._lost_us = self._board.now_us
            player.view = evolve(player.view, link="lost")
            player.tell(Notice("lost", "Lost the host. Looking for the table..."))
        if self.party:
            self._join_own_table()
        else:
            self._search_from(self._host_address, why)

    def _search_from(self, address: Address, why: Ending) -> None:
        room = self.player.view.room
        assert room
        self._stop_searching()
        search = Search(
            self._board, room, self._key, self._as_heir, address, why, self._sit, self._take_over
        )
        if self._last_search:
            search.follow(self._last_search)
        self._search = self._last_search = search
        self._browse(room, wanted=True)

    # As a host

    def _begin_hosting(self, party: Party) -> None:
        self.party = self.door.venue = party
        doorstep, addresses = self._whereabouts.doorstep, self._whereabouts.addresses
        party.moved_to(addresses)
        self._lookout = Lookout(self._board, lambda: party.room, self._status, self._step_down)
        self.player.view = evolve(self.player.view, hosting=True, practice=not doorstep)
        if doorstep:
            self.player.tell(Listening(doorstep.port, addresses))
        if party.room.advertised:
            self._board.emit(Advertise(party.room.table, party.room.title))
        self._join_own_table()

    def _join_own_table(self) -> None:
        """Through the door like anyone else: no earlier card, and no shorter path."""
        self._stop_searching()
        self.join([self._whereabouts.doorstep or _IN_PROCESS])

    def _take_over(self) -> None:
        view, deck = self.player.view, self.player.deck
        assert view.room and deck
        party = Party(self._board, evolve(view.room, epoch=self._epoch + 1), deck, self._key)
        party.inherit(view, self.player.beat, self._lost_us)
        self.player.tell(Notice("takeover", "The host has gone. Your laptop is the host now."))
        self._begin_hosting(party)

    def _step_down(self, rival: Address) -> None:
        assert self.party and self._lookout
        party, self.party, self.door.venue = self.party, None, None
        self._lookout.stop()
        self._lookout = None
        party.close()
        self._board.emit(Advertise(party.room.table, None))
        self.player.view = evolve(self.player.view, hosting=False, room=party.room)
        self._host_address = rival
        self.player.stand_up("silent")

    # To whoever asks

    def _describe(self, hello: Hello) -> Status | None:
        if self.party is None and self.player.view.room is None:
            return None
        if self.party and hello.key and not hello.lost and self.party.is_here(hello.key):
            # One of its own players hosts the table, so this host has been asleep and its
            # count of people is out of date. It must not win the table with that.
            return None
        is_other_seeker = hello.lost == self._table and hello.key != self._key
        if isinstance(self._search, Search) and is_other_seeker:
            self._search.probed()
        return self._status()

    def _as_heir(self) -> Status | None:
        room = self.player.view.room
        # A laptop that has lost its every address knows whose Wi-Fi has failed.
        can_host = self._whereabouts.addresses and self.player.deck and room and not room.lesson
        return self._status() if can_host else None

    def _status(self) -> Status:
        return status_of(self._key, self.player, self.party)
