"""The engine: dealing, flipping, winning and ending, for every rule set."""

from collections.abc import Sequence
from random import Random

from attrs import evolve, frozen

from snapnet.game.cards import Deck, Pack, draw_pack, is_playing_card
from snapnet.game.position import (
    Hand,
    Move,
    Position,
    Spot,
    exchanged,
    hidden_cards,
    moved,
    reshuffled,
)
from snapnet.game.rules import RULE_SETS
from snapnet.game.ruleset import FalseCall, Match, RuleSet, own_pile
from snapnet.game.settings import Settings

# Piles can fall into step and never match. These are flips in a row with no match showing.
DRY_FLIPS_TO_RESHUFFLE = 104
DRY_FLIPS_TO_END = 208


@frozen
class Game:
    """What stays the same from the deal to the end. Its methods turn one position into the next."""

    settings: Settings
    pack: Pack

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.settings.rules]

    def matches(self, position: Position) -> list[Match]:
        return self.rules.matches(position, self.pack)

    def still_in(self, position: Position) -> tuple[int, ...]:
        """The seats that may call."""
        if self.settings.gentle:
            return tuple(range(len(position.hands)))
        seats = set(position.holders())
        if position.centre and self.matches(position):
            seats.update(position.flippers[:1])  # a last card that matches keeps its player in
        return tuple(sorted(seats))

    def may_win(self, match: Match, seat: int) -> bool:
        is_reserved = self.settings.owners_only and match.kind == "snap"
        return not is_reserved or own_pile(seat) in match.piles

    def newest(self, position: Position) -> tuple[int, ...]:
        """The card last flipped, unless its pile has gone."""
        piles = (position.pile(self.rules.flips_onto(seat)) for seat in position.flippers[:1])
        return tuple(pile[-1] for pile in piles if pile)

    def newest_first(self, position: Position) -> tuple[int, ...]:
        """The cards that can be seen, starting with the one last flipped."""
        return tuple(sorted(position.tops(), key=lambda card: card not in self.newest(position)))

    def turn(self, position: Position) -> int | None:
        """The seat that flips next, or None when there will be no more flips."""
        limit, hands = self.settings.flip_limit, position.hands
        is_at_limit = limit is not None and position.flips >= limit
        if is_at_limit or position.dry_flips >= DRY_FLIPS_TO_END or self.is_decided(position):
            return None
        return next((s for s in position.clockwise_from(position.next_seat) if hands[s].size), None)

    def is_decided(self, position: Position) -> bool:
        """Whether nobody is left who could win a card from the leader."""
        if self.settings.gentle:
            return any(hand.size == len(self.pack) for hand in position.hands)
        return len(self.still_in(position)) < 2

    def winners(self, position: Position) -> tuple[int, ...]:
        """Who wins if the game ends here. Pools and the centre count for nobody."""
        most = max(hand.size for hand in position.hands)
        if most == 0:
            return position.last_holders
        return tuple(seat for seat, hand in enumerate(position.hands) if hand.size == most)

    def flip(self, position: Position, rng: Random) -> Position:
        seat = self.turn(position)
        assert seat is not None
        down = Spot("down", seat)
        turn_over = [] if position.pile(down) else [Move(own_pile(seat), down)]
        after = moved(position, [*turn_over, Move(down, self.rules.flips_onto(seat), 1)])
        after = self._without_twins(position, after)
        after = evolve(
            after,
            next_seat=(seat + 1) % len(position.hands),
            flips=position.flips + 1,
            dry_flips=0 if self.matches(after) else position.dry_flips + 1,
            flippers=(seat, *(other for other in position.flippers if other != seat))[:2],
        )
        return reshuffled(after, rng) if after.dry_flips == DRY_FLIPS_TO_RESHUFFLE else after

    def win(self, position: Position, seat: int, matches: Sequence[Match]) -> Position:
        piles = [pile for match in matches for pile in match.piles]
        return moved(position, [Move(pile, Spot("down", seat)) for pile in piles])

    def tie(self, position: Position, matches: Sequence[Match]) -> Position:
        """Tied calls of Snap make one new pool. Tied calls for a pool leave it where it is."""
        piles = [pile for match in matches if match.kind == "snap" for pile in match.piles]
        return moved(position, [Move(pile, position.new_pool()) for pile in piles])

    def penalise(self, position: Position, seat: int, seen: Position) -> Position:
        """Charge `seat` for a false call on the position `seen`."""
        still_in = self.still_in(position)
        others = tuple(other for other in position.clockwise_from(seat)[1:] if other in still_in)
        moves = self.rules.penalty(FalseCall(seat, position, seen, others))
        if self.settings.gentle:
            moves = [move._replace(cards=1) for move in moves[:1]]
        return self._without_twins(position, moved(position, moves))

    def has_twin(self, position: Position, card: int) -> bool:
        """Whether another card that shows has this one's face, though its group has other faces."""
        pack, face, rank = self.pack, self.pack[card].face, self.pack[card].rank
        return (
            any(top != card and pack[top].face == face for top in position.tops())
            and not is_playing_card(pack[card])
            and any(other.rank == rank and other.face != face for other in pack)
        )

    def _without_twins(self, before: Position, after: Position) -> Position:
        """Spotting the same word twice teaches nothing, so such a card is changed for a hidden
        one: another face of its group, if that can be."""
        for card in sorted(set(after.tops()) - set(before.tops())):
            if self.has_twin(after, card):
                rank = self.pack[card].rank
                others = sorted(hidden_cards(after), key=lambda c: self.pack[c].rank != rank)
                changes = ((exchanged(after, card, other), other) for other in others)
                after = next((p for p, other in changes if not self.has_twin(p, other)), after)
        return after


def deal(
    settings: Settings, deck: Deck, seats: int, game_number: int, rng: Random
) -> tuple[Game, Position]:
    """A new game. Seat 0 plays first in game 0, and the dealer moves on with each game."""
    pack = draw_pack(deck, game_number, rng)
    second_from = RULE_SETS[settings.rules].second_pack_from_seats
    if second_from is not None and seats >= second_from:
        pack *= 2
    cards = rng.sample(range(len(pack)), len(pack))
    left_of_dealer = game_number % seats
    hands = (Hand(tuple(cards[(seat - left_of_dealer) % seats :: seats])) for seat in range(seats))
    position = Position(
        tuple(hands),
        next_seat=left_of_dealer,
        last_holders=tuple(range(seats)),
        unseen=tuple(range(len(pack))),
    )
    return Game(settings, pack), position
