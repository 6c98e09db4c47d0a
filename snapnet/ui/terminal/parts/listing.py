"""Rows with their figures in columns, and short listings side by side."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from snapnet.ui.blocks import Listing, Listings, Row
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.parts.flow import Flow, ListEntry, ListLine
from snapnet.ui.terminal.parts.lists import BORDER_COLUMNS, BORDER_ROWS, ListPart, page_of
from snapnet.ui.terminal.parts.part import ANY_COLUMNS, Context, Part, Size
from snapnet.ui.terminal.spans import Spans, followed_by, inked, tagged, width_of
from snapnet.ui.terminal.text import clipped, padded, width, wrapped

_GUTTER = "  "
_KEPT_LABEL_COLUMNS = 36  # figures are dropped before a label is wrapped to less
_SHORTEST_NAME_COLUMNS = 8  # in one of many listings, tags are dropped before a name is cut to less
_PANEL_COLUMNS = (24, 40)  # the least and the most that one of many listings would like
_FEW_ROWS = 4  # which are never split into columns
_LARGE_NAME_ROWS = 5


class _Worded(NamedTuple):
    row: Row
    prefix: str  # the cursor, its key, its box and its place, as far as the listing has them
    label: str
    tags: list[Spans]
    figures: list[str]

    @property
    def label_columns(self) -> int:
        return width(self.label) + sum(1 + width_of(tag) for tag in self.tags)


class ListingPart(ListPart):
    is_centred = False

    def __init__(self, block: Listing, context: Context, *, is_one_of_many: bool = False) -> None:
        """One of many has a line for each row, so a long name is cut where it would wrap."""
        super().__init__(block.title, context)
        self.is_paged, self.if_empty, self.footnote = block.is_paged, block.if_empty, block.footnote
        self._block, self._is_one_of_many = block, is_one_of_many
        if is_one_of_many or len(block.rows) <= _FEW_ROWS:
            self.most_across = 1
        self._rows = [
            _Worded(
                row,
                prefix,
                self._words(row.label),
                [((self._words(tag.text), tag.tone),) for tag in row.tags],
                [self._words(figure) for figure in row.figures],
            )
            for row, prefix in zip(block.rows, _prefixes(block.rows), strict=True)
        ]
        self._headings = [self._words(heading) for heading in block.headings]
        self._prefix_columns = max((width(row.prefix) for row in self._rows), default=0)
        self._label_columns = max((row.label_columns for row in self._rows), default=0)
        by_column = zip_longest(self._headings, *(row.figures for row in self._rows), fillvalue="")
        self._figure_columns = [max(map(width, figures)) for figures in by_column]
        # Scores line up on the right. Anything else is words, which read from the left.
        self._has_scores = bool(block.headings) or any(r.place is not None for r in block.rows)
        widest = self._columns_for(self._label_columns, self._figure_columns)
        self.natural_columns = max(widest, width(self._title or "") + 2) + BORDER_COLUMNS
        self.is_wide = len(block.rows) > context.room.height

    @property
    def narrowest_columns(self) -> int:
        """In which each row still has the start of its name, its first tag and its first figure."""
        tag = max((1 + width_of(row.tags[0]) for row in self._rows if row.tags), default=0)
        label = min(self._label_columns, _SHORTEST_NAME_COLUMNS + tag)
        return self._columns_for(label, self._figure_columns[:1]) + BORDER_COLUMNS

    def rows_as_one_of_many(self, columns: int) -> int:
        """Its usual height. A large class has far more than are drawn, so no row is laid out."""
        if not self._rows or self._title is None:
            return self.size(columns).usual
        footnote = self._note(self.footnote, columns - BORDER_COLUMNS)
        return BORDER_ROWS + bool(self._headings) + len(self._rows) + len(footnote)

    def _columns_for(self, label: int, figures: Sequence[int]) -> int:
        return self._prefix_columns + label + sum(len(_GUTTER) + figure for figure in figures)

    def _widths(self, columns: int) -> tuple[int, list[int]]:
        """Of the labels, and of each column of figures that there is room for."""
        figures = list(self._figure_columns)
        kept = min(self._label_columns, _KEPT_LABEL_COLUMNS)
        while len(figures) > 1 and self._columns_for(kept, figures) > columns:
            figures.pop()
        if len(figures) == 1:  # which wraps, before the label has less than half
            room = columns - self._columns_for(0, [0])
            half = _SHORTEST_NAME_COLUMNS if self._is_one_of_many else room // 2
            figures[0] = max(min(figures[0], room - min(self._label_columns, half)), 2)
        return max(min(self._label_columns, columns - self._columns_for(0, figures)), 2), figures

    def _heading(self, columns: int) -> ListLine | None:
        if not self._headings:
            return None
        _, widths = self._widths(columns)
        cells = zip(self._headings + [""] * len(widths), widths, strict=False)
        text = "".join(_GUTTER + padded(clipped(h, most), most, to_right=True) for h, most in cells)
        return ListLine((), ((text, "quiet"),))

    def _entries(self, columns: int) -> list[ListEntry]:
        label_columns, figure_columns = self._widths(columns)
        return [self._entry(row, label_columns, figure_columns) for row in self._rows]

    def _entry(self, worded: _Worded, label_columns: int, figure_columns: list[int]) -> ListEntry:
        row = worded.row
        ink = "chosen" if row.is_chosen else row.tone or "strong"
        figures = (worded.figures + [""] * len(figure_columns))[: len(figure_columns)]
        if self._is_one_of_many:
            labels = [tagged(worded.label, ink, worded.tags, label_columns, _SHORTEST_NAME_COLUMNS)]
        else:
            labels = inked(worded.label, ink, label_columns) or [()]
            tags = [
                line for [(text, tone)] in worded.tags for line in inked(text, tone, label_columns)
            ]
            labels = followed_by(labels, tags, label_columns, " ")
        cells = [wrapped(text, most) for text, most in zip(figures, figure_columns, strict=True)]
        lines = []
        for number in range(max([len(labels), *map(len, cells)])):
            label = labels[number] if number < len(labels) else ()
            prefix = (worded.prefix, ink) if number == 0 else (" " * self._prefix_columns, "")
            left = (prefix, *label, (" " * (label_columns - width_of(label)), ""))
            text = ""
            for cell, most in zip(cells, figure_columns, strict=True):
                piece = cell[number] if number < len(cell) else ""
                text += _GUTTER + padded(piece, most, to_right=self._has_scores)
            rest = ((text, "accent" if row.is_chosen else row.tone),)
            lines.append(ListLine(left, rest) if self._has_scores else ListLine((*left, *rest)))
        return ListEntry(lines, row.place, row.is_chosen)

    def _more_rows(self, flow: Flow, columns: int) -> list[int]:
        return [flow.rows_in(across) for across in range(1, min(flow.most_across, len(self._rows)))]


class ListingsPart(Part):
    """A grid of panels. They narrow before they go on to pages."""

    natural_columns = ANY_COLUMNS
    is_wide = True
    is_list = True

    def __init__(self, block: Listings, context: Context) -> None:
        super().__init__()
        self._context = context
        self._parts = [ListingPart(each, context, is_one_of_many=True) for each in block.listings]
        least, most = _PANEL_COLUMNS
        natural = max((part.natural_columns for part in self._parts), default=least)
        self._natural = min(max(natural, least), most)
        narrowest = max((part.narrowest_columns for part in self._parts), default=least)
        self._narrowest = min(max(narrowest, least * 2 // 3), self._natural)

    def _grid(self, columns: int, panel_columns: int) -> tuple[int, int, int]:
        """How many panels go across and down, and the height of one."""
        across = min(max(columns // panel_columns, 1), len(self._parts))
        down = ceil(len(self._parts) / across)
        across = ceil(len(self._parts) / down)
        height = max(part.rows_as_one_of_many(columns // across) for part in self._parts)
        return across, down, height

    def _measure(self, columns: int) -> Size:
        if not self._parts:
            return Size.fixed(0)
        _, down, height = self._grid(columns, self._narrowest)
        whole = down * height
        _, down, height = self._grid(columns, self._natural)
        usual = max(whole, down * height)
        larger = [usual + down * _LARGE_NAME_ROWS * lines for lines in (1, 2, 3)]
        is_projected = columns >= 120
        return Size(min(height + 1, whole), whole, usual, larger if is_projected else ())

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if not self._parts:
            return
        for panel_columns in range(self._natural, self._narrowest - 1, -1):
            across, down, height = self._grid(rect.width, panel_columns)
            if down * height <= rect.height:
                _draw_grid(canvas, rect, self._parts, across, rect.height // down)
                return
        across, _, height = self._grid(rect.width, self._narrowest)
        room = rect.above(1)
        height = min(height, room.height)
        if height < 1:
            return
        each = across * (room.height // height)
        count = ceil(len(self._parts) / each)
        index = self._context.turns % count
        _draw_grid(canvas, room, self._parts[index * each :][:each], across, height)
        if count > 1:
            foot = self._context.words(page_of(index, count, self._context.page_keys))
            canvas.line(rect.rows(-1).inset(2), (foot, "accent"), align=1)


def _draw_grid(canvas: Canvas, rect: Rect, parts: Sequence[Part], across: int, rows: int) -> None:
    columns = min(rect.width // across, 2 * _PANEL_COLUMNS[1])
    grid = rect.centred(across * columns, rect.height)
    for number, part in enumerate(parts):
        down, along = divmod(number, across)
        part.draw(canvas, grid.columns(along * columns, columns).rows(down * rows, rows))


def _prefixes(rows: Sequence[Row]) -> list[str]:
    """What goes before each label. They are all of one width."""
    boxes = {None: "", True: "[x]", False: "[ ]"}
    columns = (
        ["▶" if row.is_chosen else "" for row in rows],
        [row.key.upper() for row in rows],
        [boxes[row.is_ticked] for row in rows],
        ["" if row.place is None else str(row.place) for row in rows],
    )
    prefixes = [""] * len(rows)
    for column in columns:
        if widest := max(map(width, column), default=0):
            for number, text in enumerate(column):
                prefixes[number] += padded(text, widest, to_right=True) + " "
    return prefixes
