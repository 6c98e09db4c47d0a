"""The lists that the board's pages are made of. Each fits whatever room it is given."""

import math
from collections.abc import Sequence

from snapnet.classroom.view import ClassView, PupilView, TableView
from snapnet.ui.board import words
from snapnet.ui.player.words import counted
from snapnet.ui.terminal.big_type import largest_scale
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import width
from snapnet.ui.terminal.widgets import headline, panel

_GAP = 3
_TABLE_COLUMNS = 17  # the narrowest panel in which a first name and a score can be read
_METER_COLUMNS = 8
_LARGE_ROWS = 6


def grid(area: Rect, count: int, least_columns: int) -> list[Rect]:
    """One-row cells, column by column: `count` of them, or as many as fit."""
    if not count or area.height < 1:
        return []
    most = max((area.width + _GAP) // (least_columns + _GAP), 1)
    across = min(math.ceil(count / area.height), most)
    down = min(math.ceil(count / across), area.height)
    step = (area.width + _GAP) // across
    cells = (
        Rect(area.x + n // down * step, area.y + n % down, step - _GAP, 1)
        for n in range(across * down)
    )
    return list(cells)[:count]


def entry(canvas: Canvas, row: Rect, text: str, figure: str, ink: str) -> None:
    canvas.line(row.columns(0, row.width - width(figure) - bool(figure)), (text, ink))
    canvas.line(row, (figure, ink), align=1)


def ink_for(pupil: PupilView) -> str:
    return "strong" if pupil.is_here else "bad"


def label(pupil: PupilView) -> str:
    """Colour alone must not say who is away."""
    return pupil.name if pupil.is_here else f"({pupil.name})"


def draw_arrivals(canvas: Canvas, rect: Rect, view: ClassView) -> None:
    """If they do not all fit, the latest are shown: they are the ones looking for their names."""
    inside = panel(canvas, rect, words.roll_call(view))
    if not view.pupils:
        canvas.block(inside, ["Names appear here as pupils join."], "quiet")
        return
    widest = max(width(label(pupil)) for pupil in view.pupils)
    count = len(view.pupils)
    across = max((inside.width + _GAP) // (widest + _GAP), 1)
    rows = math.ceil(count / across)
    if rows > inside.height:  # cut long names short before leaving any out
        widest, rows = min(widest, 12), inside.height
    spacing = 2 if 2 * rows - 1 <= inside.height else 1
    cells = grid(inside.rows(0, rows), count, widest)
    top = (inside.height - (rows - 1) * spacing - 1) // 2
    for cell, pupil in zip(cells, view.pupils[-len(cells) :], strict=True):
        row = cell._replace(y=inside.y + top + (cell.y - inside.y) * spacing)
        canvas.line(row, (label(pupil), ink_for(pupil)), align=0.5)


def _below_heading(canvas: Canvas, area: Rect, text: str) -> Rect:
    """Set the head of a list large, if as much room again is left for the list itself."""
    fits = largest_scale(text, area.width, _LARGE_ROWS, ascii=canvas.ascii)
    if not fits or area.height < 2 * _LARGE_ROWS + 1:
        return area
    headline(canvas, area.rows(0, _LARGE_ROWS), text)
    return area.rows(_LARGE_ROWS, area.height - _LARGE_ROWS)


def draw_standings(canvas: Canvas, rect: Rect, view: ClassView) -> None:
    inside = panel(canvas, rect, "Standings")
    standings = words.standings(view)
    leaders = [pupil.name for place, pupil in standings if place == 1]
    if len(leaders) == 1 and view.phase != "round":  # in a round the list would keep jumping
        inside = _below_heading(canvas, inside, leaders[0])
    for cell, (place, pupil) in zip(grid(inside, len(standings), 18), standings, strict=False):
        ink = "accent" if place == 1 and pupil.score else ink_for(pupil)
        entry(canvas, cell, f"{place:>2} {label(pupil)}", str(pupil.score), ink)


def draw_pairs(canvas: Canvas, rect: Rect, title: str, pairs: Sequence[tuple[str, str]]) -> None:
    inside = panel(canvas, rect, title)
    if not pairs:
        canvas.block(inside, ["None"], "good")
        return
    inside = _below_heading(canvas, inside, pairs[0][0])
    for number, (pair, note) in enumerate(pairs[: inside.height]):
        row = inside.rows(number)
        spare = max(row.width - width(pair) - _GAP, row.width // 3)
        canvas.line(row.columns(0, row.width - min(spare, width(note)) - 1), (pair, "strong"))
        canvas.line(row.columns(-spare, spare), (note, "quiet"), align=1)


def draw_tables(canvas: Canvas, rect: Rect, view: ClassView) -> None:
    """A panel each if there is room, and otherwise a meter each."""
    tables = view.tables
    if not tables:
        canvas.block(rect, ["Nobody is here."], "strong")
        return
    rows = max(len(table.pupils) + table.has_bot for table in tables) + 2
    down = min(max(rect.height // rows, 1), round(math.sqrt(len(tables) / 1.5)))
    across = math.ceil(len(tables) / down)
    if rect.width // across < _TABLE_COLUMNS:
        down = max(rect.height // rows, 1)
        across = math.ceil(len(tables) / down)
    if rect.width // across < _TABLE_COLUMNS:
        _draw_meters(canvas, panel(canvas, rect, "Snaps at each table"), tables)
        return
    columns, rows = rect.width // across, rect.height // math.ceil(len(tables) / across)
    for n, table in enumerate(tables):
        place = Rect(rect.x + n % across * columns, rect.y + n // across * rows, columns, rows)
        _draw_table(canvas, place, n + 1, table, hides_scores=view.hides_standings)


def _draw_table(
    canvas: Canvas, rect: Rect, number: int, table: TableView, *, hides_scores: bool
) -> None:
    inside = panel(canvas, rect, f"Table {number}")
    progress = f" {counted(table.matches, 'snap')} · flip {table.flips} "
    if width(progress) > inside.width:
        progress = f" {counted(table.matches, 'snap')} "
    canvas.line(inside.rows(inside.height), (progress, "good"), align=1)
    seats = [(label(p), "" if hides_scores else str(p.score), ink_for(p)) for p in table.pupils]
    seats += [("and a bot", "", "quiet")] * table.has_bot
    spacing = 2 if 2 * len(seats) < inside.height else 1
    inside = inside.centred(30, (len(seats) - 1) * spacing + 1)
    for row, seat in enumerate(seats):
        entry(canvas, inside.rows(row * spacing), *seat)


def _draw_meters(canvas: Canvas, area: Rect, tables: Sequence[TableView]) -> None:
    most = max(1, *(table.matches for table in tables))
    cells = grid(area, len(tables), _METER_COLUMNS - _GAP)
    for number, (cell, table) in enumerate(zip(cells, tables, strict=False), 1):
        ink = "good" if all(pupil.is_here for pupil in table.pupils) else "bad"
        count = str(table.matches)
        room = cell.width - len(str(most)) - 4
        bar = "█" * math.ceil(room * table.matches / most)
        canvas.line(
            cell, (f"{number:>2}:", "quiet"), (f"{count:>{len(str(most))}} {bar}".rstrip(), ink)
        )
