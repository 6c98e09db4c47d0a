"""Duels between two screens, from a card's pixels changing to a real key or pointer event."""

import sys
import tempfile
from collections.abc import Generator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import Literal

from attrs import Factory, define
from PIL import Image

from scripts.benchmark.builds import Build
from scripts.benchmark.observer import SNAPNET, Observer, launch
from scripts.benchmark.onlooker import Onlooker
from scripts.benchmark.relay import free_port
from scripts.benchmark.window import ADDRESS, Device, Window
from snapnet.clock import now_us
from snapnet.wire.messages import Message, Over, Update, Verdict

SLIP_US = 1_000  # a duel whose gap the observer missed by more is not the duel that was meant
FIRST, SECOND = "First", "Second"  # the players

Faces = Literal["words", "photos", "playing cards", "shapes"]

_START = b'{"do":"start"}\n'
_REACTION_US = 150_000
_PACE_SECONDS = 0.3
_SHADES = 4  # of 255
_DUEL_US = 900_000  # from the reveal, by when both calls have had their verdict
_WATCH_FROM_US, _WATCH_EVERY_US = 25_000, 200
_FLIP_AFTER_US = 400_000  # from a verdict. Left alone, the table would wait for it to be read
# Most of them match, so that duels come quickly.
_GROUPS = (
    ("chien", "dog", "Hund", "perro", "cane", "hond", "koira", "pies", "kutya", "mbwa"),
    ("maison", "house"),
    ("cheval", "horse"),
)


@define
class Duel:
    faster: str
    gap_us: int
    true_us: dict[str, int] = Factory(dict)  # each player's reaction, from pixel to key
    judged_us: dict[str, int] = Factory(dict)
    faster_won: bool = False
    is_decided: bool = False

    @property
    def both_showed_the_card(self) -> bool:
        return len(self.true_us) == 2

    @property
    def is_timed(self) -> bool:
        return self.both_showed_the_card and len(self.judged_us) == 2

    @property
    def is_right(self) -> bool:
        """A screen that never showed the card is snapnet's failure, whoever won."""
        return self.faster_won and self.both_showed_the_card

    @property
    def is_as_planned(self) -> bool:
        """The observer kept to its gap, if it had two cards to call."""
        if not self.both_showed_the_card:
            return True
        [slower_us] = (us for name, us in self.true_us.items() if name != self.faster)
        return abs(slower_us - self.true_us[self.faster] - self.gap_us) <= SLIP_US


class Duellists:
    """Calls each new match on both screens. Whoever has fewer cards is the faster."""

    def __init__(
        self, observer: Observer, onlooker: Onlooker, windows: list[Window], gap_us: int
    ) -> None:
        self._gap_us = gap_us
        self._observer, self._onlooker, self._windows = observer, onlooker, windows
        self._open: Duel | None = None
        self.ended: list[Duel] = []

    def overhear(self, message: Message) -> None:
        if isinstance(message, Update) and message.verdict:
            for window in self._windows:
                self._observer.at(message.reveal_us + _FLIP_AFTER_US, window.flip)
        verdict = message.verdict if isinstance(message, Update) else message
        if isinstance(verdict, Verdict) and self._open:
            self._note(self._open, verdict)
        elif isinstance(message, Update) and message.snap_since == message.seq and not self._open:
            self._begin(message)

    def _note(self, duel: Duel, verdict: Verdict) -> None:
        """The slower call may get a verdict of its own."""
        duel.judged_us |= {reaction.name: reaction.us for reaction in verdict.reactions}
        if verdict.result in ("won", "tie"):
            duel.is_decided, duel.faster_won = True, verdict.players == (duel.faster,)
        if duel.is_decided and len(duel.judged_us) == 2:
            self._end(duel)

    def _begin(self, update: Update) -> None:
        if self._onlooker.game.matches(update.position):
            hands = zip(self._onlooker.deal.seats, update.position.hands, strict=True)
            self._open = duel = Duel(
                min(hands, key=lambda held: held[1].size)[0].name, self._gap_us
            )
            for window in self._windows:
                watch = partial(self._watch, duel, window, None)
                self._observer.at(update.reveal_us - _WATCH_FROM_US, watch)
            self._observer.at(update.reveal_us + _DUEL_US, partial(self._end, duel))

    def _end(self, duel: Duel) -> None:
        if duel is self._open:
            self.ended.append(duel)
            self._open = None

    def _watch(self, duel: Duel, window: Window, before: list[bytes] | None) -> None:
        def snap() -> None:
            duel.true_us[window.name] = window.snap() - at_us

        cards, at_us = window.cards(), now_us()
        if before and _looks_different(before, cards):
            gap_us = 0 if window.name == duel.faster else duel.gap_us
            self._observer.at(at_us + _REACTION_US + gap_us, snap)
        elif duel is self._open:
            self._observer.at(at_us + _WATCH_EVERY_US, partial(self._watch, duel, window, cards))


def _looks_different(before: list[bytes], after: list[bytes]) -> bool:
    """An edge that is painted again may change by a shade, which is no new card."""
    rows = (pair for pair in zip(before, after, strict=True) if pair[0] != pair[1])
    return any(abs(a - b) > _SHADES for old, new in rows for a, b in zip(old, new, strict=True))


def play(
    build: Build, first: Device, second: Device, faces: Faces, gap_us: int, seed: int
) -> Generator[Duel, None, None]:
    """Duels at one table, for as long as they are asked for."""
    observer, port = Observer(), free_port()
    ready: list[int] = []
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        listening = ("--bind", ADDRESS, "--port", port, "--no-advertise", "--json", "--no-play")
        game = ("--seed", seed, "--gentle", "--pace", _PACE_SECONDS, "--countdown", 3)
        command = (*SNAPNET, "host", *listening, *game, *_deck_options(faces, folder))
        host = stack.enter_context(launch(observer, *command, prefix=build.prefix))
        host.look_for("listening", ready.append)
        observer.wait(lambda: ready, "the host")
        onlooker = stack.enter_context(Onlooker(observer, (ADDRESS, port), build.protocol))
        snapnet = (*build.prefix, sys.executable, *SNAPNET)
        windows = []
        for device, name in ((first, FIRST), (second, SECOND)):
            ready.clear()
            host.look_for(f'"{name}"', ready.append)
            window = Window(device, name, port, onlooker.table_id, snapnet)
            windows.append(stack.enter_context(window))
            observer.wait(lambda: ready, f"{device} to join")
        observer.run(4)  # for a browser to finish starting
        duellists = Duellists(observer, onlooker, windows, gap_us)
        duels = duellists.ended

        def overhear(message: Message) -> None:
            duellists.overhear(message)
            if isinstance(message, Over):
                host.press(_START)

        onlooker.on_message = overhear
        host.press(_START)
        while True:
            observer.wait(lambda: duels, "a duel")
            yield duels.pop(0)


def _deck_options(faces: Faces, folder: Path) -> tuple[object, ...]:
    if faces == "playing cards":
        return ()
    if faces == "shapes":
        return ("--deck", "shapes")
    deck = folder / "deck.csv"
    rows = _GROUPS if faces == "words" else _save_photos(folder)
    deck.write_text("".join(f"{','.join(row)}\n" for row in rows))
    return ("--deck", deck, "--no-header")


def _save_photos(folder: Path) -> list[list[str]]:
    """Saves a picture of blurred colours for each word, and returns their names in groups."""
    rng = Random(0)
    rows = [[f"{word}.jpg" for word in group] for group in _GROUPS]
    for name in (name for row in rows for name in row):
        colours = Image.frombytes("RGB", (24, 24), rng.randbytes(24 * 24 * 3))
        colours.resize((1024, 1024), Image.Resampling.BICUBIC).save(folder / name)
    return rows
