"""`snapnet play`."""

import click

from snapnet.cli.display import Display, display_options
from snapnet.cli.options import Choices, bots_option, game_options, name_option
from snapnet.cli.session import run_laptop
from snapnet.party.actions import OpenTable


@click.command()
@name_option
@bots_option
@game_options(has_lobby=True, bots=("easy",))
@display_options
def play(name: str | None, choices: Choices, display: Display) -> None:
    """Practise against bots, with no network at all.

    \b
    Examples:
      snapnet play
      snapnet play --bots medium,hard --rules single
    """
    if not choices.settings.bots:
        raise click.UsageError("Practice needs a bot to play against, as in --bots easy.")
    start_with = 1 if display.json else None
    run_laptop(
        display.front(warnings=choices.deck_warnings, deck=choices.deck),
        OpenTable(choices.settings, choices.deck, start_with=start_with),
        display.name(name),
        offline=True,
    )
