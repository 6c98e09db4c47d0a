"""The page on which a game is played."""

from snapnet.ui.player import captions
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


def draw_table(scene: Scene, canvas: Canvas) -> None:
    area = draw_bars(scene, canvas, captions.progress(scene), _hints(scene))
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
    elif standstill := captions.standstill(scene):
        headline(canvas, story, standstill)
    elif view.think_ms:
        thinking.draw_story(scene, canvas, story)
    elif scene.finish:
        draw_photo_finish(canvas, story, scene.finish, scene.view)
    else:
        canvas.block(story, how_to_play(scene), "quiet")
    turn = captions.whose_turn(view, f": press {scene.keys.labels('flip')} to flip")
    draw_message(scene, canvas, strip.rows(-1), turn)


def _hints(scene: Scene) -> list[Hint]:
    moves = () if scene.view.seat is None else scene.moves
    hints = [(scene.keys.label(move), MOVES[move]) for move in moves]
    return [*hints, ("B", "Break")] if scene.view.hosting else hints
