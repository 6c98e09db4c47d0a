"""Positions written as cards, so that a test reads like the rule.

A hand is "face-down | face-up". Face-down cards are in the order in which they will be
flipped. Every other pile is written from its bottom to its top.
"""

from random import Random

from snapnet.game.cards import Card
from snapnet.game.play import Game
from snapnet.game.position import Hand, Position
from snapnet.game.settings import Settings


class Setup:
    def __init__(self, settings=None, *, centre="", pools=(), **hands):
        pack = []

        def pile(faces):
            start = len(pack)
            pack.extend(Card(face, face[:-1]) for face in faces.split())
            return tuple(range(start, len(pack)))

        def hand(text):
            down, _, up = text.partition("|")
            return Hand(pile(down)[::-1], pile(up))

        self.names = list(hands)
        self.position = Position(
            tuple(map(hand, hands.values())),
            pile(centre),
            tuple(map(pile, pools)),
            last_holders=tuple(range(len(hands))),
        )
        self.game = Game(settings or Settings(), tuple(pack))

    def flip(self, times=1):
        for _ in range(times):
            self.position = self.game.flip(self.position, Random(0))
        return self

    def call(self, name, kind="snap"):
        seat = self.names.index(name)
        if matches := [m for m in self.matches(kind) if self.game.may_win(m, seat)]:
            self.position = self.game.win(self.position, seat, matches)
        else:
            self.position = self.game.penalise(self.position, seat, self.position)
        return self

    def tie(self, kind="snap"):
        self.position = self.game.tie(self.position, self.matches(kind))
        return self

    def matches(self, kind="snap"):
        return [match for match in self.game.matches(self.position) if match.kind == kind]

    def faces(self, pile):
        return " ".join(self.game.pack[card].face for card in pile)

    def __getitem__(self, name):
        hand = self.position.hands[self.names.index(name)]
        return f"{self.faces(hand.down[::-1])} | {self.faces(hand.up)}".strip(" ")

    @property
    def centre(self):
        return self.faces(self.position.centre)

    @property
    def pools(self):
        return [self.faces(pool) for pool in self.position.pools]

    @property
    def turn(self):
        seat = self.game.turn(self.position)
        return None if seat is None else self.names[seat]

    @property
    def still_in(self):
        return [self.names[seat] for seat in self.game.still_in(self.position)]

    @property
    def winners(self):
        return [self.names[seat] for seat in self.game.winners(self.position)]


def playing(rules, **settings):
    """`playing("pool")(ann=..., bob=...)` is a position in that game."""
    return lambda **piles: Setup(Settings(rules, **settings), **piles)
