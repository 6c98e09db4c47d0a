"""What the host chooses before a game."""

from typing import Literal

from attrs import frozen

from snapnet.game.rules import RULE_SETS
from snapnet.game.text import MAX_NAME_CHARS, folded

MIN_SEATS = 2
MAX_SEATS = 8
MAX_BOTS = 5
FLIP_LIMITS = range(50, 1001, 50)
MAX_MINUTES = 180
MAX_HEAD_START_MS = 2000
MAX_HEAD_STARTS = 32
MAX_TIE_MS = 100
PACES_MS = range(200, 30_001)

BotLevel = Literal["easy", "medium", "hard"]


@frozen
class HeadStart:
    name: str
    ms: int


@frozen
class Settings:
    rules: str = "classic"
    bots: tuple[BotLevel, ...] = ()
    flip_limit: int | None = FLIP_LIMITS[-1]
    owners_only: bool = False
    first: str | None = None  # who flips first, if not the player left of the dealer
    tie_ms: int = 10
    seed: int | None = None
    gentle: bool = False
    time_limit_ms: int | None = None
    pace_ms: int | None = None
    head_starts: tuple[HeadStart, ...] = ()

    def head_start_ms(self, name: str) -> int:
        return next((s.ms for s in self.head_starts if folded(s.name) == folded(name)), 0)

    def fault(self) -> str | None:
        """Why no game can be played like this, in words for the host, if none can."""
        rules = RULE_SETS.get(self.rules)
        if rules is None:
            return f"There is no game called {self.rules}. Choose {', '.join(RULE_SETS)}."
        names = [self.first or "", *(start.name for start in self.head_starts)]
        checks = {
            f"A table takes at most {MAX_BOTS} bots.": len(self.bots) <= MAX_BOTS,
            "The flip limit goes from 50 to 1000, in steps of 50.": (
                self.flip_limit is None or self.flip_limit in FLIP_LIMITS
            ),
            f"{rules.name} needs a flip limit, from 50 to 1000.": (
                self.flip_limit is not None or not rules.needs_flip_limit
            ),
            f"In {rules.name} no pile has an owner, so leave out owners only.": (
                rules.piles_have_owners or not self.owners_only
            ),
            f"The tie window goes from 0 to {MAX_TIE_MS} ms.": 0 <= self.tie_ms <= MAX_TIE_MS,
            f"A game lasts more than 0 and at most {MAX_MINUTES} minutes.": (
                self.time_limit_ms is None or 0 < self.time_limit_ms <= MAX_MINUTES * 60_000
            ),
            "The pace goes from 0.2 to 30 seconds.": (
                self.pace_ms is None or self.pace_ms in PACES_MS
            ),
            f"A head start goes from 0 to {MAX_HEAD_START_MS} ms.": all(
                0 <= start.ms <= MAX_HEAD_START_MS for start in self.head_starts
            ),
            f"Give at most {MAX_HEAD_STARTS} head starts.": (
                len(self.head_starts) <= MAX_HEAD_STARTS
            ),
            f"A name has at most {MAX_NAME_CHARS} letters.": max(map(len, names)) <= MAX_NAME_CHARS,
            "A seed has at most 15 digits.": abs(self.seed or 0) < 10**15,
        }
        return next((fault for fault, holds in checks.items() if not holds), None)
