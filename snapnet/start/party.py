"""Starting a party."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snapnet.start.display import Display
from snapnet.start.listening import listener_for
from snapnet.start.lobby import prepared
from snapnet.start.requests import BadRequest, PartyRequest
from snapnet.start.session import Connect, run_beside
from snapnet.start.sitting import sitting
from snapnet.text import Text

if TYPE_CHECKING:
    from snapnet.runtime.effects import Stop


def start_party(request: PartyRequest, display: Display) -> None:
    """Host one table until the host quits. Raises `Problem` and `BackedOut`."""
    people = sitting(request.name, request.beside, display)
    settings, reading = prepared(request, "host", display)
    if request.players == 1 and not (settings.bots or len(people) > 1):
        raise BadRequest(Text("Snap needs two. Give --players 2, or add --bots easy."))
    listener = listener_for(request.network, None)
    front = display.player_front("host", reading, plays=request.plays, edges=tuple(people))

    def drive(connect: Connect) -> Stop:
        from snapnet.start.laptop import drive_laptop, table_for

        return drive_laptop(
            connect,
            display,
            front,
            table_for(request, settings, reading.deck, people),
            people,
            password=request.network.password,
            plays=request.plays,
            listener=listener,
        )

    run_beside(display, front, drive)
