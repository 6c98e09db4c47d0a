"""The verdict, with a bar for each reaction."""

from snapnet.client.view import View
from snapnet.ui.player import words
from snapnet.ui.player.captions import NO_MATCH, VERDICT_TONES
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import clipped, width
from snapnet.wire.messages import Verdict

_SHORTEST_SCALE_MS = 400  # so that a quick call alone still has a short bar


def draw_photo_finish(canvas: Canvas, area: Rect, verdict: Verdict, view: View) -> None:
    canvas.line(
        area, (words.verdict_headline(verdict, view), VERDICT_TONES[verdict.result]), align=0.5
    )
    body = area.rows(1, area.height - 1)
    if verdict.result == "false":
        lines = words.pairings(verdict, view) or [NO_MATCH]
        for row, line in enumerate(lines[: body.height]):
            canvas.line(body.rows(row), (line, "strong"), align=0.5)
    elif verdict.reactions:
        _draw_bars(canvas, body, verdict)


def _draw_bars(canvas: Canvas, area: Rect, verdict: Verdict) -> None:
    """Fastest first, to one scale, in as many columns as it takes."""
    reactions = verdict.reactions
    across = -(-len(reactions) // area.height)
    columns = area.width // across
    names = [words.before_a_figure(reaction.name) for reaction in reactions]
    name_columns = min(max(map(width, names)), columns // 3)
    times = [words.reaction_time(r) if across == 1 else f"{r.counted_ms:.0f} ms" for r in reactions]
    time_columns = max(map(len, times))
    bar_columns = columns - name_columns - time_columns - (12 if across == 1 else 4)
    longest_ms = max(reactions[-1].counted_ms, _SHORTEST_SCALE_MS)
    for number, (reaction, time) in enumerate(zip(reactions, times, strict=True)):
        is_first = reaction.name in verdict.players and verdict.result != "late"
        name = clipped(names[number], name_columns)
        halves = max(round(2 * bar_columns * reaction.counted_ms / longest_ms), 1)
        behind = words.milliseconds((reaction.counted_ms - reactions[0].counted_ms) * 1000)
        canvas.line(
            area.columns(number // area.height * columns, columns).rows(number % area.height),
            (" " * (name_columns - width(name)), ""),
            (f"{name} {time:{time_columns}} ", "strong" if is_first else ""),
            (
                "━" * (halves // 2) + "╸" * (halves % 2),
                VERDICT_TONES[verdict.result] if is_first else "quiet",
            ),
            (f" +{behind}" if number and across == 1 else "", "quiet"),
        )
