"""The verdict, with a bar for each reaction."""

from snapnet.roles.view import View
from snapnet.ui.play import words
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import width
from snapnet.wire.messages import Verdict

_INKS = {"won": "good", "tie": "accent", "false": "bad", "late": "strong"}


def draw_photo_finish(canvas: Canvas, area: Rect, verdict: Verdict, view: View) -> None:
    canvas.line(area, (words.verdict_headline(verdict), _INKS[verdict.result]), align=0.5)
    body = area.rows(1, area.height - 1)
    if verdict.result == "false":
        lines = words.pairings(verdict, view) or ["No two cards matched."]
        for row, line in enumerate(lines[: body.height]):
            canvas.line(body.rows(row), (line, "strong"), align=0.5)
    elif verdict.reactions:
        _draw_bars(canvas, body, verdict, view.me)


def _draw_bars(canvas: Canvas, area: Rect, verdict: Verdict, me: str | None) -> None:
    """The fastest few, and this player's own however slow."""
    shown = list(verdict.reactions[: area.height])
    shown[-1] = next((r for r in verdict.reactions[area.height :] if r.name == me), shown[-1])
    name_columns = max(width(reaction.name) for reaction in shown)
    times = [words.reaction_time(reaction) for reaction in shown]
    bar_columns = max(area.width - name_columns - max(map(len, times)) - 14, 1)
    slowest_ms = max(*(reaction.counted_ms for reaction in shown), 1000)
    for row, (reaction, time) in enumerate(zip(shown, times, strict=True)):
        is_first = reaction.name in verdict.players and verdict.result != "late"
        halves = max(round(2 * bar_columns * reaction.counted_ms / slowest_ms), 1)
        behind_ms = reaction.counted_ms - shown[0].counted_ms
        canvas.line(
            area.rows(row),
            (
                " " * (name_columns - width(reaction.name)) + reaction.name,
                "strong" if is_first else "",
            ),
            (f" {time} ", "strong" if is_first else ""),
            (" " * (max(map(len, times)) - len(time)), ""),
            (
                "━" * (halves // 2) + "╸" * (halves % 2),
                _INKS[verdict.result] if is_first else "quiet",
            ),
            (f" +{words.milliseconds(behind_ms * 1000)}" if row else "", "quiet"),
        )
