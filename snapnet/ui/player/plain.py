"""`--plain`: a whole game in lines that are only ever added to, for screen readers and pipes."""

import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack

from attrs import Factory, define

from snapnet.client.moves import Shown
from snapnet.client.view import Frame
from snapnet.clock import now_us
from snapnet.server.commands import Quit
from snapnet.ui.front import Act, LineFront, in_background, wait_until
from snapnet.ui.lines import by_number, key_named, lines_until, numbered, write_lines
from snapnet.ui.player.controls import Keypad, is_picking, uncovered
from snapnet.ui.player.keys import MOVES
from snapnet.ui.player.narration import REPEAT_KEY, Narrator
from snapnet.ui.player.scene import Scene, advanced, calls_for_bell
from snapnet.ui.terminal.support import has_keyboard
from snapnet.wire.messages import Over, Update

_HOW_TO_TYPE = "Here a key counts once you press Enter after it. Enter alone is the Enter key."
_SPELT_OUT = {"start": "enter", "help": "?", "repeat": REPEAT_KEY, "quit": "c-c"}
_NUMBERED = ("pool", "up", "down", "left", "right", "tab", "help", "repeat", "quit")


@define(eq=False, slots=False)
class PlainLines(LineFront[Frame]):
    _scene: Scene
    _remember: Callable[[Scene], None]
    _ascii: bool
    _bell: bool
    _outlasts_input: bool
    _scene_lock: threading.Lock = Factory(threading.Lock)
    _write_error: OSError | None = None

    def run(self, act: Act) -> None:
        self._act, self._keypad = act, Keypad(act)
        self._narrator = Narrator(ascii=self._ascii)
        with ExitStack() as stack:
            if has_keyboard():
                from snapnet.ui.terminal.keyboard import keys_going_to

                stack.enter_context(keys_going_to(self._press))
            for frame in self._queued():
                was_seated = self._scene.view.room is not None
                self._tell(frame)
                # Lines piped in ahead of time wait until there is a table.
                if frame.view.room and not was_seated and not has_keyboard():
                    commands = ("snap", *_NUMBERED[1:]) if frame.view.think_ms else _NUMBERED
                    self._say([_HOW_TO_TYPE, f"On any keyboard layout: {numbered(commands)}."])
                    in_background(self._read_lines)
        self._remember(self._scene)
        if self._write_error:
            raise self._write_error

    def _tell(self, frame: Frame) -> None:
        wait_until(frame.at_us)  # first, or the key that repeats the table would tell of it early
        with self._scene_lock:
            before = self._scene
            scene = self._scene = advanced(before, frame)
        lines = list(self._narrator.on_event(before, scene, frame.event))
        if lines and self._bell and calls_for_bell(frame):
            lines[0] += "\a"
        self._say(lines)
        if isinstance(frame.event, Update):
            self._act(Shown(frame.event.seq), now_us())
        elif isinstance(frame.event, Over):
            self._remember(scene)

    def _press(self, key: str, at_us: int, *, may_be_held: bool = True) -> None:
        with self._scene_lock:
            # What has been read out covers nothing, so it takes no key to close it.
            before = self._scene if is_picking(self._scene, key) else uncovered(self._scene)
            scene = self._scene = self._keypad.press(before, key, at_us, may_be_held=may_be_held)
            # Still under the lock, or the answer to this key could be told before it.
            if key.lower() in (REPEAT_KEY, "f2"):
                self._say(self._narrator.page(scene, at_us))
            else:
                self._say(self._narrator.on_key(before, scene, at_us))

    def _read_lines(self) -> None:
        spelt_out = _SPELT_OUT | {move: self._scene.keys.of(move)[0] for move in MOVES}
        for line in lines_until(self._closed):
            key = key_named(line)
            if not self._scene.keys.move_for(key):
                key = by_number(key, _NUMBERED) or key
            self._press(spelt_out.get(key, key), now_us(), may_be_held=not line)
        if not self._outlasts_input:
            self._act(Quit(), now_us())

    def _say(self, lines: Iterable[str]) -> None:
        try:
            write_lines(lines, ascii=self._ascii)
        except OSError as error:  # perhaps on the keys' thread, so `run` raises it
            self._write_error = error
            self._act(Quit(), now_us())
