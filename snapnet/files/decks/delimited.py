"""Text in which a separator divides each row: CSV, TSV, and Anki's and Quizlet's exports."""

import csv
import re
from collections.abc import Iterator
from itertools import dropwhile, islice, pairwise

from snapnet.errors import Problem
from snapnet.files.decks.anki import read_preamble
from snapnet.files.decks.headers import meaning_of
from snapnet.files.decks.reading import SEPARATOR_NAMES
from snapnet.files.decks.rows import Row, Warnings, filled, make_row
from snapnet.game.cards import MIN_GROUPS

# Where several fit, the earlier is the less likely to be part of a face, as in "1/2;0,5".
_SEPARATORS = ("\t", ";", "|", ",", "=>", "->", "→", "=", " - ", " / ", ":", "  ")
_HAS_RIVAL = re.compile(";| = ")  # beside these, a comma between digits is a decimal comma
_DIVIDES_WORDS = re.compile(r"[^\W\d]{2} (=>?|->?|[–—→]) [^\W\d]{2}")  # as in "go, went = aller"
_ANY_DASH = re.compile(r" [-–—] ?|[-–—] ")  # a word processor lengthens some, and typing varies
_LIST_MARKER = re.compile(  # before a word, so not the dots of a dice or of Morse code
    r"\s*(?:[•◦▪‣●·\uf0b7]\s*|[-*]\s+(?=\D)|(?P<number>\d{1,4})[.)]\s+)(?=[\w\"'‘“¿¡(])"
)
_RULE = re.compile(r"[\s|:+]*[-=_]{3}[-=_\s|:+]*")  # a line drawn under headings
_SAMPLE_LINES = 200  # more would not change the choice
_SAMPLE_LINE_CHARS = 2_000
_MAX_LINE_CHARS = 50_000  # room for a separator after each of a spreadsheet's columns
_MAX_LINES_IN_A_ROW = 30  # a quote still open after these was never meant to span lines
_EXCEL_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
# The two ways to stop a spreadsheet from turning 1/2 into a date: ="1/2" and '1/2.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-+=]?\d[\d/.,% ]*)""")
_SECTION = re.compile(r"#.*|.*:|[^\W\d]+ \d+\b.*")  # such as "Week 2"

Record = tuple[int, list[str]]  # a row's number, and its cells


def read_delimited(
    text: str, separator: str | None, warnings: Warnings
) -> tuple[list[Row], str, bool]:
    """The rows, the separator taken, and whether Anki wrote the file."""
    if separator == "":
        raise Problem("The separator is empty. Try --separator comma, semicolon or tab.")
    if declared := _EXCEL_SEPARATOR_LINE.match(text):
        separator = separator or declared[1]
        text = text[declared.end() :]  # Excel does not number this line
    anki = read_preamble(text)
    lines = _lines(text[anki.length_chars :], separator)
    lines = _without_markers(lines, anki.lines + 1, warnings)
    named = separator or anki.separator or _choose_separator(lines)
    separator = SEPARATOR_NAMES.get(named.lower(), named.replace("\\t", "\t"))
    records = _records(lines, separator, anki.lines + 1, warnings)
    top = next(iter(_sample(lines)), "").split("\t")  # Quizlet writes no title and no headings
    if separator == "\t" and len(top) == 2 and not all(map(meaning_of, top)):
        records = _continued(records, warnings)
    rows = (make_row(number, anki.fields(map(_unwrapped, cells))) for number, cells in records)
    return filled(rows), separator, anki.lines > 0


def _lines(text: str, separator: str | None) -> list[str]:
    """Quizlet can put a whole set on one line, with semicolons between its rows."""
    one_line = "\n" not in text.strip() and separator not in (";", "semicolon")
    return text.split(";" if one_line and re.search("[\t,]| - ", text) else "\n")


def _without_markers(lines: list[str], first_number: int, warnings: Warnings) -> list[str]:
    """A list from a word processor has a bullet or a number before each row."""
    markers = [marker for line in _sample(lines) if (marker := _LIST_MARKER.match(line))]
    numbers = [int(marker["number"]) for marker in markers if marker["number"]]
    counts_up = all(after in (before + 1, 1) for before, after in pairwise(numbers))
    if len(markers) <= len(_sample(lines)) / 2 or not counts_up:
        return lines
    bare = [line[at.end() :] if (at := _LIST_MARKER.match(line)) else line for line in lines]
    if numbers:
        if _tally(_sample(bare), _choose_separator(bare))[0] <= len(markers) / 2:
            return lines  # the numbers are what the words match
        row = next(n for n, line in enumerate(lines) if line != bare[n]) + first_number
        warnings.add(row, "the numbers that begin the rows are left out.")
    return bare


def _continued(records: Iterator[Record], warnings: Warnings) -> Iterator[Record]:
    """In Quizlet's export, a line with no tab goes on with the definition above it."""
    first, last, held = 0, 0, list[str]()  # the lines of the row above, and its cells
    for number, cells in records:
        is_under_a_pair = len(held) == 2 and number == last + 1 < first + _MAX_LINES_IN_A_ROW
        is_loose = is_under_a_pair and len(cells) == 1 and not _SECTION.fullmatch(cells[0].strip())
        if is_loose and not (cells[0][:1].isupper() and held[1][:1].islower()):  # a heading
            held[1], last = f"{held[1]} {cells[0]}", number
            warnings.add(number, "with no tab, it goes on the row above. If not, delete that line.")
        else:
            yield first, held
            first, last, held = number, number, cells
    yield first, held


def _sample(lines: list[str]) -> list[str]:
    written = (line[:_SAMPLE_LINE_CHARS] for line in lines if line.strip())
    return list(islice(written, _SAMPLE_LINES))


def _unwrapped(cell: str) -> str:
    wrapped = _KEPT_AS_TEXT.fullmatch(cell)
    return wrapped[1] or wrapped[2] or "" if wrapped else cell


def _choose_separator(lines: list[str]) -> str:
    """Of those that divide most rows, the one that leaves the fewest whole below the title."""
    sample = _sample(lines)
    tallies = {separator: _tally(sample, separator) for separator in _SEPARATORS}
    most = max(divided for divided, _ in tallies.values())
    fitting = [each for each, (divided, whole) in tallies.items() if most / 2 < divided >= whole]
    if "\t" in fitting or tallies["\t"][0] == most >= MIN_GROUPS:  # nobody types a tab into a face
        return "\t"
    return min(fitting, key=lambda separator: tallies[separator][1], default=",")


def _tally(lines: list[str], separator: str) -> tuple[int, int]:
    """How many rows the separator divides cleanly, and how many later rows lack it."""
    if separator == ",":
        lines = [re.sub(r"(?<=\d),(?=\d)", ".", x) if _HAS_RIVAL.search(x) else x for x in lines]
        lines = [x.replace(", ", " ") if _DIVIDES_WORDS.search(x) else x for x in lines]
    records = [cells for _, cells in _records(lines, separator, 1, Warnings())]
    divided = sum(
        sum(bool(cell.strip()) for cell in cells) > 1 and not _cuts_a_quotation(cells)
        for cells in records
    )
    below_title = dropwhile(lambda cells: len(cells) < 2, records)
    return divided, sum(len(cells) < 2 for cells in below_title)


def _cuts_a_quotation(cells: list[str]) -> bool:
    return sum(cell.count('"') % 2 for cell in cells) > 1


def _records(
    lines: list[str], separator: str, first_number: int, warnings: Warnings
) -> Iterator[Record]:
    """Numbered rows of cells. A quote that CSV does not allow is text, and swallows no rows."""
    inner_lines = end = 0
    for start, line in enumerate(lines):
        if start < end or not line.strip(' \t,;"'):  # Excel may add a million empty rows
            continue
        number = first_number + start - inner_lines
        if len(line) > _MAX_LINE_CHARS:
            raise Problem(f"Row {number} is far too long. Give each group a short row of its own.")
        if _RULE.fullmatch(line):
            continue
        cells = line.split(separator)
        if separator == " - " and len(cells) == 1:
            cells = _ANY_DASH.split(line)
        if '"' in line and len(separator) == 1 and separator not in '"\r\n':
            try:
                cells, used = _quoted_record(lines[start : start + _MAX_LINES_IN_A_ROW], separator)
                end, inner_lines = start + used, inner_lines + used - 1
            except csv.Error:
                if line.count('"') % 2:
                    warnings.add(number, "a quotation mark is never closed, so it is kept as text.")
        yield number, cells


def _quoted_record(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first record, and how many lines it takes up."""
    stray_spaces = re.compile(f'" +(?={re.escape(separator)}|$)')
    trimmed = (stray_spaces.sub('"', line) + "\n" for line in lines)
    skips_spaces = separator != " "
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=skips_spaces, strict=True)
    return next(reader), reader.line_num
