"""A player's first screen. It needs nothing of a game, so it can show while that is loaded."""

from snapnet.server.commands import Quit
from snapnet.text import Text
from snapnet.ui.blocks import Paragraph, Tone
from snapnet.ui.offer import Offer
from snapnet.ui.screen import Screen

TAKING_A_SEAT = Text("Taking a seat...")

ARRIVING = Screen(
    name="joining",
    title=Text("snapnet"),
    blocks=(Paragraph(TAKING_A_SEAT, Tone.STRONG),),
    offers=(Offer(("q", "escape"), Text("Quit"), Quit(), command="quit"),),
)
