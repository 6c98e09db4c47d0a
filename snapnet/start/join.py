"""Joining a table: the one at an address, one from a live list, or the only one there is."""

import trio

from snapnet.client.view import Listed
from snapnet.clock import now_us
from snapnet.errors import Problem
from snapnet.net.diagnosis import Evidence, diagnose, obstacle
from snapnet.net.examination import look_around
from snapnet.net.listing import Heard
from snapnet.net.survey import Survey, surveying
from snapnet.net.target import parse_target
from snapnet.party.actions import JoinTable
from snapnet.reason import Notice
from snapnet.runtime.effects import Stop
from snapnet.start.display import BackedOut, Display
from snapnet.start.laptop import drive_laptop
from snapnet.start.requests import JoinRequest
from snapnet.start.search import wait_for_tables
from snapnet.start.session import Connect, Stopped, run_beside
from snapnet.start.sitting import Introduction, Sitting, sitting
from snapnet.start.take_home import PairKeeper
from snapnet.start.who import after_wrong_code, answered
from snapnet.text import Plural, Text
from snapnet.ui.dialogs.questions import Question
from snapnet.ui.dialogs.tables import Look, TablePicker
from snapnet.wire.address import Address
from snapnet.wire.messages import Claim, Who

_PATIENCE_US = 10_000_000  # with no live list: time for a host, or a network, that is just starting
_SETTLE_US = 400_000  # for a second table to answer: three round trips of a slow link
# Goodbyes to the laptop's own player, after which any others at it play on.
_OF_ONE_PLAYER = ("removed.class", "removed.party", "replaced")


class SeveralTables(Problem):
    """There is more than one table, and nobody to choose between them."""

    def __init__(self, tables: list[Listed]) -> None:
        super().__init__(
            Plural(
                "There is {count} table. Choose it, as in: snapnet join {address}",
                "There are {count} tables. Choose one, as in: snapnet join {address}",
                len(tables),
                address=str(tables[0].address),
            )
        )
        self.tables = tables


def join_table(request: JoinRequest, display: Display) -> None:
    """Play until the player quits or the table closes. Raises `Problem` and `BackedOut`."""
    people = sitting(request.name, request.beside, display)
    if display.interactive and request.name is None:
        people = _claiming(people, "typed") | {0: Introduction(people[0].name, "unsure")}
    password = request.password
    if request.target:
        _join(JoinTable(trio.run(request.target.addresses)), people, password, display)
    elif display.interactive:
        _join_from_the_list(people, password, display)
    else:
        _join(_joining(_the_only_table()), people, password, display)


def _joining(table: Listed) -> JoinTable:
    """The action that joins `table`. The id of a table of another version is not known."""
    return JoinTable((table.address,), None if table.must_update else table.status.table_id)


def _join(action: JoinTable, people: Sitting, password: str | None, display: Display) -> None:
    """Play at that table, asking the players for whatever the host wants to know."""
    notices: list[Notice] = []
    while True:
        try:
            _play(action, people, password, display, notices)
        except Stopped as stopped:
            own_edge, edge, notices = min(people), stopped.values.get("edge"), []
            if stopped.code == "unreached":
                raise Problem(_with_advice(stopped, action.addresses[0])) from None
            if isinstance(question := stopped.values.get("question"), Who):
                assert isinstance(edge, int)
                people = answered(question, edge, people, display)
            elif stopped.key == "password.code" and any(p.code for p in people.values()):
                people = after_wrong_code(people, stopped.text, display)
            elif stopped.key == "gone.lesson" and people[own_edge].claim != "stated":
                action, people = JoinTable(action.addresses), _claiming(people, "unsure")
            elif stopped.code == "password" and display.interactive:
                password = _ask_password(stopped, display, again=bool(password))
            elif stopped.key in _OF_ONE_PLAYER and len(people) > 1:
                notices = [Notice("unseated", name=people[own_edge].name, why=stopped.text)]
                people = {edge: person for edge, person in people.items() if edge != own_edge}
            else:
                raise
        else:
            return


def _claiming(people: Sitting, claim: Claim) -> Sitting:
    return {edge: Introduction(person.name, claim) for edge, person in people.items()}


def _ask_password(stopped: Stopped, display: Display, *, again: bool) -> str:
    """Raises `Problem` if the player gives none."""
    if again:
        question, trouble = Text("That was not it. Password (not the join code):"), stopped.text
    else:
        question = Text("This table has a password:")
        trouble = Text("That table has a password. Ask the host for it.")
    password = display.ask(Question(question, is_secret=True))
    if not password:
        raise Problem(trouble) from None
    return password


def _play(
    action: JoinTable,
    people: Sitting,
    password: str | None,
    display: Display,
    notices: list[Notice],
) -> None:
    front, keepers, stop = display.player_front(edges=tuple(people)), [], None
    for edge, person in people.items():
        front = PairKeeper(display, person.name, front, None if edge == min(people) else edge)
        keepers.append(front)

    def drive(connect: Connect) -> Stop:
        return drive_laptop(
            connect, display, front, action, people, password=password, notices=notices
        )

    try:
        stop = run_beside(display, front, drive)
    finally:
        was_dismissed = stop is not None and stop.code == "ended"
        for keeper in keepers:
            keeper.finish(was_dismissed=was_dismissed, is_alone=len(people) == 1)


def _join_from_the_list(people: Sitting, password: str | None, display: Display) -> None:
    """Whatever goes wrong leads back to the list, until the player backs out of it."""
    mistake: Text | None = None
    last: Listed | None = None
    while True:
        choice = _pick_table(display, mistake, last)
        if choice is None:
            raise BackedOut
        try:
            if isinstance(choice, str):
                action = JoinTable(trio.run(parse_target(choice).addresses))
            else:
                action, last = _joining(choice), choice
            _join(action, people, password, display)
        except BackedOut:  # of a class's question
            mistake = None
        except Problem as problem:
            mistake = problem.text
        else:
            return


def _pick_table(display: Display, mistake: Text | None, last: Listed | None) -> Listed | str | None:
    """The cursor starts on the `last` table that was tried."""
    picker = TablePicker(mistake, rows=(last,) if last else ())
    with surveying() as survey:
        return display.ask(picker, lambda: Look(survey.tables(), now_us()))


def _the_only_table() -> Listed:
    with surveying() as survey:
        sightings = wait_for_tables(survey.tables, patience_us=_PATIENCE_US, settle_us=_SETTLE_US)
        tables = sightings.candidates()
        if not tables:
            raise Problem(_why_no_table(survey))
    if len(tables) > 1:
        raise SeveralTables(tables)
    return tables[0]


def _why_no_table(survey: Survey) -> Text:
    findings = diagnose(look_around(survey.heard()))
    advice = Text(
        "Type the address on the host's screen after snapnet join, or try: snapnet doctor"
    )
    if findings:
        return Text("No table found. {cause} {advice}", cause=findings[0].cause, advice=advice)
    return Text("No table found. {advice}", advice=advice)


def _with_advice(stopped: Stopped, address: Address) -> Text:
    """Why the host was not reached, with whatever is in the way on this laptop."""
    is_unreachable = stopped.key == "unreached.unreachable"
    heard = Heard(address, "", "unreachable" if is_unreachable else "silent")
    finding = obstacle(heard, Evidence() if address.is_loopback else look_around(asked=heard))
    if finding:
        return Text(
            "{failure} {cause} Try: snapnet doctor {address}",
            failure=stopped.text,
            cause=finding.cause,
            address=str(address),
        )
    return Text(
        "{failure} Try: snapnet doctor {address}", failure=stopped.text, address=str(address)
    )
