"""`snapnet join`."""

from typing import Any

import click
import trio

from snapnet.cli.display import Display, display_options
from snapnet.cli.options import name_option, password_option
from snapnet.cli.session import Stopped, run_laptop
from snapnet.cli.tables import as_lines
from snapnet.cli.take_home import TakingHome
from snapnet.client.view import Listed
from snapnet.errors import Problem
from snapnet.net.diagnosis import Evidence, diagnose, obstacle
from snapnet.net.examination import look_around
from snapnet.net.listing import Heard
from snapnet.net.survey import Survey, surveying
from snapnet.net.target import Target, parse_target
from snapnet.party.actions import JoinTable
from snapnet.ui.dialogs.search import Search
from snapnet.wire.records import Address

_PATIENCE_US = 10_000_000  # with no live list: time for a host, or a network, that is just starting
_SETTLE_US = 400_000  # for a second table to answer: three round trips of a slow link
_HAS_A_PASSWORD = "That table has a password. Ask the host for it."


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
    if target:
        _join(JoinTable(trio.run(target.addresses)), name, password, display)
    elif display.interactive:
        _join_from_the_list(name, password, display)
    else:
        _join(_joining(_the_only_table()), name, password, display)


def _joining(table: Listed) -> JoinTable:
    """The id of a table of another version is not known."""
    return JoinTable((table.address,), None if table.must_update else table.status.table_id)


def _join(action: JoinTable, name: str, password: str | None, display: Display) -> None:
    while True:
        try:
            return _play(action, name, password, display)
        except Stopped as stopped:
            if stopped.code == "unreached":
                raise Problem(_with_advice(stopped, action.addresses[0])) from None
            if stopped.code != "password" or not display.interactive:
                raise
            trouble = str(stopped) if password else _HAS_A_PASSWORD
            if not (password := display.ask_password(again=bool(password))):
                raise Problem(trouble) from None


def _play(action: JoinTable, name: str, password: str | None, display: Display) -> None:
    front, stop = TakingHome(display, name), None
    try:
        stop = run_laptop(front, action, name, password)
    finally:
        front.finish(was_dismissed=stop is not None and stop.code == "ended")


def _join_from_the_list(name: str, password: str | None, display: Display) -> None:
    """Whatever goes wrong leads back to the list, until the player backs out of it."""
    mistake, last = "", None
    while True:
        with surveying() as survey:
            choice = display.pick_table(survey.tables, mistake, last)
        if choice is None:
            return None
        try:
            if isinstance(choice, str):
                action = JoinTable(trio.run(parse_target(choice).addresses))
            else:
                action, last = _joining(choice), choice
            return _join(action, name, password, display)
        except Problem as problem:
            mistake = str(problem)


def _the_only_table() -> Listed:
    with surveying() as survey:
        search = Search(survey.tables)
        search.wait(_PATIENCE_US, _SETTLE_US)
        rows = search.candidates()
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


def _with_advice(stopped: Stopped, address: Address) -> str:
    heard = Heard(
        address, "", "unreachable" if stopped.key == "unreached.unreachable" else "silent"
    )
    local = obstacle(heard, Evidence() if address.is_loopback else look_around(asked=heard))
    return f"{stopped} {local.cause + ' ' if local else ''}Try: snapnet doctor {address}"
