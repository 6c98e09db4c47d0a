"""Positions written as cards, so that a test reads like the rule.

A hand is "face-down | face-up". Face-down cards are in the order in which they will be
flipped. Every other pile is written from its bottom to its top.
"""

from random import Random

from snapnet.game.cards import Card
from snapnet.game.play import Game
from snapnet.game.settings import Settings
from snapnet.game.table import Hand, Table


class Position:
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
        self.table = Table(
            tuple(map(hand, hands.values())),
            pile(centre),
            tuple(map(pile, pools)),
            last_holders=tuple(range(len(hands))),
        )
        self.game = Game(settings or Settings(), tuple(pack))

    def flip(self, times=1):
        for _ in range(times):
            self.table = self.game.flip(self.table, Random(0))
        return self

    def call(self, name, kind="snap"):
        seat = self.names.index(name)
        if matches := [m for m in self.matches(kind) if self.game.may_win(m, seat)]:
            self.table = self.game.win(self.table, seat, matches)
        else:
            self.table = self.game.penalise(self.table, seat, self.table)
        return self

    def tie(self, kind="snap"):
        self.table = self.game.tie(self.table, self.matches(kind))
        return self

    def matches(self, kind="snap"):
        return [match for match in self.game.matches(self.table) if match.kind == kind]

    def faces(self, pile):
        return " ".join(self.game.pack[card].face for card in pile)

    def __getitem__(self, name):
        hand = self.table.hands[self.names.index(name)]
        return f"{self.faces(hand.down[::-1])} | {self.faces(hand.up)}".strip(" ")

    @property
    def centre(self):
        return self.faces(self.table.centre)

    @property
    def pools(self):
        return [self.faces(pool) for pool in self.table.pools]

    @property
    def turn(self):
        seat = self.game.turn(self.table)
        return None if seat is None else self.names[seat]

    @property
    def still_in(self):
        return [self.names[seat] for seat in self.game.still_in(self.table)]

    @property
    def winners(self):
        return [self.names[seat] for seat in self.game.winners(self.table)]


def playing(rules, **settings):
    """`playing("pool")(ann=..., bob=...)` is a position in that game."""
    return lambda **piles: Position(Settings(rules, **settings), **piles)
