"""The engine: dealing, flipping, winning and ending, for every rule set."""

from collections.abc import Sequence
from random import Random

from attrs import evolve, frozen

from snapnet.game.cards import Deck, Pack, draw_pack
from snapnet.game.rules import RULE_SETS
from snapnet.game.ruleset import FalseCall, Match, RuleSet, own_pile
from snapnet.game.settings import Settings
from snapnet.game.table import Hand, Move, Spot, Table, moved, reshuffled

# Piles can fall into step and never match. These are flips in a row with no match showing.
DRY_FLIPS_TO_RESHUFFLE = 104
DRY_FLIPS_TO_END = 208


@frozen
class Game:
    """What stays the same from the deal to the end. Its methods turn one table into the next."""

    settings: Settings
    pack: Pack

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.settings.rules]

    def matches(self, table: Table) -> list[Match]:
        return self.rules.matches(table, self.pack)

    def still_in(self, table: Table) -> tuple[int, ...]:
        """The seats that may call."""
        if self.settings.gentle:
            return tuple(range(len(table.hands)))
        seats = set(table.holders())
        if table.centre and self.matches(table):
            seats.update(table.flippers[:1])  # a last card that makes a match keeps its player in
        return tuple(sorted(seats))

    def may_win(self, match: Match, seat: int) -> bool:
        is_reserved = self.settings.owners_only and match.kind == "snap"
        return not is_reserved or own_pile(seat) in match.piles

    def newest(self, table: Table) -> tuple[int, ...]:
        """The card last flipped, unless its pile has gone."""
        piles = (table.pile(self.rules.flips_onto(seat)) for seat in table.flippers[:1])
        return tuple(pile[-1] for pile in piles if pile)

    def newest_first(self, table: Table) -> tuple[int, ...]:
        """The cards that can be seen, starting with the one last flipped."""
        return tuple(sorted(table.tops(), key=lambda card: card not in self.newest(table)))

    def turn(self, table: Table) -> int | None:
        """The seat that flips next, or None when there will be no more flips."""
        limit = self.settings.flip_limit
        if (limit is not None and table.flips >= limit) or table.dry_flips >= DRY_FLIPS_TO_END:
            return None
        if self.is_decided(table):
            return None
        return next((s for s in table.clockwise_from(table.next_seat) if table.hands[s].size), None)

    def is_decided(self, table: Table) -> bool:
        """Whether nobody is left who could win a card from the leader."""
        if self.settings.gentle:
            return any(hand.size == len(self.pack) for hand in table.hands)
        return len(self.still_in(table)) < 2

    def winners(self, table: Table) -> tuple[int, ...]:
        """Who wins if the game ends here. Pools and the centre count for nobody."""
        most = max(hand.size for hand in table.hands)
        if most == 0:
            return table.last_holders
        return tuple(seat for seat, hand in enumerate(table.hands) if hand.size == most)

    def flip(self, table: Table, rng: Random) -> Table:
        seat = self.turn(table)
        assert seat is not None
        down = Spot("down", seat)
        turn_over = [] if table.pile(down) else [Move(own_pile(seat), down)]
        after = moved(table, [*turn_over, Move(down, self.rules.flips_onto(seat), 1)])
        after = evolve(
            after,
            next_seat=(seat + 1) % len(table.hands),
            flips=table.flips + 1,
            dry_flips=0 if self.matches(after) else table.dry_flips + 1,
            flippers=(seat, *(other for other in table.flippers if other != seat))[:2],
        )
        return reshuffled(after, rng) if after.dry_flips == DRY_FLIPS_TO_RESHUFFLE else after

    def win(self, table: Table, seat: int, matches: Sequence[Match]) -> Table:
        piles = [pile for match in matches for pile in match.piles]
        return moved(table, [Move(pile, Spot("down", seat)) for pile in piles])

    def tie(self, table: Table, matches: Sequence[Match]) -> Table:
        """Tied calls of Snap make one new pool. Tied calls for a pool leave it where it is."""
        piles = [pile for match in matches if match.kind == "snap" for pile in match.piles]
        return moved(table, [Move(pile, table.new_pool()) for pile in piles])

    def penalise(self, table: Table, seat: int, seen: Table) -> Table:
        """Charge `seat` for a false call on the table `seen`."""
        still_in = self.still_in(table)
        others = tuple(other for other in table.clockwise_from(seat)[1:] if other in still_in)
        moves = self.rules.penalty(FalseCall(seat, table, seen, others))
        if self.settings.gentle:
            moves = [move._replace(cards=1) for move in moves[:1]]
        return moved(table, moves)


def deal(
    settings: Settings, deck: Deck, seats: int, game_number: int, rng: Random
) -> tuple[Game, Table]:
    """A new game. Seat 0 plays first in game 0, and the dealer moves on with each game."""
    pack = draw_pack(deck, game_number, rng)
    second_from = RULE_SETS[settings.rules].second_pack_from_seats
    if second_from is not None and seats >= second_from:
        pack *= 2
    cards = rng.sample(range(len(pack)), len(pack))
    left_of_dealer = game_number % seats
    hands = (Hand(tuple(cards[(seat - left_of_dealer) % seats :: seats])) for seat in range(seats))
    table = Table(
        tuple(hands),
        next_seat=left_of_dealer,
        last_holders=tuple(range(seats)),
        unseen=tuple(range(len(pack))),
    )
    return Game(settings, pack), table
