"""From a file's name to its rows: find it, tell its kind, and read it."""

from difflib import get_close_matches
from pathlib import Path

from snapnet.errors import Problem
from snapnet.files.decks.delimited import read_delimited
from snapnet.files.decks.encoding import decode
from snapnet.files.decks.reading import MAX_BYTES, MAX_MEGABYTES, Hints
from snapnet.files.decks.rows import Warnings
from snapnet.files.decks.sheet import Sheet
from snapnet.game.decks import BUILT_IN
from snapnet.game.text import printable

_ZIP_START = b"PK\x03\x04"
_RESAVE = "Open it in your spreadsheet and save it as .xlsx or CSV."
_COPY_OUT = "Copy the list into a spreadsheet and save that as .xlsx or CSV."
# What other kinds of file end in, what they start with, and the way from each to a deck.
_OTHER_KINDS: list[tuple[str, tuple[bytes, ...], str]] = [
    (".ods .fods", (), f"It is an OpenDocument spreadsheet. {_RESAVE}"),
    (".numbers", (), "It is a Numbers file. In Numbers, choose File > Export To > Excel."),
    (".gsheet", (), "It is a link to Google Sheets. There, choose File > Download > CSV."),
    (".apkg .colpkg", (), "It is an Anki package. In Anki, export Notes in Plain Text."),
    (".pdf", (b"%PDF-",), f"It is a PDF. {_COPY_OUT}"),
    (".doc .docx .odt .pages .ppt .pptx .rtf", (b"{\\rtf",), f"It is a document. {_COPY_OUT}"),
    (".htm .html .json .xml", (b"<?xml", b"<!DOCTYPE", b"<html"), f"It is no list. {_COPY_OUT}"),
    (".gif .heic .jpeg .jpg .png", (), "It is a picture. Type the list into a spreadsheet."),
    (".7z .gz .rar .zip", (), "It is an archive. Unpack it and give the list inside."),
    (
        ".xlsb",
        (b"\xd0\xcf\x11\xe0",),
        f"It is an .xls or .xlsb workbook, or has a password. {_RESAVE} Set no password.",
    ),
]


def open_sheet(path: Path, hints: Hints) -> Sheet:
    """Of the `hints`, it takes the encoding and the separator. Raises `Problem`."""
    data, warnings = _contents(path), Warnings()
    if data.startswith(_ZIP_START):
        from snapnet.files.decks.workbook import read_workbook  # openpyxl is slow to import

        rows, title = read_workbook(data, warnings)
        return Sheet(path, rows, warnings, title=title)
    text, encoding = decode(data, hints.encoding, warnings)
    rows, separator, from_anki = read_delimited(text, hints.separator, warnings)
    return Sheet(path, rows, warnings, separator, encoding, from_anki=from_anki)


def _contents(path: Path) -> bytes:
    try:
        path = path.expanduser()  # Windows shells leave the ~ to us
        if path.is_dir():
            _refuse_other_kinds(path, b"")  # Numbers and Pages may save a folder
            raise Problem("It is a folder. Give the name of a CSV, text or xlsx file inside it.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, RuntimeError, ValueError):
        raise _not_found(path) from None
    except OSError as error:
        advice = "Close it in other programs, or try a copy."
        raise Problem(f"It would not open ({error.strerror}). {advice}") from None
    _refuse_other_kinds(path, data)
    if len(data) > MAX_BYTES:
        raise Problem(f"It is larger than {MAX_MEGABYTES} MB. Save just the list in a new file.")
    return data


def _refuse_other_kinds(path: Path, data: bytes) -> None:
    for endings, starts, advice in _OTHER_KINDS:
        if path.suffix.lower() in endings.split() or data.startswith(starts):
            raise Problem(advice)


def _not_found(path: Path) -> Problem:
    try:
        nearby = {other.name: str(other) for other in path.parent.iterdir() if other.is_file()}
    except (OSError, ValueError):
        nearby = {}
    known = nearby | {name: name for name in BUILT_IN}
    close = get_close_matches(path.name, known, n=1)
    advice = f'Did you mean "{printable(known[close[0]])}"?' if close else "Check the name."
    return Problem(f"There is no such file. {advice} The built-in decks: {', '.join(BUILT_IN)}.")
