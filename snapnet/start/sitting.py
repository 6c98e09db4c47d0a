"""Who plays at this laptop: one person, or up to four around its screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from snapnet.start.display import Display
from snapnet.start.requests import BadRequest
from snapnet.text import Text

if TYPE_CHECKING:
    from snapnet.wire.messages import Claim


class Introduction(NamedTuple):
    """What a player tells a host of who they are."""

    name: str
    claim: Claim = "stated"
    code: str = ""


Sitting = dict[int, Introduction]
"""By edge of the screen. The first is the laptop's own player, who hosts if it does."""


def sitting(name: str | None, beside: tuple[str, ...], display: Display) -> Sitting:
    """The people of a request, or else those named in the menu. Raises `BadRequest`."""
    beside = beside or display.memory.beside
    if beside and (display.for_program or display.reads_lines):
        advice = Text("Players can share only a full screen, and not plain lines or JSON lines.")
        raise BadRequest(advice, "beside")
    return dict(enumerate(map(Introduction, (display.memory.name(name), *beside))))
