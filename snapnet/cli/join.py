"""`snapnet join`."""

from typing import Any

import click
import trio

from snapnet.cli.display import Display, display_options
from snapnet.cli.options import name_option, password_option
from snapnet.cli.session import Stopped, run_laptop
from snapnet.cli.tables import as_lines
from snapnet.client.view import Listed
from snapnet.errors import Problem
from snapnet.net.diagnosis import Evidence, diagnose, obstacle
from snapnet.net.examination import look_around
from snapnet.net.listing import Heard
from snapnet.net.survey import Survey, surveying
from snapnet.net.target import Target, parse_target
from snapnet.party.actions import JoinTable
from snapnet.wire.records import Address, Addresses

_PATIENCE_SECONDS = 10  # with no live list: time for a host, or a network, that is just starting
_SETTLE_SECONDS = 0.4  # for a second table to answer: three round trips of a slow link


def _parse(_context: Any, _parameter: Any, typed: str | None) -> Target | None:
    try:
        return None if typed is None else parse_target(typed)
    except Problem as problem:
        raise click.UsageError(str(problem)) from None


target_argument = click.argument("target", metavar="[HOST[:PORT]]", required=False, callback=_parse)


@click.command()
@target_argument
@name_option
@password_option
@display_options
def join(target: Target | None, name: str | None, password: str | None, display: Display) -> None:
    """Join a table: the one at this address, the only one here, or one from a list.

    \b
    Examples:
      snapnet join
      snapnet join 192.168.1.20 --name Bob
    """
    name = display.name(name)
    addresses = trio.run(target.addresses) if target else _find_a_table(display)
    while addresses:
        try:
            run_laptop(display.front(), JoinTable(addresses), name, password)
        except Stopped as stopped:
            if stopped.code == "unreached":
                raise Problem(_with_advice(str(stopped), addresses[0])) from None
            if stopped.code != "password" or not (password := display.ask_password()):
                raise
        else:
            return


def _find_a_table(display: Display) -> Addresses:
    """Nothing, if the player backs out."""
    with surveying() as survey:
        if not display.interactive:
            return (_the_only(survey).address,)
        mistake = ""
        while isinstance(choice := display.pick_table(survey.tables, mistake), str):
            try:
                return trio.run(parse_target(choice).addresses)
            except Problem as problem:
                mistake = str(problem)
    return (choice.address,) if choice else ()


def _the_only(survey: Survey) -> Listed:
    rows = survey.wait(patience_seconds=_PATIENCE_SECONDS, settle_seconds=_SETTLE_SECONDS)
    rows = [row for row in rows if not row.must_update] or rows
    if len(rows) != 1:
        raise Problem(_several(rows) if rows else _none(survey))
    return rows[0]


def _several(rows: list[Listed]) -> str:
    advice = f"There are {len(rows)} tables. Choose one, as in: snapnet join {rows[0].address}"
    return "\n  ".join([advice, *as_lines(rows)])


def _none(survey: Survey) -> str:
    causes = [finding.cause for finding in diagnose(look_around(survey.heard()))]
    advice = "Type the address on the host's screen after snapnet join, or try: snapnet doctor"
    return " ".join(["No table found.", *causes[:1], advice])


def _with_advice(what_happened: str, address: Address) -> str:
    evidence = (
        Evidence() if address.is_loopback else look_around(asked=Heard(address, "", "silent"))
    )
    local = obstacle(address, evidence)
    return f"{what_happened} {local.cause + ' ' if local else ''}Try: snapnet doctor {address}"
