"""The front that tells the game in lines."""

import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack

from attrs import evolve

from snapnet.clock import now_us
from snapnet.roles.view import Frame, Quit, Shown
from snapnet.ui.front import Act, FrameQueue, wait_until
from snapnet.ui.keys import MOVES
from snapnet.ui.plain.lines import key_named, read_line, write_lines
from snapnet.ui.plain.narration import REPEAT_KEY, Narrator
from snapnet.ui.play.keypad import Keypad
from snapnet.ui.play.scene import Scene, advanced, calls_for_bell
from snapnet.ui.terminal.support import has_keyboard
from snapnet.wire.messages import Over, Update

_HOW_TO_TYPE = "Here a key counts once you press Enter after it. Enter alone is the Enter key."
_SPELT_OUT = {"start": "enter", "help": "?", "quit": "c-c"}


class PlainLines:
    def __init__(
        self,
        scene: Scene,
        remember: Callable[[Scene], None],
        *,
        ascii: bool,
        bell: bool,
        outlasts_input: bool,
    ) -> None:
        self._scene = scene
        self._remember = remember
        self._ascii = ascii
        self._bell = bell
        self._outlasts_input = outlasts_input
        self._narrator = Narrator(ascii=ascii)
        self._frames = FrameQueue()
        self._scene_lock = threading.Lock()
        self._unread: BrokenPipeError | None = None
        self._act: Act
        self._keypad: Keypad

    def show(self, frame: Frame) -> None:
        self._frames.put(frame)

    def close(self) -> None:
        self._frames.close()

    def run(self, act: Act) -> None:
        self._act, self._keypad = act, Keypad(act)
        with ExitStack() as stack:
            if has_keyboard():
                from snapnet.ui.terminal.keyboard import keys_going_to

                stack.enter_context(keys_going_to(self._press))
            for frame in self._frames:
                was_seated = self._scene.view.room is not None
                self._tell(frame)
                # Lines piped in ahead of time wait until there is a table.
                if frame.view.room and not was_seated and not has_keyboard():
                    self._say([_HOW_TO_TYPE])
                    threading.Thread(target=self._read_lines, daemon=True).start()
        self._remember(self._scene)
        if self._unread:
            raise self._unread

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
            before = self._scene
            scene = (self._keypad.press if may_be_held else self._keypad.obey)(before, key, at_us)
            # What has been read out covers nothing, so there is no such page to close.
            self._scene = evolve(scene, opened=tuple(p for p in scene.opened if p == "lobby"))
        if key.lower() == REPEAT_KEY:
            self._say(self._narrator.page(scene))
        else:
            self._say(self._narrator.on_key(before, scene))

    def _read_lines(self) -> None:
        spelt_out = _SPELT_OUT | {move: self._scene.keys.of(move)[0] for move in MOVES}
        while (line := read_line()) is not None:
            key = key_named(line)
            self._press(spelt_out.get(key, key), now_us(), may_be_held=not line)
        if not self._outlasts_input:
            self._act(Quit(), now_us())

    def _say(self, lines: Iterable[str]) -> None:
        try:
            write_lines(lines, ascii=self._ascii)
        except BrokenPipeError as error:  # perhaps on the keys' thread, so `run` raises it
            self._unread = error
            self._act(Quit(), now_us())
