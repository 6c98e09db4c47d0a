"""Putting each call, and each match that went by, down to a pupil and to a pair."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from attrs import evolve

from snapnet.classroom.record import Marks, PairRecord
from snapnet.classroom.register import Pupil
from snapnet.game.cards import Deck
from snapnet.game.table import Table
from snapnet.roles.history import Chance
from snapnet.roles.stage import Stage
from snapnet.wire.records import Tally

_LAST_CALL_US = 3_000_000  # a call for a match that has gone arrives by then, or its link is dead


class Pairs:
    """The whole class's marks, group by group of the deck."""

    def __init__(self, deck: Deck, earlier: Iterable[PairRecord]) -> None:
        self._faces = {
            group.rank: (group.rank,) if deck.whole else group.faces for group in deck.groups
        }
        self._pairs = {pair.rank: pair for pair in earlier}

    def records(self) -> tuple[PairRecord, ...]:
        return tuple(self._pairs.values())

    def add(self, rank: str, marks: Marks, beside: Iterable[str] = ()) -> None:
        pair = self._pairs.get(rank) or PairRecord(rank, self._faces[rank])
        times = Counter(dict(pair.beside)) + Counter(beside)
        self._pairs[rank] = evolve(pair, marks=pair.marks + marks, beside=tuple(times.items()))


class Marker:
    """Follows one game. It goes by seat, so that a change of name loses nothing."""

    def __init__(self, stage: Stage, pupils: Sequence[Pupil], pairs: Pairs) -> None:
        """`pupils` are in the order of their seats, and a bot's comes after theirs."""
        self._stage = stage
        self._pairs = pairs
        self.pupils = pupils
        self._tallies = stage.deal.tallies
        self._chances_seen = self._mistakes_seen = 0
        self._unmarked: list[Chance] = []

    def catch_up(self) -> bool:
        """Returns whether there has been a verdict since the last time."""
        stage = self._stage
        for seen in stage.mistakes[self._mistakes_seen :]:
            self._mark_mistake(seen)
        self._unmarked += stage.chances[self._chances_seen :]
        self._chances_seen, self._mistakes_seen = len(stage.chances), len(stage.mistakes)
        ripe_us = stage.board.now_us - _LAST_CALL_US
        self._mark([c for c in self._unmarked if c.gone_us is not None and c.gone_us < ripe_us])

        before, self._tallies = self._tallies, stage.deal.tallies
        for pupil, old, new in zip(self.pupils, before, self._tallies, strict=False):
            if new != old:
                pupil.marks += _gained(old, new)
        return before != self._tallies

    def close(self, *, was_played_out: bool) -> None:
        """In a game that was cut short, nobody has missed the match that is still showing."""
        self.catch_up()
        self._mark([c for c in self._unmarked if was_played_out or c.gone_us is not None])

    def _mark(self, chances: list[Chance]) -> None:
        self._unmarked = [chance for chance in self._unmarked if chance not in chances]
        callers: defaultdict[int | None, set[int]] = defaultdict(set)
        for chance in chances:  # one call is for every match showing, and they go together
            callers[chance.gone_us].update(chance.reactions_us)
        for chance in chances:
            marks = Marks()
            for seat, pupil in enumerate(self.pupils):
                if seat in chance.reactions_us:
                    has_won = seat == chance.winner
                    reaction_ms = chance.reactions_us[seat] // 1000
                    marks += Marks(int(has_won), int(not has_won), reactions_ms=(reaction_ms,))
                elif seat not in callers[chance.gone_us] and _could_call(chance, seat, pupil):
                    marks += Marks(missed=1)
                    pupil.marks += Marks(missed=1)
            self._pairs.add(chance.rank, marks)

    def _mark_mistake(self, seen: Table) -> None:
        """It is the card just flipped that was misread. If that has been won, no pair is blamed."""
        game = self._stage.game
        for card in game.newest(seen):
            rank = game.pack[card].rank
            others = dict.fromkeys(game.pack[top].rank for top in seen.tops())
            self._pairs.add(rank, Marks(false=1), [other for other in others if other != rank])


def _could_call(chance: Chance, seat: int, pupil: Pupil) -> bool:
    """A match that a pause or somebody's penalty took away is nobody's miss."""
    ran_its_course = chance.is_settled or chance.was_covered or chance.gone_us is None
    was_here = pupil.was_here(chance.at_us, chance.gone_us or chance.at_us)
    return ran_its_course and seat in chance.open_to and was_here


def _gained(old: Tally, new: Tally) -> Marks:
    won, second = new.won - old.won, new.second - old.second
    reactions_us = new.reactions_us[len(new.reactions_us) - won - second :]
    return Marks(won, second, new.false - old.false, 0, tuple(us // 1000 for us in reactions_us))
