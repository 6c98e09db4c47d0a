"""What all lists share: a panel, columns, and either pages or a count of the rest."""

from abc import abstractmethod
from collections.abc import Sequence

from snapnet.text import Plural, Text, Value
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.parts.flow import GAP, Flow, ListEntry, ListLine, Page
from snapnet.ui.terminal.parts.part import ANY_COLUMNS, Context, Part, Size
from snapnet.ui.terminal.spans import Spans, inked
from snapnet.ui.terminal.text import width
from snapnet.ui.terminal.widgets import panel

BORDER_COLUMNS = 4
BULLET_COLUMNS = 2
BORDER_ROWS = 2
_LEAST_ROWS = 2  # of entries
_LEAST_PAGE_US = 1_000_000
_MOST_SLACK_COLUMNS = 40  # between a name and its figures


class ListPart(Part):
    """A subclass gives the entries for a width, and says how a long list goes on."""

    is_list = True
    is_paged = False
    cycle_us: int | None = None  # in which all of its pages turn by themselves
    is_centred = True  # or else each column takes its share of the width
    most_across = 12
    spreads = False  # over as many columns as fit, even where fewer would hold it
    if_empty: Text | None = None
    footnote: Text | None = None

    def __init__(self, title: "Value | None", context: Context) -> None:
        """A list whose title is None has no panel."""
        super().__init__()
        self._context = context
        self._words = context.words
        self._title = None if title is None else context.words(title)
        self._flows: dict[int, Flow] = {}

    @abstractmethod
    def _entries(self, columns: int) -> Sequence[ListEntry]: ...

    def _heading(self, columns: int) -> ListLine | None:
        """The line above each column."""
        return None

    def _more_rows(self, flow: Flow, columns: int) -> Sequence[int]:
        """Heights that the entries can put to use, beyond the least that holds them all."""
        return ()

    def _draw_large(self, canvas: Canvas, rect: Rect, kept_rows: int) -> Rect | None:
        """Draw anything in large type. Returns the room for the list, if it is still wanted."""
        return rect

    def _natural_columns(self) -> int:
        """The width of one column in its panel, or of the title."""
        return max(self._flow(ANY_COLUMNS).widest, width(self._title or "") + 2) + BORDER_COLUMNS

    def _flow(self, columns: int) -> Flow:
        if columns not in self._flows:
            self._flows[columns] = Flow(self._entries(columns), columns, self.most_across)
        return self._flows[columns]

    def _measure(self, columns: int) -> Size:
        border = 0
        if self._title is not None:
            columns, border = columns - BORDER_COLUMNS, BORDER_ROWS
        flow = self._flow(columns)
        if not flow.entries:
            return Size.fixed(border + len(self._note(self.if_empty, columns)))
        fixed = border + (1 if self._heading(columns) else 0)
        rows, footnote = flow.rows_in(flow.most_across), len(self._note(self.footnote, columns))
        more_rows = sorted({more for more in self._more_rows(flow, columns) if more > rows})
        larger = [fixed + more + footnote for more in more_rows]
        return Size(fixed + min(rows, _LEAST_ROWS), fixed + rows, fixed + rows + footnote, larger)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        inside = rect if self._title is None else panel(canvas, rect, self._title)
        flow = self._flow(inside.width)
        if not flow.entries:
            canvas.block(inside, self._note(self.if_empty, inside.width), "quiet")
            return
        heading = self._heading(inside.width) if inside.height > 1 else None
        heading_rows = 1 if heading else 0
        needed = heading_rows + flow.rows_in(flow.most_across)
        if inside.height < needed:
            self._draw_one_page(canvas, rect, inside, heading)
            return
        footnote = self._note(self.footnote, inside.width)
        if footnote and needed + len(footnote) <= inside.height:
            canvas.block(inside.rows(-len(footnote), len(footnote)), footnote, "quiet")
            inside = inside.above(len(footnote))
        if rest := self._draw_large(canvas, inside, needed):
            rows = needed if self.spreads else rest.height
            [page] = flow.pages(rows - heading_rows)
            self._draw_columns(canvas, rest, page, heading)

    def _draw_one_page(
        self, canvas: Canvas, rect: Rect, inside: Rect, heading: ListLine | None
    ) -> None:
        """Draw as much as fits, and on the last row of `rect` what there is beyond it."""
        if self._title is None:
            inside = inside.above(1)
        rows = inside.height - (1 if heading else 0)
        if rows < 1:
            self._draw_foot(canvas, rect, and_more(len(self._flow(inside.width).entries)))
            return
        page, foot = self._page_to_show(canvas, self._flow(inside.width), rows)
        self._draw_columns(canvas, inside, page, heading)
        self._draw_foot(canvas, rect, foot)

    def _page_to_show(self, canvas: Canvas, flow: Flow, rows: int) -> tuple[Page, Text]:
        """The page, and what to say of the others."""
        context = self._context
        has_cursor = any(entry.is_chosen for entry in flow.entries)
        if has_cursor and flow.most_across == 1:
            column, above, below = flow.scrolled(rows)
            return [column], _more_around(above, below)
        pages = flow.pages(rows)
        for index, page in enumerate(pages):
            if any(entry.is_chosen for column in page for entry in column):
                return page, page_of(index, len(pages))
        if not self.is_paged:
            later = (entry for page in pages[1:] for column in page for entry in column)
            return pages[0], and_more(max(sum(entry.is_start for entry in later), 1))
        if self.cycle_us is None:
            index = context.turns % len(pages)
            return pages[index], page_of(index, len(pages), context.page_keys)
        page_us = max(self.cycle_us // len(pages), _LEAST_PAGE_US)
        turned = max(canvas.now_us - context.since_us, 0) // page_us
        canvas.redraw_at(context.since_us + (turned + 1) * page_us)
        index = (turned + context.turns) % len(pages)
        return pages[index], page_of(index, len(pages))

    def _draw_foot(self, canvas: Canvas, rect: Rect, foot: Text) -> None:
        canvas.line(rect.rows(-1).inset(2), (f" {self._words(foot)} ", "accent"), align=1)

    def _draw_columns(
        self, canvas: Canvas, rect: Rect, page: Page, heading: ListLine | None
    ) -> None:
        widest = self._flow(rect.width).widest
        columns = [[line for entry in column for line in entry.lines] for column in page]
        if heading:
            columns = [[heading, *lines] for lines in columns]
        share = (rect.width + GAP) // len(columns) - GAP
        if self.is_centred:
            each, rows = min(widest, share), max(map(len, columns))
        elif any(line.right for lines in columns for line in lines):
            each, rows = min(widest + _MOST_SLACK_COLUMNS, share), rect.height
        else:
            each, rows = share, rect.height
        block = rect.centred(len(columns) * (each + GAP) - GAP, rows)
        for number, lines in enumerate(columns):
            for row, line in enumerate(lines):
                cell = block.columns(number * (each + GAP), each).rows(row)
                canvas.line(cell, *line.left)
                canvas.line(cell, *line.right, align=1)

    def _note(self, note: Text | None, columns: int) -> list[str]:
        if note is None:
            return []
        return [text for [(text, _)] in inked(self._words(note), "", columns)]


def and_more(count: int) -> Text:
    return Plural("and {count} more", "and {count} more", count)


def _more_around(above: int, below: int) -> Text:
    if above and below:
        return Text("↑ {above} more, ↓ {below} more", above=above, below=below)
    return Text("↑ {above} more", above=above) if above else Text("↓ {below} more", below=below)


def page_of(index: int, count: int, keys: Value = "") -> Text:
    if keys:
        return Text(
            "Page {page} of {pages}: {keys} for more", page=index + 1, pages=count, keys=keys
        )
    return Text("Page {page} of {pages}", page=index + 1, pages=count)


def bulleted(lines: Sequence[Spans]) -> ListEntry:
    """Lines under a bullet, which takes `BULLET_COLUMNS`."""
    return ListEntry(
        [ListLine((("  " if n else "• ", ""), *spans)) for n, spans in enumerate(lines)]
    )
