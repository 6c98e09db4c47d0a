"""A player whose game has not been loaded yet."""

from snapnet.server.commands import Interrupt
from snapnet.ui.audience import INTERRUPT, Audience
from snapnet.ui.screen import Screen
from snapnet.ui.screens.arriving import ARRIVING


class Arriving(Audience[None, object]):
    start = None

    def screen(self, state: None, now_us: int) -> Screen:
        return ARRIVING

    def informed(self, state: None, output: object) -> None:
        return None

    def acted(self, state: None, action: object, at_us: int) -> tuple[None, object | None]:
        return None, Interrupt() if action == INTERRUPT else action
