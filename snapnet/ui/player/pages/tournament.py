"""A tournament's pages between its games: who goes through, and at the end the podium."""

import math

from snapnet.ui.player import tournament
from snapnet.ui.player.pages.chrome import draw_bars, draw_message, waiting
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import width
from snapnet.ui.terminal.widgets import Hint, headline, panel
from snapnet.wire.records import Entrant, Tournament
from snapnet.words import TOURNAMENT

_MOST_ACROSS = 4
_TABLE_COLUMNS = 36
_STEP_INKS = ("chosen", "key", "key")


def draw_standings(scene: Scene, canvas: Canvas) -> None:
    view, state = scene.view, tournament.state_of(scene.view)
    area = draw_bars(scene, canvas, tournament.title(state), _hints(scene, state)).inset(1)
    gap = int(area.height >= 34)
    page = area.centred(150, 22 + 20 * gap)
    banner_rows = 4 + 3 * gap
    headline(canvas, page.rows(0, banner_rows), tournament.banner(view))
    canvas.line(page.rows(banner_rows + gap), (tournament.own_news(view), "strong"), align=0.5)
    body = page.rows(banner_rows + 1 + 2 * gap, page.height - banner_rows - 2 - 3 * gap)
    (_draw_podium if state.podium else _draw_tables)(canvas, body, state, view.me)
    draw_message(scene, canvas, page.rows(-1), waiting(scene, canvas), "accent")


def _hints(scene: Scene, state: Tournament) -> list[Hint]:
    hosts = {
        "break": [("Enter", "Start now"), ("B", "Play on" if scene.room.paused else "Break")],
        "ended": [("Enter", "Play again")],
    }
    return [*hosts.get(state.phase, []) * scene.view.hosting, ("Esc", "Lobby")]


def _draw_tables(canvas: Canvas, area: Rect, state: Tournament, me: str | None) -> None:
    canvas.line(area.rows(-1), (TOURNAMENT["ties"], "quiet"), align=0.5)
    if not (groups := tournament.tables(state)):
        return
    down = math.ceil(len(groups) / _MOST_ACROSS)
    across = math.ceil(len(groups) / down)
    most = max(len(group.entrants) for group in groups)
    spacing = 1 + (down * (2 * most + 3) < area.height)
    columns = min(area.width // across, _TABLE_COLUMNS)
    rows = min(spacing * (most + 1) + 1, (area.height - 1) // down)
    grid = area.rows(0, area.height - 1).centred(across * columns, down * rows)
    for number, (title, entrants) in enumerate(groups):
        cell = grid.columns(number % across * columns, columns).rows(number // across * rows, rows)
        panel(canvas, cell, title)
        for row, entrant in zip(range(spacing, rows - 1, spacing), entrants, strict=False):
            _draw_entrant(canvas, cell.inset(1).rows(row), entrant, me)


def _draw_entrant(canvas: Canvas, row: Rect, entrant: Entrant, me: str | None) -> None:
    is_through = entrant.still_in and entrant.cards is not None
    ink = "chosen" if entrant.name == me else "good" if is_through else ""
    cards = tournament.note(entrant) if row.width > 24 else str(entrant.cards or "")
    name = row.columns(0, row.width - len(cards) - 2)
    canvas.line(name, ("▶ " if is_through else "  ", "good"), (entrant.name, ink))
    canvas.line(row.inset(1), (cards, "quiet"), align=1)


def _draw_podium(canvas: Canvas, area: Rect, state: Tournament, me: str | None) -> None:
    rest = _packed(tournament.lower_places(state), min(area.width, 104))[: area.height - 10]
    scale = 1 + (area.height - len(rest) >= 24)
    columns = min(area.width // 3, 24 * scale)
    page = area.centred(area.width, (9 + 3 * (scale - 1)) * scale + len(rest) + 1)
    steps = page.rows(0, page.height - len(rest) - 1).centred(3 * columns, page.height)
    name_rows = 1 + 4 * (scale - 1)
    for number, (entrant, column) in enumerate(zip(state.podium, (1, 0, 2), strict=False)):
        top = number * (2 * scale - 1) + 1
        place = steps.columns(column * columns, columns).inset(1).rows(top, steps.height - top)
        headline(canvas, place.rows(0, name_rows), entrant.name, "strong")
        step = place.rows(name_rows, place.height - name_rows)
        canvas.fill(step, "pool" if number == 0 else "panel")
        canvas.box(step, "black" if number == 0 else "faint")
        headline(
            canvas,
            step.inset(1, 1).rows(0, 4 * scale),
            str(number + 1),
            "black" if number == 0 else "accent",
        )
    canvas.block(page.rows(-len(rest), len(rest)), rest)


def _packed(items: list[str], columns: int) -> list[str]:
    """As few lines as hold them, with no item broken."""
    lines: list[str] = []
    for item in items:
        if lines and width(longer := f"{lines[-1]}   {item}") <= columns:
            lines[-1] = longer
        else:
            lines.append(item)
    return lines
