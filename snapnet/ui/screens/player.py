"""Which screen a player is on.

This is the one place that asks what kind of room it is, and so it loads each kind's screens.
The first screen, which has no room, waits for none of them.
"""

from attrs import evolve

from snapnet.text import Text
from snapnet.ui.blocks import Paragraph, Tone
from snapnet.ui.screen import Screen
from snapnet.ui.screens.player_offers import QUIT
from snapnet.ui.screens.warnings import warnings
from snapnet.ui.states.player import PlayerState

TAKING_A_SEAT = Text("Taking a seat...")

_JOINING = Screen(
    name="joining",
    title=Text("snapnet"),
    blocks=(Paragraph(TAKING_A_SEAT, Tone.STRONG),),
    offers=(evolve(QUIT, keys=("q", "escape")),),
)


def player_screen(state: PlayerState, now_us: int) -> Screen:
    room = state.view.room
    if room is None:
        return _JOINING
    if "warnings" in state.opened:
        return warnings(Text("About your deck"), state.warnings)
    if room.lesson:
        from snapnet.ui.screens.pupil import pupil_screen

        screen = pupil_screen(state, room.lesson, now_us)
    elif room.tournament:
        from snapnet.ui.screens.tournament import tournament_screen

        screen = tournament_screen(state, room.tournament, now_us)
    else:
        from snapnet.ui.screens.party import party_screen

        screen = party_screen(state, now_us)
    from snapnet.ui.screens.player_frame import framed
    from snapnet.ui.screens.speech import with_speech

    return with_speech(framed(screen, state, now_us), state)
