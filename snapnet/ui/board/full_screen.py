"""The board for a projector."""

from functools import partial

from snapnet.classroom.view import Bulletin
from snapnet.clock import now_us
from snapnet.ui.board import Obey
from snapnet.ui.board.desk import Desk, informed, pressed
from snapnet.ui.board.pages import draw
from snapnet.ui.terminal.screen import Screen


class ScreenBoard:
    def __init__(self, *, ascii: bool) -> None:
        self._screen = Screen(Desk(), draw, self._press, ascii=ascii)
        self._obey: Obey

    def show(self, bulletin: Bulletin) -> None:
        self._screen.post(partial(informed, bulletin=bulletin, at_us=now_us()))

    def close(self) -> None:
        self._screen.close()

    def run(self, obey: Obey) -> None:
        self._obey = obey
        self._screen.run()

    def _press(self, desk: Desk, key: str, _at_us: int) -> Desk:
        desk, command = pressed(desk, key)
        if command:
            self._obey(command)
        return desk
