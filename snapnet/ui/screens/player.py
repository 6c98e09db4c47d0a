"""Which screen a player is on.

This is the one place that asks what kind of room it is, and so it loads each kind's screens.
"""

from snapnet.text import Text
from snapnet.ui.screen import Screen
from snapnet.ui.screens.arriving import ARRIVING
from snapnet.ui.screens.party import party_screen
from snapnet.ui.screens.player_frame import framed
from snapnet.ui.screens.speech import with_speech
from snapnet.ui.screens.warnings import warnings
from snapnet.ui.states.player import PlayerState


def player_screen(state: PlayerState, now_us: int) -> Screen:
    room = state.view.room
    if room is None:
        return ARRIVING
    if "warnings" in state.opened:
        return warnings(Text("About your deck"), state.warnings)
    if room.lesson:
        from snapnet.ui.screens.pupil import pupil_screen

        screen = pupil_screen(state, room.lesson, now_us)
    elif room.tournament:
        from snapnet.ui.screens.tournament import tournament_screen

        screen = tournament_screen(state, room.tournament, now_us)
    else:
        screen = party_screen(state, now_us)
    return with_speech(framed(screen, state, now_us), state)
