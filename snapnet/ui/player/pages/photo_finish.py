"""The verdict, with a bar for each reaction."""

from snapnet.client.view import View
from snapnet.ui.player import words
from snapnet.ui.player.captions import NO_MATCH, VERDICT_TONES
from snapnet.ui.player.moment import verdict_banner
from snapnet.ui.terminal.canvas import Canvas, Rect
from snapnet.ui.terminal.text import clipped, width, wrapped
from snapnet.ui.terminal.widgets import first_to_fit, headline
from snapnet.wire.messages import Verdict
from snapnet.wire.records import Reaction

_NARROWEST_COLUMNS = 18  # for a name, a time and a bar
_ROOMY_COLUMNS = 56  # for how far behind each is, too
_SHORTEST_SCALE_MS = 400  # so that a quick call alone still has a short bar


def draw_verdict(canvas: Canvas, area: Rect, verdict: Verdict, view: View) -> None:
    """Who it falls on in large type, beside the photo finish."""
    banner = verdict_banner(verdict, view.me)
    if banner is None or words.pairings(verdict, view):
        draw_photo_finish(canvas, area.inset(1).centred(100, 6), verdict, view)
        return
    large = area.columns(0, area.width // 2 if area.height < 7 else area.width * 3 // 5)
    if banner.tone == "victory":
        canvas.fill(large, banner.tone)
    headline(canvas, large, first_to_fit(canvas, large, banner.wordings), banner.tone)
    rest = area.columns(large.width + 1, area.width - large.width - 1)
    draw_photo_finish(canvas, rest.centred(rest.width, 6), verdict, view)


def draw_photo_finish(canvas: Canvas, area: Rect, verdict: Verdict, view: View) -> None:
    sentence = wrapped(words.verdict_headline(verdict, view), area.width)[: area.height - 1]
    if len(verdict.reactions) > (area.height - len(sentence)) * _most_across(area):
        sentence = []  # the banner says who won, and each player wants to see their own time
    canvas.block(area.rows(0, len(sentence)), sentence, VERDICT_TONES[verdict.result])
    body = area.rows(len(sentence), area.height - len(sentence))
    if verdict.result == "false":
        lines = words.pairings(verdict, view) or [NO_MATCH]
        for row, line in enumerate(lines[: body.height]):
            canvas.line(body.rows(row), (line, "strong"), align=0.5)
    elif verdict.reactions:
        _draw_bars(canvas, body, verdict)


def _short_time(reaction: Reaction) -> str:
    return f"{reaction.us / 1000:.0f} {'out' if reaction.out else 'ms'}"


def _most_across(area: Rect) -> int:
    return area.width // _NARROWEST_COLUMNS


def _draw_bars(canvas: Canvas, area: Rect, verdict: Verdict) -> None:
    """Fastest first, to one scale, in as many columns as it takes."""
    reactions = verdict.reactions
    across = -(-len(reactions) // area.height)
    columns = area.width // across
    names = [words.before_a_figure(reaction.name) for reaction in reactions]
    name_columns = min(max(map(width, names)), columns // 3)
    is_roomy = columns >= _ROOMY_COLUMNS
    times = list(map(words.reaction_time if across == 1 else _short_time, reactions))
    time_columns = max(map(len, times))
    bar_columns = columns - name_columns - time_columns - (12 if is_roomy else 3)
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
            (f" +{behind}" if number and is_roomy else "", "quiet"),
        )
