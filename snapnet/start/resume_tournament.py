"""Opening a tournament: afresh, or after the last finished round of one that was cut short."""

import hashlib
import secrets
from collections import ChainMap
from pathlib import Path
from typing import NamedTuple

from attrs import astuple, evolve

from snapnet.errors import Problem
from snapnet.files.tournaments import SavedTournament, TournamentWriter, cut_short
from snapnet.game.cards import Deck, cards_of, media_in, with_media
from snapnet.game.settings import Settings
from snapnet.net.listener import Listener
from snapnet.party.tournament.progress import Progress
from snapnet.reason import Notice
from snapnet.start.deck import saved_decks
from snapnet.start.display import BackedOut, Display
from snapnet.start.earlier_port import is_being_dialled
from snapnet.start.listening import listener_for
from snapnet.start.requests import TournamentRequest
from snapnet.start.stored_request import stored
from snapnet.text import Plural, Text
from snapnet.ui.dialogs.choice import Choice
from snapnet.ui.dialogs.items import Item


class TournamentOpening(NamedTuple):
    progress: Progress
    listener: Listener
    writer: TournamentWriter
    notices: list[Notice]


def open_tournament(
    request: TournamentRequest, settings: Settings, deck: Deck, display: Display
) -> TournamentOpening:
    """The progress to begin from, and where to listen. Raises `Problem` and `BackedOut`."""
    signature = _signature(request, settings, deck)
    stopped, unreadable = cut_short()
    same = next((saved for saved in stopped if saved.signature == signature), None)
    earlier = same or next(iter(stopped), None)

    resume = request.resume
    if resume and earlier is None:
        raise Problem(_nothing_to_resume(unreadable))
    if resume is None and earlier and display.interactive:
        resume = _asks_to_resume(earlier.progress, display)
    elif resume is None and same and _guests_are_waiting(request, same):
        resume = True  # if nobody were waiting, this would be a script that is run a second time

    notices = [Notice("damaged.tournament", path=str(path)) for path in unreadable]
    if earlier is None or resume is None:
        progress, port = Progress(secrets.token_bytes(16), settings), None
        if same and same.progress.bracket.round:
            notices.append(Notice("unfinished.tournament", round=same.progress.bracket.round))
    elif resume:
        progress, port = earlier.progress, earlier.port
        if earlier is not same:  # the options that are given now apply
            progress = evolve(progress, settings=settings, changed_deck=None)
        progress = _with_pictures_found(progress, deck)
        notices.append(_news_of_resuming(earlier))
    else:  # under the earlier one's id, so that its guests find the new one
        progress, port = Progress(earlier.progress.table_id, settings), earlier.port

    listener = listener_for(request.network, port)
    writer = TournamentWriter(progress.table_id, listener.local.port, signature, stored(request))
    return TournamentOpening(progress, listener, writer, notices)


def _with_pictures_found(progress: Progress, own: Deck) -> Progress:
    """A deck that was chosen in the lobby is stored without its bytes, which its list still has."""
    chosen = progress.changed_deck
    if chosen is None or not media_in(cards_of(chosen.groups)):
        return progress
    media = ChainMap(*(dict(deck.media) for deck in (own, *saved_decks())))
    return evolve(progress, changed_deck=with_media(chosen, media))


def _guests_are_waiting(request: TournamentRequest, saved: SavedTournament) -> bool:
    has_pages = any(person.uses_page and person.is_expected for person in saved.progress.people)
    return is_being_dialled(request.network, saved.port, expects_pages=has_pages)


def _signature(request: TournamentRequest, settings: Settings, deck: Deck) -> str:
    """A digest that is the same when the same tournament is asked for again."""
    cards = astuple(deck, filter=lambda field, _: field.name not in ("voices", "media"))
    asked = astuple(settings), cards, request.plays, request.players
    return hashlib.sha256(ascii(asked).encode()).hexdigest()


def _nothing_to_resume(unreadable: list[Path]) -> Text:
    if unreadable:
        return Text(
            "The tournament in {path} is damaged or from a later snapnet. Leave out --resume.",
            path=str(unreadable[0]),
        )
    return Text("No tournament was cut short in the last hour. Leave out --resume.")


def described(progress: Progress) -> Text:
    players = sum(person.plays and not person.has_quit for person in progress.people)
    return Plural(
        "{count} player, from round {round}",
        "{count} players, from round {round}",
        players,
        round=progress.bracket.round + 1,
    )


def _asks_to_resume(progress: Progress, display: Display) -> bool:
    """The host's answer. Raises `BackedOut`."""
    answers = (Item(Text("Resume it"), described(progress)), Item(Text("Start a new tournament")))
    answer = display.ask(Choice(Text("A tournament was cut short"), answers))
    if answer is None:
        raise BackedOut
    return answer == 0


def _news_of_resuming(saved: SavedTournament) -> Notice:
    if finished := saved.progress.bracket.round:
        return Notice("resumed.tournament", round=finished)
    return Notice("resumed.first-round")
