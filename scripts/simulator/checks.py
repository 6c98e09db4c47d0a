"""What must hold in every game, judged from the screens alone."""

from collections.abc import Sequence

from scripts.simulator.people import Person, true_calls
from snapnet.client.view import Frame, View
from snapnet.game.position import is_whole_copy
from snapnet.wire.messages import Call, Message, Update, Verdict


class Broken(Exception):
    """A simulated game went wrong."""


def require(holds: object, what: str) -> None:
    if not holds:
        raise Broken(what)


def _updates(person: Person) -> list[tuple[Frame, Update]]:
    frames = (sight.frame for sight in person.sights)
    return [(frame, frame.event) for frame in frames if isinstance(frame.event, Update)]


def cards_are_conserved(people: Sequence[Person]) -> None:
    for person in people:
        for frame, update in _updates(person):
            whole = frame.view.deal and is_whole_copy(update.position, len(frame.view.deal.pack))
            require(whole, f"{person.name} was shown a position that is not the whole pack")


def screens_agree(people: Sequence[Person]) -> None:
    """Under any one host, an update is the same position for everybody."""
    tables: dict[object, object] = {}
    for person in people:
        for frame, update in _updates(person):
            assert frame.view.room
            key = frame.view.room.host, update.epoch, update.seq
            require(
                tables.setdefault(key, update.position) == update.position,
                f"screens differ at {key}",
            )


def one_agreed_result(people: Sequence[Person]) -> None:
    ends = {(p.view.over, p.view.update and p.view.update.position) for p in people}
    require(all(person.view.over for person in people), "the game hung")
    require(len(ends) == 1, "the game ended in different ways")


def no_verdict_is_reversed(people: Sequence[Person]) -> None:
    """Won cards go face down to the winner, and no later verdict goes back before that position."""
    for person in people:
        floor, epoch = 0, None
        for frame, update in _updates(person):
            assert frame.view.deal
            if update.cause in ("deal", "resume") or update.epoch != epoch:
                floor, epoch = 0, update.epoch
            require(update.position.flips >= floor, "a flip from before a verdict was taken back")
            if update.verdict and update.verdict.result == "won":
                floor = update.position.flips
                names = [seat.name for seat in frame.view.deal.seats]
                hand = update.position.hands[names.index(update.verdict.players[0])]
                has_paid_since = frame.view.deal.tallies[
                    names.index(update.verdict.players[0])
                ].false
                has_cards = set(update.verdict.cards) & set(hand.down)
                require(has_cards or has_paid_since, "a winner did not get the match")


class CallLog:
    """Notes for each call that one person sends whether it was right on their own screen."""

    def __init__(self, person: Person) -> None:
        self._person = person
        self._wrong_calls = 0
        self.watch()

    def watch(self) -> None:
        """Call again after each launch."""
        self._person.process.outgoing = self._note

    def _note(self, message: Message) -> Message:
        if isinstance(message, Call):
            self._wrong_calls += message.kind not in true_calls(self._screen_before_press())
        return message

    def _screen_before_press(self) -> View:
        """As it stood 100 ms ago, give or take a drifting clock: no hand is quicker."""
        sights = [s for s in self._person.sights if isinstance(s.frame.event, Update)]
        early_us = self._person.world.now_us - 100_000
        return next((s for s in reversed(sights) if s.true_us <= early_us), sights[0]).frame.view

    def nobody_is_punished_for_a_true_call(self) -> None:
        me = self._person.view.me
        punished = sum(
            v.result == "false" and v.players == (me,) for v in self._person.saw(Verdict)
        )
        require(punished <= self._wrong_calls, f"{me} was punished for a true call")
