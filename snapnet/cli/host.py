"""`snapnet host`."""

from typing import Any

import click

from snapnet.cli.display import Display, display_options
from snapnet.cli.options import Choices, bots_option, game_options, listening_options, name_option
from snapnet.cli.session import run_laptop
from snapnet.game.settings import MAX_SEATS
from snapnet.net.listener import Listener
from snapnet.party.actions import OpenTable


@click.command()
@name_option
@bots_option
@click.option(
    "--players",
    type=click.IntRange(1, MAX_SEATS),
    metavar="N",
    help="Start by itself once N people are seated.",
)
@click.option("--no-play", is_flag=True, help="Referee only.")
@game_options(has_lobby=True)
@listening_options
@display_options
def host(**options: Any) -> None:
    """Host a table for friends to join, and play at it.

    \b
    Examples:
      snapnet host
      snapnet host --preset party
      snapnet host --rules pool --bots easy,hard
      snapnet host --deck words.xlsx --gentle --minutes 5 --head-start Ann=300
    """
    if options["players"] == 1 and not options["choices"].settings.bots:
        raise click.UsageError("Snap needs two. Give --players 2, or add --bots easy.")
    open_table(**options)


def open_table(
    *,
    name: str | None,
    players: int | None,
    no_play: bool,
    choices: Choices,
    bind: str | None,
    port: int | None,
    no_advertise: bool,
    no_web: bool,
    password: str | None,
    display: Display,
    is_tournament: bool = False,
) -> None:
    listener = Listener(bind, port)
    run_laptop(
        display.front(referee=no_play, warnings=choices.deck_warnings, deck=choices.deck),
        OpenTable(
            choices.settings, choices.deck, not no_advertise, players, not no_web, is_tournament
        ),
        display.name(name),
        password,
        plays=not no_play,
        listener=listener,
    )
