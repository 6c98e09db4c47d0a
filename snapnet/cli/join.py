"""`snapnet join`."""

import click

from snapnet.cli.display import Display, display_options
from snapnet.cli.options import name_option, password_option
from snapnet.cli.session import run_laptop
from snapnet.wire.limits import DEFAULT_PORT
from snapnet.wire.records import Address


@click.command()
@click.argument("address", metavar="HOST[:PORT]")
@name_option
@password_option
@display_options
def join(address: str, name: str | None, password: str | None, display: Display) -> None:
    """Join a table."""
    host, _, port = address.partition(":")
    addresses = [Address(host, int(port or DEFAULT_PORT))]
    run_laptop(display.front(), lambda laptop: laptop.join(addresses), display.name(name), password)
