"""snapnet, also noting the stamp that it gives each flip key: python -m ...tapped FILE ARGS"""

import os
import sys

from snapnet.cli import main
from snapnet.roles.laptop import Laptop
from snapnet.roles.view import Action, PressFlip


def _tap(notes: int) -> None:
    act = Laptop.act

    def note_and_act(self: Laptop, action: Action, at_us: int) -> None:
        if isinstance(action, PressFlip):
            os.write(notes, b"%d\n" % at_us)
        act(self, action, at_us)

    Laptop.act = note_and_act  # type: ignore[method-assign]


if __name__ == "__main__":
    _tap(os.open(sys.argv.pop(1), os.O_WRONLY | os.O_CREAT))
    main()
