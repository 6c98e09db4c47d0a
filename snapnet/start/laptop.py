"""Running a player's laptop, whether it hosts a table or joins one."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import TYPE_CHECKING

import trio

from snapnet.client.downloads import Decode
from snapnet.client.view import BigScreenFrame, Frame
from snapnet.files.device import device_secret
from snapnet.files.tickets import ticket_for
from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.net.driver import Driver
from snapnet.net.listener import Listener
from snapnet.party.actions import JoinTable, OpenTable
from snapnet.reason import Notice
from snapnet.runtime.effects import Stop
from snapnet.start.awake import KeepAwake
from snapnet.start.display import Display
from snapnet.start.players import decode, laptop_for
from snapnet.start.requests import PartyRequest, TournamentRequest
from snapnet.start.session import Connect
from snapnet.start.sitting import Sitting
from snapnet.start.web import Web
from snapnet.ui.front import Front

if TYPE_CHECKING:
    from snapnet.files.tournaments import TournamentWriter
    from snapnet.party.tournament.progress import StoreProgress


def table_for(
    request: PartyRequest | TournamentRequest, settings: Settings, deck: Deck, people: Sitting
) -> OpenTable:
    return OpenTable(
        settings,
        deck,
        advertised=request.network.advertised,
        start_with=request.players and max(request.players, len(people)),
        has_page=request.network.has_page,
    )


def drive_laptop(
    connect: Connect,
    display: Display,
    front: Front[Frame],
    first: OpenTable | JoinTable,
    people: Sitting,
    *,
    password: str | None = None,
    plays: bool = True,
    listener: Listener | None = None,
    notices: Sequence[Notice] = (),
    writer: TournamentWriter | None = None,
) -> Stop:
    """Build the core and run it until it stops, for `run_beside`.

    `notices` are shown at the start. The host of a tournament needs a `writer`.
    """

    def on_output(output: Frame | BigScreenFrame | StoreProgress | Decode) -> None:
        if isinstance(output, Decode):
            decoder.submit(decode, output, display, driver.act)
            return
        if not isinstance(output, Frame | BigScreenFrame):
            assert writer
            writer.write(output.progress, warn=driver.act)
            return
        if isinstance(output, Frame) and output.edge is not None:
            front.show(output)
            return
        if isinstance(output, Frame) and output.view.hosting:
            awake.begin()  # a guest too, once they take over
        web.show(output)

    with ExitStack() as tickets, KeepAwake() as awake, ThreadPoolExecutor(1) as decoder:
        laptop = laptop_for(
            people,
            display,
            lambda name: tickets.enter_context(ticket_for(name)),
            password=password,
            plays=plays,
            device_secret=device_secret(),
        )
        web = Web(front.show, display.chosen_language)
        driver = Driver(laptop, on_output, web)
        for action in (first, *notices):
            driver.act(action)
        connect(driver.act)
        return trio.run(driver.run, listener)
