"""Running a player's laptop with no network."""

import secrets
from concurrent.futures import ThreadPoolExecutor

from snapnet.client.downloads import Decode
from snapnet.client.view import Frame
from snapnet.game.cards import Deck
from snapnet.game.settings import Settings
from snapnet.net.offline import OfflineDriver
from snapnet.party.actions import OpenTable
from snapnet.runtime.effects import Stop
from snapnet.start.display import Display
from snapnet.start.players import decode, laptop_for
from snapnet.start.session import Connect
from snapnet.start.sitting import Sitting
from snapnet.ui.front import Front


def drive_offline(
    connect: Connect,
    display: Display,
    front: Front[Frame],
    settings: Settings,
    deck: Deck,
    people: Sitting,
) -> Stop:
    """Build the core and run it until it stops, for `run_beside`."""

    def on_output(output: Frame | Decode) -> None:
        if isinstance(output, Decode):
            decoder.submit(decode, output, display, driver.act)
        else:
            front.show(output)

    # Nobody comes back to a seat in practice, so no secret is stored.
    laptop = laptop_for(people, display, lambda _name: secrets.token_bytes())
    driver = OfflineDriver(laptop, on_output)
    driver.act(OpenTable(settings, deck, start_with=1 if display.for_program else None))
    connect(driver.act)
    with ThreadPoolExecutor(1) as decoder:
        return driver.run()
