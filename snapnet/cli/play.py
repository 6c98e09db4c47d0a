"""`snapnet play`."""

import click
from attrs import evolve
from click.core import ParameterSource

from snapnet.cli.display import Display, display_options
from snapnet.cli.options import Choices, bots_option, game_options, name_option
from snapnet.cli.session import run_laptop
from snapnet.errors import Problem
from snapnet.files.my_pairs import load_pairs, practice_deck
from snapnet.party.actions import OpenTable

_MY_PAIRS_MS = 3 * 60_000  # so that the end, with what is still to learn, comes soon


@click.command()
@name_option
@bots_option
@click.option("--my-pairs", is_flag=True, help="Practise your pairs to learn from a lesson.")
@game_options(has_lobby=True, bots=("easy",))
@display_options
def play(name: str | None, my_pairs: bool, choices: Choices, display: Display) -> None:
    """Practise against bots, with no network at all.

    \b
    Examples:
      snapnet play
      snapnet play --bots medium,hard --rules single
      snapnet play --preset child
      snapnet play --my-pairs
    """
    if not choices.settings.bots:
        raise click.UsageError("Practice needs a bot to play against, as in --bots easy.")
    name = display.name(name)
    if my_pairs:
        choices = _with_my_pairs(choices, name)
    start_with = 1 if display.json else None
    stop = run_laptop(
        display.front(warnings=choices.deck_warnings, deck=choices.deck),
        OpenTable(choices.settings, choices.deck, start_with=start_with),
        name,
        offline=True,
    )
    display.has_backed_out = stop.key == "quit.to-menu"


def _with_my_pairs(choices: Choices, name: str) -> Choices:
    if click.get_current_context().get_parameter_source("deck") != ParameterSource.DEFAULT:
        raise click.UsageError("Give --my-pairs or --deck, not both.")
    if (deck := practice_deck(load_pairs(name))) is None:
        raise Problem(
            f"{name} has no pairs to practise. They come from a lesson on this laptop. "
            "If you joined it under another name, add --name NAME."
        )
    settings = choices.settings
    return Choices(evolve(settings, time_limit_ms=settings.time_limit_ms or _MY_PAIRS_MS), deck)
