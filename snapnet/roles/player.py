"""A player's end of the link: messages become frames, and key presses become messages."""

from collections.abc import Callable

from attrs import evolve

from snapnet.game.cards import Deck
from snapnet.game.table import Table, is_whole_copy
from snapnet.roles.stopwatch import Stopwatch
from snapnet.roles.switchboard import Alarm, Ending, Link, Stop, Switchboard
from snapnet.roles.tally import tallied
from snapnet.roles.view import Event, Frame, PressCall, PressFlip, Shown, View
from snapnet.timing.sync import MAX_LEAD_US
from snapnet.wire import messages as wire
from snapnet.wire.limits import HANDSHAKE_US, SILENCE_US
from snapnet.wire.messages import Deal, Message, Refusal, Update, Verdict


class Player:
    def __init__(
        self,
        board: Switchboard,
        on_room: Callable[[wire.Room], None],
        on_lost: Callable[[Ending], None],
    ) -> None:
        self._board = board
        self._on_room = on_room
        self._on_lost = on_lost
        self._stopwatch = Stopwatch(board, self.send)
        self._watchdog = Alarm(board, self._check_for_silence)
        self._offset_us: int | None = None
        self._next_deal: Deal | None = None  # joins the view together with its first table
        self._flipped_on: Update | None = None
        self._last_end: tuple[wire.Over, Table] | None = None
        self.link: Link | None = None
        self.view = View()
        self.deck: Deck | None = None
        self.beat = 0

    def sit(self, link: Link, join: wire.Join) -> None:
        link.handler = self
        link.send(join)
        self.link, self._offset_us = link, None
        self._watchdog.set_in(SILENCE_US)

    def send(self, message: Message) -> None:
        if self.link:
            self.link.send(message)

    def tell(self, event: Event, at_us: int | None = None) -> None:
        self._board.emit(Frame(self.view, event, self._board.now_us if at_us is None else at_us))

    def act(self, action: Shown | PressFlip | PressCall, at_us: int) -> None:
        if isinstance(action, Shown):
            self._stopwatch.shown(action.seq, at_us)
        elif refusal := self._reason_not_to_play():
            self.tell(refusal)
        elif isinstance(action, PressFlip):
            self._flip(at_us)
        elif call := self._stopwatch.call(action.kind, at_us):
            self.send(call)

    def received(self, link: Link, message: Message) -> None:
        if not self._makes_sense(message):
            link.end("malformed")
            return
        match message:
            case wire.Ping():
                self._offset_us, self.beat = message.offset_us, message.beat
                link.send(wire.Pong(message.sent_us, self._board.now_us))
            case wire.Ask():
                self._stopwatch.asked(message)
            case Update():
                self._schedule(message)
            case Verdict():
                self._take_verdict(message)
            case Deal():
                self._next_deal = message
            case wire.DeckCopy():
                self.deck = message.deck
            case wire.Room():
                self._enter(message)
            case wire.Lobby():
                self._stopwatch.reset()
                self.view = evolve(
                    self.view, deal=None, update=None, verdict=None, over=None, ends_at_us=None
                )
            case wire.Welcome():
                self._stopwatch.reset()
                self.view = evolve(self.view, me=message.name, link="seated")
                self.tell(message)
            case wire.Over():
                self._end_game(message)
            case Refusal():
                self.tell(message)
            case wire.Bye():
                link.close()
                self._watchdog.clear()
                self._board.emit(Stop(message.code, message.text))

    def ended(self, link: Link, why: Ending) -> None:
        self.stand_up(why)

    def stand_up(self, why: Ending) -> None:
        if self.link:
            self.link.close()
        self.link = self._next_deal = None
        self._watchdog.clear()
        self._stopwatch.reset()
        self._on_lost(why)

    def _check_for_silence(self) -> None:
        assert self.link
        # A first join may be queued behind somebody's wrong password.
        patience_us = HANDSHAKE_US + SILENCE_US if self.view.link == "joining" else SILENCE_US
        if self._board.now_us >= self.link.heard_us + patience_us:
            self.link.end("silent")
        else:
            self._watchdog.set(
                min(self.link.heard_us + patience_us, self._board.now_us + SILENCE_US)
            )

    def _makes_sense(self, message: Message) -> bool:
        """What the codec cannot check: that a message fits those before it."""
        view = self.view
        if view.link != "seated":
            return isinstance(message, wire.Welcome | wire.Bye)
        match message:
            case Update():
                deal = self._next_deal or view.deal
                return deal is not None and view.room is not None and _fits(message, deal)
            case Verdict():
                return view.deal is not None and _verdict_fits(message, view.deal)
            case wire.Over():
                return view.deal is not None and _are_seated(message.winners, view.deal)
        return not isinstance(message, wire.Status)

    def _enter(self, room: wire.Room) -> None:
        self.view = evolve(self.view, room=room)
        self.tell(room)
        self._on_room(room)

    def _end_game(self, over: wire.Over) -> None:
        """A rejoin brings the last result again, and that is not the end of another game."""
        room, update = self.view.room, self.view.update
        assert room and update
        end = over, update.table
        self.view = evolve(self.view, over=over)
        self.tell(room if end == self._last_end else over)
        self._last_end = end

    def _schedule(self, update: Update) -> None:
        if update.cause == "deal":
            self._last_end = None
        if self._next_deal:
            self._stopwatch.reset()
            view = evolve(self.view, deal=self._next_deal, update=update, verdict=None, over=None)
            self.view, self._next_deal = view, None
        if update.verdict:
            self._take_verdict(update.verdict)
        at_us = now_us = self._board.now_us
        if self._offset_us is not None:  # bounded, since a suspend makes nonsense of the offset
            at_us = min(max(update.reveal_us + self._offset_us, now_us), now_us + MAX_LEAD_US)
        ends_at_us = None if update.left_us is None else at_us + update.left_us
        self.view = evolve(self.view, update=update, ends_at_us=ends_at_us)
        self._stopwatch.scheduled(update, at_us)
        self.tell(update, at_us)

    def _take_verdict(self, verdict: Verdict) -> None:
        assert self.view.deal
        self.view = evolve(self.view, deal=tallied(self.view.deal, verdict), verdict=verdict)
        self.tell(verdict)

    def _reason_not_to_play(self) -> Refusal | None:
        view = self.view
        if view.link != "seated":
            return Refusal("away", "You are not connected to the table yet.")
        if not (view.playing and view.room):
            return Refusal("idle", "No game is being played. The host starts one.")
        if view.room.paused:
            return Refusal("paused", "The game is paused.")
        if view.seat is None:
            return Refusal("watching", "You are watching. You will be dealt in at the next game.")
        return None

    def _flip(self, at_us: int) -> None:
        update = self._stopwatch.due_at(at_us)
        if update is None or update is self._flipped_on:
            return
        assert self.view.deal
        if update.turn is None:
            self.tell(Refusal("turn", "There are no more flips in this game."))
        elif update.turn != self.view.seat:
            self.tell(Refusal("turn", f"It is {self.view.deal.seats[update.turn].name}'s turn."))
        else:
            self._flipped_on = update
            self.send(wire.Flip(update.epoch, update.seq))


def _fits(update: Update, deal: Deal) -> bool:
    seats = len(deal.seats)
    return (
        len(update.table.hands) == seats
        and is_whole_copy(update.table, len(deal.pack))
        and all(seat < seats for seat in (update.turn or 0, *update.out))
        and (update.verdict is None or _verdict_fits(update.verdict, deal))
    )


def _verdict_fits(verdict: Verdict, deal: Deal) -> bool:
    names = (*verdict.players, *(reaction.name for reaction in verdict.reactions))
    return _are_seated(names, deal) and all(card < len(deal.pack) for card in verdict.cards)


def _are_seated(names: tuple[str, ...], deal: Deal) -> bool:
    return set(names) <= {seat.name for seat in deal.seats}
