"""The front that fills the terminal."""

import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

from snapnet.clock import now_us
from snapnet.ui.audience import INTERRUPT, Audience
from snapnet.ui.controls import Controls
from snapnet.ui.front import Act, Front
from snapnet.ui.lines import write_lines
from snapnet.ui.terminal import keyboard
from snapnet.ui.terminal.canvas import Canvas
from snapnet.ui.terminal.drawing import draw
from snapnet.ui.terminal.language import ForClass, in_english
from snapnet.ui.terminal.loop import Loop
from snapnet.ui.wording import Wording

Output = TypeVar("Output")

_FIRST_SCREEN_SECONDS = 0.1  # a terminal that is blocked must not hold up the network


class FullScreen(Front[Output]):
    def __init__(
        self,
        audience: Audience[Any, Output],
        *,
        load_next: Callable[[], Audience[Any, Output]] | None = None,
        language: ForClass = in_english,
        ascii: bool = False,
        bell: bool = False,
    ) -> None:
        """`load_next` gives the audience that takes the place of this one at the first output."""
        self._audience_of_outputs = cache(load_next or (lambda: audience))
        self._language = cache(language)
        self._ascii = ascii
        self._bell = bell
        self._loop = Loop(Controls(audience, audience.start), self._draw, self._press, ascii=ascii)
        self._has_drawn = threading.Event()
        self._loop.post(lambda controls: controls, on_shown=lambda _: self._has_drawn.set())

    def show(self, output: Output) -> None:
        audience = self._audience_of_outputs()

        def informed(controls: Controls) -> Controls:
            if controls.audience is not audience:
                controls = Controls(audience, audience.start)
            return controls.informed(output, now_us())

        self._loop.post(informed, audience.due_us(output), partial(self._shown, output))

    def close(self) -> None:
        self._loop.close()

    def run(self, act: Act) -> None:
        self._act = act
        controls = self._loop.run()
        if lines := list(controls.audience.finished(controls.state)):
            write_lines(map(self._words(controls), lines), ascii=self._ascii)

    def prepare(self) -> None:
        self._has_drawn.wait(_FIRST_SCREEN_SECONDS)  # loading would slow the drawing
        self._audience_of_outputs()

    def _words(self, controls: Controls) -> Wording:
        return Wording(
            self._language(controls.audience.fixed_language(controls.state)), self._ascii
        )

    def _draw(self, controls: Controls, canvas: Canvas) -> None:
        screen, turns = controls.shown(canvas.now_us)
        draw(screen, canvas, self._words(controls), turns)

    def _press(self, controls: Controls, key: str, at_us: int) -> Controls:
        action: object = INTERRUPT
        if key != keyboard.INTERRUPT:
            controls, action = controls.pressed(key, at_us)
        if action is not None:
            controls, for_core = controls.acted(action, at_us)
            if for_core is not None:
                self._act(for_core, at_us)
        self._tell_if_covered(controls, at_us)
        return controls

    def _tell_if_covered(self, controls: Controls, at_us: int) -> None:
        for_core = controls.audience.covered(controls.state, is_in_help=controls.keypad.is_in_help)
        if for_core is not None:
            self._act(for_core, at_us)

    def _shown(self, output: Output, at_us: int) -> None:
        controls = self._loop.state
        for_core = controls.audience.shown(controls.state, output)
        if for_core is not None:
            self._act(for_core, at_us)
        self._tell_if_covered(self._loop.state, at_us)
        if self._bell and controls.audience.rings(output):
            self._loop.ring()
