"""Starting a tournament."""

from contextlib import closing

from attrs import evolve

from snapnet.runtime.effects import Stop
from snapnet.start.display import Display
from snapnet.start.laptop import drive_laptop, table_for
from snapnet.start.lobby import prepared
from snapnet.start.requests import TournamentRequest
from snapnet.start.resume_tournament import open_tournament
from snapnet.start.session import Connect, run_beside
from snapnet.start.sitting import sitting
from snapnet.text import Text


def start_tournament(request: TournamentRequest, display: Display) -> None:
    """Host tournaments until the host quits. Raises `Problem` and `BackedOut`."""
    people = sitting(request.name, request.beside, display)
    settings, reading = prepared(request, "tournament", display)
    opening = open_tournament(request, settings, reading.deck, display)
    table = table_for(request, settings, reading.deck, people)

    def drive(connect: Connect) -> Stop:
        return drive_laptop(
            connect,
            display,
            front,
            evolve(table, is_tournament=True, progress=opening.progress),
            people,
            password=request.network.password,
            plays=request.plays,
            listener=opening.listener,
            notices=opening.notices,
            writer=opening.writer,
        )

    with closing(opening.writer):
        edges = tuple(people)
        front = display.player_front("tournament", reading, plays=request.plays, edges=edges)
        run_beside(display, front, drive)
    if opening.writer.can_resume:
        display.tell(
            Text("The guests are waiting. To resume, start the tournament again in the same way.")
        )
