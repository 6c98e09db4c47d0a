"""From a file's name to its deck: find it, tell its kind, and pass it through each step."""

from difflib import get_close_matches
from pathlib import Path

from snapnet.errors import Problem
from snapnet.files.decks.delimited import read_delimited
from snapnet.files.decks.encoding import decode
from snapnet.files.decks.groups import make_groups
from snapnet.files.decks.headers import split_header
from snapnet.files.decks.layouts import one_group_a_row
from snapnet.files.decks.reading import MAX_BYTES, MAX_MEGABYTES, MAX_ROWS, Hints, Reading
from snapnet.files.decks.repairs import repair
from snapnet.files.decks.rows import Warnings
from snapnet.files.decks.selection import chosen
from snapnet.game.cards import MIN_GROUPS, Deck
from snapnet.game.decks import BUILT_IN
from snapnet.game.text import printable, tidy

MAX_NAME_CHARS = 40
_WARNINGS_IN_A_REFUSAL = 5  # enough to show why, without burying the refusal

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


def read_file(name: str, hints: Hints) -> Reading:
    path = Path(name)
    try:
        return _read(path, _contents(path), hints)
    except Problem as problem:
        raise Problem(f'Cannot use the deck "{printable(name)}". {problem}') from None


def _read(path: Path, data: bytes, hints: Hints) -> Reading:
    warnings = Warnings()
    separator = encoding = sheet = None
    has_header = hints.header
    if data.startswith(_ZIP_START):
        from snapnet.files.decks.workbook import read_workbook  # openpyxl is slow to import

        rows, sheet = read_workbook(data, warnings)
    else:
        text, encoding = decode(data, hints.encoding, warnings)
        rows, separator, from_anki = read_delimited(text, hints.separator, warnings)
        if from_anki and has_header is None:
            has_header = False
    header, rows = split_header(rows, has_header, warnings)
    rows = one_group_a_row(rows, header, warnings)
    if len(rows) > MAX_ROWS:
        raise Problem(f"It has more than {MAX_ROWS:,} rows. Split it into shorter lists.")
    rows = repair(rows, header, warnings)
    if hints.rows and rows:  # before grouping, so that no row is lost to one that is not played
        wanted = chosen([row.number for row in rows], hints.rows)
        rows = [row for row in rows if row.number in wanted]
    groups = make_groups(rows, warnings)
    if len(groups) < MIN_GROUPS:
        raise _too_few(len(groups), warnings)
    deck = Deck(_deck_name(path), groups)
    headings = tuple(header.faces) if header else ()
    first_rows = {row.faces[0]: row.number for row in reversed(rows)}
    numbers = tuple(first_rows[group.rank] for group in groups)
    return Reading(deck, warnings.in_row_order(), separator, encoding, headings, sheet, numbers)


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
        raise Problem(
            f"It would not open ({error.strerror}). Close it in other programs, or try a copy."
        ) from None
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


def _too_few(count: int, warnings: Warnings) -> Problem:
    refusal = (
        f"A game needs at least {MIN_GROUPS} groups, and it has {count or 'none'}. "
        'Give each group a row of faces that match, such as "chat, cat".'
    )
    return Problem("\n".join([refusal, *warnings.in_row_order()[:_WARNINGS_IN_A_REFUSAL]]))


def _deck_name(path: Path) -> str:
    return tidy(path.stem.replace("_", " "))[:MAX_NAME_CHARS].rstrip() or "own list"
