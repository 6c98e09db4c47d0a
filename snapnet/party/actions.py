"""Everything that can be asked of a player's laptop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from snapnet.client.downloads import Decoded
from snapnet.client.moves import Move
from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.reason import Notice
from snapnet.server.commands import (
    End,
    Interrupt,
    Lock,
    NextAddress,
    OpenScreen,
    Pause,
    PlayOn,
    Quit,
    Remove,
    Restart,
    Start,
)
from snapnet.wire.address import Addresses
from snapnet.wire.messages import Practise

if TYPE_CHECKING:
    from snapnet.party.tournament.progress import Progress


@frozen
class OpenTable:
    """Host a new table. It is for practice unless the laptop is listening."""

    settings: Settings
    deck: Deck
    advertised: bool = False
    start_with: int | None = None
    has_page: bool = False
    is_tournament: bool = False
    progress: Progress | None = None  # of a tournament to go on with, in place of `settings`


@frozen
class JoinTable:
    addresses: Addresses
    table_id: bytes | None = None  # of the chosen table; a typed address takes whichever is there


@frozen
class Change:
    """New settings, and perhaps a new deck, for the next game."""

    settings: Settings
    deck: Deck | None = None


HostCommand = Start | End | Restart | Pause | PlayOn | Lock | Remove | Change
Action = (
    OpenTable
    | JoinTable
    | Move
    | Decoded
    | Practise
    | HostCommand
    | OpenScreen
    | NextAddress
    | Notice
    | Quit
    | Interrupt
)
"""A `Notice` is news from outside the core, such as a full disk, to be shown to the player."""
