import click
import pytest
from click.testing import CliRunner

from snapnet.cli.options import bots_option, game_options
from snapnet.game.settings import HeadStart, Settings


def parse(line):
    chosen = []

    @click.command()
    @bots_option
    @game_options()
    def command(choices, **_):
        chosen.append(choices)

    return CliRunner().invoke(command, line.split()), chosen


def test_every_flag_reaches_the_settings():
    _, [choices] = parse(
        "--rules pool --bots easy,Hard --flip-limit none --minutes 1,5 --gentle --pace 2"
        " --head-start Ann=300 --owners-only --first Bob --tie-window 20 --seed 0 --deck animals"
    )
    assert choices.deck.name == "animals"
    assert choices.settings == Settings(
        "pool",
        ("easy", "hard"),
        None,
        True,
        "Bob",
        20,
        0,
        True,
        90_000,
        2000,
        (HeadStart("Ann", 300),),
    )


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("--bots clever", "easy, medium or hard"),
        ("--bots easy,easy,easy,easy,easy,easy", "at most 5"),
        ("--flip-limit lots", "50 to 1000"),
        ("--flip-limit 75", "steps of 50"),
        ("--flip-limit none", "classic needs a flip limit"),
        ("--minutes nan", "give a number"),
        ("--minutes inf", "give a number"),
        ("--minutes -1", "more than 0"),
        ("--head-start Ann", "Ann=300"),
        ("--rules single --owners-only", "no pile has an owner"),
    ],
)
def test_wrong_usage_says_what_to_give(line, advice):
    result, chosen = parse(line)
    assert (result.exit_code, chosen) == (2, [])
    assert advice in result.stderr
