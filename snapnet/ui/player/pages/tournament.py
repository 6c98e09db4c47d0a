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
_PODIUM_ROWS = 9
_LARGE_PODIUM_ROWS = 21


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
    canvas.line(
        area.rows(-1), ("▶", "good"), (f" goes through. {TOURNAMENT['order']}", "quiet"), align=0.5
    )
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
    is_through = tournament.is_through(entrant)
    ink = "chosen" if entrant.name == me else "good" if is_through else ""
    cards = tournament.note(entrant)
    cards = cards if row.width >= 24 else cards.partition(" ")[0]
    name = row.columns(0, row.width - len(cards) - 2)
    canvas.line(name, ("▶ " if is_through else "  ", "good"), (entrant.name, ink))
    canvas.line(row.inset(1), (cards, "quiet"), align=1)


def _draw_podium(canvas: Canvas, area: Rect, state: Tournament, me: str | None) -> None:
    below = _packed(tournament.lower_places(state), min(area.width, 104))
    below[:0] = tournament.about_a_tie(state)
    if len(below) > (most := area.height - _PODIUM_ROWS - 1):
        below[most - 1 :] = ["…"]
    is_large = area.height - len(below) > _LARGE_PODIUM_ROWS
    rows, name_rows, drop = (_LARGE_PODIUM_ROWS, 5, 3) if is_large else (_PODIUM_ROWS, 1, 1)
    columns = min(area.width // 3, 48)
    page = area.centred(area.width, rows + 1 + len(below))
    steps = page.rows(0, rows).centred(3 * columns, rows)
    for number, (entrant, column) in enumerate(zip(state.podium, (1, 0, 2), strict=False)):
        place = steps.columns(column * columns, columns).inset(1)
        place = place.rows(number * drop, rows - number * drop)
        ink = "accent" if entrant.name == me else "strong"
        headline(canvas, place.rows(0, name_rows), entrant.name, ink)
        _draw_step(canvas, place.rows(name_rows, place.height - name_rows), number + 1, entrant)
    canvas.block(page.rows(rows + 1, len(below)), below)


def _draw_step(canvas: Canvas, step: Rect, place: int, entrant: Entrant) -> None:
    paper, ink = ("pool", "black") if place == 1 else ("panel", "accent")
    canvas.fill(step, paper)
    canvas.box(step, ink, heavy=place == 1)
    headline(canvas, step.rows(1, 8 if step.height >= 10 else 4), str(place), ink)
    if cards := tournament.note(entrant):
        canvas.line(step.rows(-1), (f" {cards} ", ink), align=0.5)


def _packed(items: list[str], columns: int) -> list[str]:
    """As few lines as hold them, with no item broken."""
    lines: list[str] = []
    for item in items:
        if lines and width(longer := f"{lines[-1]}   {item}") <= columns:
            lines[-1] = longer
        else:
            lines.append(item)
    return lines
