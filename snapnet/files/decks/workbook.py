"""An xlsx workbook, read as its cells are displayed."""

import warnings as python_warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from attrs import Factory, define
from openpyxl import load_workbook

from snapnet.errors import Problem
from snapnet.files.decks.number_formats import displayed
from snapnet.files.decks.reading import MAX_BYTES, MAX_MEGABYTES
from snapnet.files.decks.rows import Row, Warnings, filled, make_row, quoted
from snapnet.game.cards import MIN_GROUPS
from snapnet.game.text import tidy

# Empty cells count, as openpyxl makes one for every gap. A list may still end on the last row.
_MAX_CELLS = 3_000_000
_LAST_COLUMN = 16_384
_START_AFRESH = "Copy just the list into a new workbook."

Sheet = Any  # openpyxl does not publish the type of a read-only sheet


@define
class _Unseen:
    """What openpyxl's quick reader does not report. Rows and columns count from 1."""

    hidden_rows: set[int] = Factory(set)
    hidden_columns: set[int] = Factory(set)
    rows_not_calculated: set[int] = Factory(set)


def read_workbook(data: bytes, warnings: Warnings) -> tuple[list[Row], str]:
    """The rows of the sheet that holds the list, and its name."""
    try:
        _check_unpacked_size(data)
        with (
            python_warnings.catch_warnings(action="ignore"),  # about features we do not read
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet is not book.active)
            sheet = next(filter(_holds_a_list, visible), visible[0])
            _tell_other_sheets(sheet, visible, warnings)
            return filled(_rows(sheet, _unseen(sheet), warnings)), tidy(sheet.title)
    except Problem:
        raise
    except Exception as error:  # a damaged workbook fails in as many ways as it has parts
        raise Problem(
            "It is damaged, or is not an xlsx workbook. "
            "Open it in your spreadsheet and save it again as .xlsx or CSV."
        ) from error


def _check_unpacked_size(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:  # which never unpacks more than a part declares
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            raise Problem(f"It is larger than {MAX_MEGABYTES} MB when unpacked. {_START_AFRESH}")


def _holds_a_list(sheet: Sheet) -> bool:
    groups = (row for row in _rows(sheet, _Unseen(), Warnings()) if len(row.cells) > 1)
    return all(next(groups, None) for _ in range(MIN_GROUPS))


def _tell_other_sheets(taken: Sheet, sheets: list[Sheet], warnings: Warnings) -> None:
    others = [sheet for sheet in sheets if sheet is not taken and _holds_a_list(sheet)]
    if others:
        names = ", ".join(quoted(tidy(sheet.title)) for sheet in others)
        warnings.add_general(
            f"Only the sheet {quoted(tidy(taken.title))} was read, not {names}. "
            "To play another, save the workbook with that sheet showing."
        )


def _rows(sheet: Sheet, unseen: _Unseen, warnings: Warnings) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record a size that is wrong
    cell_count = 0
    told: set[int] = set()  # hidden columns that hold something
    for number, cells in enumerate(sheet.iter_rows(), 1):
        cell_count += len(cells) + 1
        if cell_count > _MAX_CELLS:
            raise Problem(f"Its cells are spread too far. {_START_AFRESH}")
        used = [cell for cell in cells if cell.value is not None]
        if used and number in unseen.hidden_rows:
            warnings.add(number, "hidden, so it is left out. Unhide it to play it.")
        elif number in unseen.rows_not_calculated:
            warnings.add(
                number,
                "a formula has no saved result, so the row is left out. "
                "Open the workbook in your spreadsheet and save it.",
            )
        elif used:
            for cell in used:
                if cell.column in unseen.hidden_columns and cell.column not in told:
                    told.add(cell.column)
                    warnings.add(number, f"column {cell.column} is hidden, so it is left out.")
            yield _row(number, [cell for cell in used if cell.column not in told])


def _row(number: int, cells: list[Any]) -> Row:
    texts = ((cell.column - 1, displayed(cell.value, cell.number_format)) for cell in cells)
    return make_row(number, texts, bold=all(cell.font.b for cell in cells))


def _unseen(sheet: Sheet) -> _Unseen:
    unseen = _Unseen()
    number = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            hidden = element.get("hidden") in ("1", "true")
            if element.tag.endswith("}col") and hidden:
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                unseen.hidden_columns.update(range(first, min(last, _LAST_COLUMN) + 1))
            elif element.tag.endswith("}row"):
                number = int(element.get("r", number + 1))
                if hidden:
                    unseen.hidden_rows.add(number)
                for cell in element.iterfind("*/{*}f/.."):
                    if not cell.findtext("{*}v") and cell.get("t") != "str":
                        unseen.rows_not_calculated.add(number)
                element.clear()
    return unseen
