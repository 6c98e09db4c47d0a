import click
import pytest
from click.testing import CliRunner

from snapnet.cli.display import display_options
from snapnet.cli.options import bots_option, game_options, name_option
from snapnet.game.presets import preset_of
from snapnet.game.settings import HeadStart, Settings


def parse(line, *, has_lobby=False):
    chosen = []

    @click.command()
    @name_option
    @bots_option
    @game_options(has_lobby=has_lobby)
    @display_options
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


def lobby(line):
    _, [choices] = parse(f"--json --name Ann {line}", has_lobby=True)
    return choices


def test_a_program_gets_the_published_rules_with_no_waiting():
    assert lobby("").settings == Settings()


def test_the_child_preset_gives_everyone_but_the_host_a_head_start():
    settings, deck, _ = lobby("--preset child")
    assert (deck.name, settings.rules, preset_of(settings)) == ("pictures", "single", "child")
    assert (settings.head_start_ms("Ann"), settings.head_start_ms("Bob")) == (0, 1000)


def test_other_flags_overrule_a_preset():
    settings, deck, _ = lobby("--preset child --deck shapes --minutes 1 --head-start Cat=200")
    assert (deck.name, settings.time_limit_ms, settings.gentle) == ("shapes", 60_000, True)
    assert [settings.head_start_ms(name) for name in ("Ann", "Bob", "Cat")] == [0, 0, 200]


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
