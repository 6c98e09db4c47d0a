"""What a party, a tournament or practice has as its lobby opens."""

from snapnet.files.decks import Reading
from snapnet.game.names import person_name
from snapnet.game.settings import Settings
from snapnet.start.deck import read_cards
from snapnet.start.display import Display
from snapnet.start.memory import Lobby
from snapnet.start.requests import (
    PARTY_SETTINGS,
    PRACTICE_SETTINGS,
    TOURNAMENT_SETTINGS,
    LobbyRequest,
)
from snapnet.start.settings import lobby_choices

_USUAL_SETTINGS: dict[Lobby, Settings] = {
    "host": PARTY_SETTINGS,
    "tournament": TOURNAMENT_SETTINGS,
    "play": PRACTICE_SETTINGS,
}


def prepared(request: LobbyRequest, lobby: Lobby, display: Display) -> tuple[Settings, Reading]:
    """The settings and the deck that the lobby opens with."""
    name = display.memory.name(request.name)
    settings, cards = lobby_choices(
        request,
        _USUAL_SETTINGS[lobby],
        display.memory.choices(lobby),
        grown_up=None if lobby == "play" else person_name(name),  # a child practises alone
        for_program=display.for_program,
    )
    return settings, read_cards(cards, display, asks=display.interactive)
