"""The page on which a game is played."""

from snapnet.game.settings import Settings
from snapnet.ui.player.keys import MOVES
from snapnet.ui.player.pages import thinking
from snapnet.ui.player.pages.chrome import draw_bars, draw_message
from snapnet.ui.player.pages.felt import Felt
from snapnet.ui.player.pages.photo_finish import draw_photo_finish
from snapnet.ui.player.pairs import to_study
from snapnet.ui.player.scene import Scene
from snapnet.ui.player.words import how_to_play
from snapnet.ui.terminal.canvas import Canvas
from snapnet.ui.terminal.widgets import Hint, headline
from snapnet.words import LESSON, SENTENCES

_SECOND_US = 1_000_000


def draw_table(scene: Scene, canvas: Canvas) -> None:
    area = draw_bars(scene, canvas, _progress(scene), _hints(scene))
    view, margin = scene.view, int(area.height >= 34)
    assert view.update
    if to_study(view):
        thinking.draw_study(scene, canvas, area.rows(0, area.height - 1).inset(1))
        draw_message(scene, canvas, area.rows(-1), LESSON["study.wait"])
        return
    rows = 5 + 4 * margin
    felt = area.rows(0, area.height - rows).inset(0, margin)
    if view.update.pair:
        thinking.draw_pair(scene, canvas, felt)
    else:
        Felt(scene, canvas, felt).draw()
    canvas.fill(area.rows(-rows, rows), "panel")
    strip = area.rows(-rows, rows).inset(2, margin).centred(100, rows)
    story = strip.rows(0, strip.height - 1)
    if scene.view.may_play_on:
        canvas.block(story, [SENTENCES["held.move"], SENTENCES["play-on"]], "accent")
    elif scene.room.paused or scene.view.missing:
        headline(canvas, story, "On hold" if scene.view.missing else "Paused")
    elif view.think_ms:
        thinking.draw_story(scene, canvas, story)
    elif scene.finish:
        draw_photo_finish(canvas, story, scene.finish, scene.view)
    else:
        canvas.block(story, how_to_play(scene), "quiet")
    draw_message(scene, canvas, strip.rows(-1), "" if view.think_ms else _whose_turn(scene))


def _progress(scene: Scene) -> str:
    """The clock moves on with each table. A tick of its own could come just before a card."""
    view = scene.view
    assert view.deal and view.update
    limit = view.deal.settings.flip_limit
    if view.update.left_us is not None and limit == Settings().flip_limit:
        limit = None  # the clock ends a timed game long before
    parts = [scene.rules.name]
    if not scene.room.lesson:  # a round ends on the clock
        parts.append(f"flip {view.update.position.flips}" + f"/{limit}" * bool(limit))
    if (left_us := view.update.left_us) is not None:
        minutes, seconds = divmod(-(-left_us // _SECOND_US), 60)
        parts.insert(0, f"{minutes}:{seconds:02}")
    return " · ".join(parts)


def _hints(scene: Scene) -> list[Hint]:
    moves = () if scene.view.seat is None else scene.moves
    hints = [(scene.keys.label(move), MOVES[move]) for move in moves]
    return [*hints, ("B", "Break")] if scene.view.hosting else hints


def _whose_turn(scene: Scene) -> str:
    view = scene.view
    assert view.deal and view.update
    if view.update.turn is None:
        return "No more flips."
    if view.update.turn == view.seat:
        return f"Your turn: press {scene.keys.labels('flip')} to flip."
    return f"{view.deal.seats[view.update.turn].name} flips next."
