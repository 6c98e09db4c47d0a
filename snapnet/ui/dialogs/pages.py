"""How a question looks on a full screen, and what keys do to it."""

from attrs import Factory, evolve, frozen
from prompt_toolkit.document import Document

from snapnet.game.cards import Card
from snapnet.ui.dialogs import Item
from snapnet.ui.player.pages.cards import CardPainter
from snapnet.ui.terminal import text_field
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import width
from snapnet.ui.terminal.widgets import Hint, frame, headline, panel, window

NOTE_COLUMNS = 74
_MAX_TYPED_CHARS = 200
_EMBLEM = (Card("8♣", "8"), Card("8♥", "8"))
_TAGLINE = "The faster hand wins, not the faster Wi-Fi."


@frozen
class Question:
    """A list to choose from, a line to type on, or both."""

    title: str
    hints: tuple[Hint, ...]
    items: tuple[Item, ...] = ()
    cursor: int = 0
    prompt: str | None = None  # None where there is nothing to type
    typed: Document = Factory(Document)
    usual: str = ""  # the answer if nothing is typed
    is_secret: bool = False
    notes: tuple[str, ...] = ()
    notes_ink: str = "quiet"
    last_key: str | None = None


def edited(question: Question, key: str) -> Question:
    question = evolve(question, last_key=key)
    if key in ("up", "down") and question.items:
        cursor = (question.cursor + (1 if key == "down" else -1)) % len(question.items)
        return evolve(question, cursor=cursor)
    if question.prompt is None:
        return question
    return evolve(question, typed=text_field.edited(question.typed, key, _MAX_TYPED_CHARS))


def draw_question(question: Question, canvas: Canvas) -> None:
    area = frame(canvas, "", "", question.hints)
    is_roomy = area.height >= 34 and area.width >= 140
    banner_rows = 13 if is_roomy else 7
    page = area.rows(1, area.height - 1).inset(1).centred(area.width, banner_rows + 14)
    _draw_banner(canvas, page.rows(0, banner_rows).centred(136 if is_roomy else 74, banner_rows))
    canvas.line(page.rows(banner_rows), (_TAGLINE, "quiet"), align=0.5)
    below = len(question.notes) + (question.prompt is not None)
    listed = min(len(question.items), 8 - below - bool(below))
    rows = listed + below + bool(listed and below)
    inside = panel(
        canvas,
        page.rows(banner_rows + 2, rows + 4).centred(NOTE_COLUMNS + 4, rows + 4),
        question.title,
    )
    inside = inside.inset(0, 1)
    _draw_items(question, canvas, inside.rows(0, listed))
    for row, note in enumerate(question.notes, -below):
        canvas.line(inside.rows(row), (note, question.notes_ink))
    if question.prompt is not None:
        _draw_typing(question, canvas, inside.rows(-1))


def _draw_banner(canvas: Canvas, rect: Rect) -> None:
    cards = CardPainter(canvas, _EMBLEM)
    columns, _ = cards.shape(rect.width, rect.height)
    cards.face_up(rect.columns(0, columns), 0)
    cards.face_up(rect.columns(-columns, columns), 1)
    headline(canvas, rect.inset(columns + 1), "snapnet")


def _draw_items(question: Question, canvas: Canvas, rect: Rect) -> None:
    columns = max((width(item.label) for item in question.items), default=0)
    for row, number in enumerate(window(len(question.items), rect.height, question.cursor)):
        label, detail = question.items[number]
        is_chosen = number == question.cursor and not question.typed.text
        shortcut = f"{number + 1}  " * (question.prompt is None)
        text = f"{'▶' if is_chosen else ' '} {shortcut}{label}{' ' * (columns - width(label))} "
        canvas.line(
            rect.rows(row), (text, "chosen" if is_chosen else "strong"), (f"  {detail}", "quiet")
        )


def _draw_typing(question: Question, canvas: Canvas, row: Rect) -> None:
    typed = text_field.with_cursor(question.typed, "accent", is_secret=question.is_secret)
    usual = f"  (or Enter for {question.usual})" * bool(question.usual and not question.typed.text)
    canvas.line(row, (f"{question.prompt} ", ""), *typed, (usual, "quiet"))
