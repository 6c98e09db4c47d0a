"""`snapnet tournament`."""

from typing import Any

import click

from snapnet.cli.display import display_options
from snapnet.cli.host import open_table
from snapnet.cli.options import game_options, listening_options, name_option
from snapnet.game.presets import PRESETS
from snapnet.game.settings import MIN_SEATS
from snapnet.wire.limits import MAX_MEMBERS


@click.command()
@name_option
@click.option(
    "--players",
    type=click.IntRange(MIN_SEATS, MAX_MEMBERS),
    metavar="N",
    help="Start by itself once N players are here.",
)
@click.option("--no-play", is_flag=True, help="Run it without playing.")
@game_options(has_lobby=True, **PRESETS["party"])
@listening_options
@display_options
def tournament(**options: Any) -> None:
    """Host a tournament for a party, and play in it.

    Friends run `snapnet join`. Winners meet winners at tables of up to four, until a final.
    The preset is party unless you choose another, and a round lasts --minutes (3).

    \b
    Examples:
      snapnet tournament
      snapnet tournament --rules pool --minutes 2
    """
    if options["no_play"] and options["players"] == MAX_MEMBERS:
        raise click.UsageError(f"With --no-play there is room for {MAX_MEMBERS - 1} players.")
    open_table(is_tournament=True, **options)
