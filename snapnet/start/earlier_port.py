"""The port of a lesson or a tournament that was cut short, which its people keep trying."""

from contextlib import closing, suppress

import trio

from snapnet.errors import Problem
from snapnet.net.listener import Listener
from snapnet.net.presence import next_caller
from snapnet.party.prober import ROUND_US
from snapnet.start.requests import Network

_DIAL_SECONDS = 5 * ROUND_US / 1e6  # whoever has lost their host has tried five times by then
_PAGE_DIAL_SECONDS = 11  # after a long silence, a page tries only this often: see `page/seek.js`


def is_being_dialled(network: Network, port: int, *, expects_pages: bool = False) -> bool:
    """Whether somebody calls `port` soon, as one who is waiting for their host does."""

    async def wait_for_a_call(listener: Listener) -> bool:
        with trio.move_on_after(_PAGE_DIAL_SECONDS if expects_pages else _DIAL_SECONDS) as wait:
            caller, _ = await next_caller(listener)
            caller.close()
        return not wait.cancelled_caught

    with suppress(Problem), closing(Listener(network.bind, port)) as listener:
        return trio.run(wait_for_a_call, listener)
    return False
