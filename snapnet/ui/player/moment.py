"""The big moments of a game: the countdown, and a verdict with the cards that it was about."""

from typing import NamedTuple

from attrs import evolve

from snapnet.game.position import Pile, Position
from snapnet.referee.history import FREE_AFTER_VERDICT_US
from snapnet.ui.player import words
from snapnet.ui.player.scene import Scene
from snapnet.wire.messages import Verdict

_SECOND_US = 1_000_000
_BRIEF_US = FREE_AFTER_VERDICT_US // 2  # so that a call on the pair's last sight is still free


class Showing(NamedTuple):
    position: Position
    match: tuple[int, ...] = ()  # the cards that have just been won, to be marked
    until_us: int | None = None  # or else until the next update


class Banner(NamedTuple):
    wordings: tuple[str, ...]  # the best first, and then shorter ones
    tone: str


def showing(scene: Scene, now_us: int) -> Showing:
    """A match that has been won is put back where it lay, for as long as a call on it is free."""
    update, before = scene.view.update, scene.before
    assert update
    position, verdict = update.position, update.verdict
    until_us = None if scene.settings.hold_ms else scene.changed_us + _BRIEF_US
    is_over = until_us is not None and now_us >= until_us
    if not (before and verdict and verdict.result in ("won", "tie")) or is_over:
        return Showing(position)

    def held(now: Pile, earlier: Pile) -> Pile:
        depth = max((n for n, card in enumerate(earlier, 1) if card in verdict.cards), default=0)
        return now or earlier[:depth]

    hands = zip(position.hands, before.hands, strict=True)
    position = evolve(
        position,
        hands=tuple(evolve(now, up=held(now.up, earlier.up)) for now, earlier in hands),
        centre=held(position.centre, before.centre),
        pools=before.pools if verdict.kind == "pool" else position.pools,
    )
    return Showing(position, verdict.cards, until_us)


def has_won(scene: Scene, seat: int) -> bool:
    """Whether the verdict on show gave cards to this seat."""
    deal, verdict = scene.view.deal, scene.finish
    assert deal
    winners = verdict.players if verdict and verdict.result == "won" and scene.before else ()
    return deal.seats[seat].name in winners


def shortened(name: str) -> list[str]:
    """The name, its first word, and then less and less of it."""
    return [name, name.split()[0], *(f"{name[:end]}." for end in range(len(name), 2, -1))]


def verdict_banner(verdict: Verdict, me: str | None) -> Banner | None:
    is_mine, name = me in verdict.players, verdict.players[0]
    match verdict.result:
        case "won" if is_mine:
            return Banner(("You got it!", "Yours!"), "victory")
        case "won":
            return Banner((f"{name} got it!", f"{name}!", *shortened(name), "Snap!"), "strong")
        case "tie":
            return Banner(("A tie!",), "accent")
        case "false":
            return Banner(("Oops!",), "bad") if is_mine else Banner(("No match", "False!"), "quiet")
    return None


def turn_banner(scene: Scene) -> Banner | None:
    view = scene.view
    is_mine = view.update and view.update.turn == view.seat is not None
    is_learning = scene.recap and words.pairings(scene.recap, view)  # which needs the room
    return Banner(("Your turn",), "accent") if is_mine and not is_learning else None


def recap(scene: Scene) -> list[str]:
    """What is still worth reading of the last verdict. None of it could pass for a new one."""
    verdict = scene.recap
    if verdict is None or not verdict.reactions:
        return words.pairings(verdict, scene.view) if verdict else []
    return [f"Last times: {words.reaction_times(verdict)}."]


def countdown(scene: Scene, now_us: int) -> tuple[int, int]:
    """The second to show, which is 0 once it is over, and when that changes."""
    assert scene.view.update
    ends_us = scene.changed_us + scene.view.update.countdown_us
    seconds = max(-((now_us - ends_us) // _SECOND_US), 0)
    return seconds, ends_us - (seconds - 1) * _SECOND_US
