"""The keys that play, which a player may rebind."""

from collections.abc import Mapping

from attrs import frozen

MOVES = {"snap": "Snap", "flip": "Flip", "pool": "Snap pool"}
PLAY_ON_KEY = "g"
SCREEN_KEY = "v"
_NAMED = ("space", "enter", "backspace")
_RESERVED = "?qblt"  # these have other work to do during a game


@frozen
class Keys:
    """Each move has a usual key that is the same on every keyboard layout."""

    snap: tuple[str, ...] = ("space",)
    flip: tuple[str, ...] = ("enter", "f")
    pool: tuple[str, ...] = ("p", "backspace")

    @classmethod
    def chosen(cls, keys: Mapping[str, str]) -> "Keys":
        """The usual keys with `keys` in their place, unless that leaves a move with none."""
        own = {move: key.lower() for move, key in keys.items() if move in MOVES and can_bind(key)}
        usual = {m: tuple(k for k in cls().of(m) if k not in own.values()) for m in MOVES}
        bound = usual | {move: (key,) for move, key in own.items()}
        is_playable = all(bound.values()) and len(set(own.values())) == len(own)
        return cls(**bound) if is_playable else cls()

    def of(self, move: str) -> tuple[str, ...]:
        keys: tuple[str, ...] = getattr(self, move)
        return keys

    def move_for(self, key: str) -> str | None:
        return next((move for move in MOVES if key.lower() in self.of(move)), None)

    def label(self, move: str) -> str:
        return self.of(move)[0].title()

    def labels(self, move: str) -> str:
        return " or ".join(key.title() for key in self.of(move))


def can_bind(key: str) -> bool:
    return key in _NAMED or (len(key) == 1 and key.isprintable() and key.lower() not in _RESERVED)
