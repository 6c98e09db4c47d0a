"""The pages that are only read: help, and the deck's warnings."""

from snapnet.ui import command_list
from snapnet.ui.player import words
from snapnet.ui.player.keys import MOVES, PLAY_ON_KEY, SCREEN_KEY
from snapnet.ui.player.pages.chrome import ALWAYS, draw_how_to_play
from snapnet.ui.player.scene import Scene
from snapnet.ui.terminal.canvas import Canvas
from snapnet.ui.terminal.text import wrapped
from snapnet.ui.terminal.widgets import Hint, frame, panel
from snapnet.words import INVITATION

FAIRNESS = "Each laptop times its own player, so the faster hand wins, not the faster Wi-Fi."


def key_help(scene: Scene) -> list[Hint]:
    if scene.asking:
        return command_list.answers(f"Yes. {words.to_confirm(scene.asking, scene.room)}.")
    everyone = [
        *_move_help(scene),
        ("Tab", "Go to the lobby, or back to the game."),
        *[(PLAY_ON_KEY.upper(), "Play on without those who are missing.")] * scene.view.may_play_on,
        ("Q", "Quit. During a game, press it twice."),
    ]
    game = "round" if scene.view.room and scene.room.tournament else "game"
    host = [
        ("Enter", f"Start a {game}."),
        ("B", f"Take a break: pause the {game}, or play on."),
        ("L", "Lock the table against newcomers, or unlock it."),
        *[("E", f"End the {game} now."), ("R", "Restart: deal again.")] * scene.view.playing,
        *[(SCREEN_KEY.upper(), INVITATION["screen"])] * bool(scene.view.invitation),
        ("Arrows", "In the lobby, choose and change a setting or a player."),
        ("X", "In the lobby, remove the chosen player."),
        *[("W", "In the lobby, read the warnings about your deck.")] * bool(scene.warnings),
    ]
    return everyone + host * scene.view.hosting


def _move_help(scene: Scene) -> list[Hint]:
    keys = scene.keys
    if scene.view.think_ms:
        return [(keys.labels("snap"), "Call Snap. Every right call scores.")]
    return [
        (keys.labels("snap"), "Call Snap. Calling second costs nothing."),
        (keys.labels("flip"), "Flip a card, on your turn."),
        (keys.labels("pool"), "Call Snap pool, in a game that has pools."),
    ]


def commands(scene: Scene) -> list[str]:
    """The keys that can be picked in help: its letters, less the moves, which cannot wait."""
    first = 0 if scene.asking else len(_move_help(scene))
    letters = (key for key, _ in key_help(scene)[first:] if len(key) == 1)
    would_move = {key for move in MOVES for key in scene.keys.of(move)} - {PLAY_ON_KEY}
    return [key for key in letters if scene.asking or key.lower() not in would_move]


def draw_help(scene: Scene, canvas: Canvas) -> None:
    can_pick = scene.page == "help"  # and not in the menu's help
    bar = command_list.HINTS if can_pick else [("Esc", "Back")]
    is_running = scene.view.playing and not scene.room.paused
    area = frame(canvas, "Help", "The game goes on!" * is_running, [*bar, ALWAYS[-1]])
    hints = key_help(scene)
    notes = [*wrapped(FAIRNESS, 48), *filter(None, [words.own_link(scene.view)])]
    gap = int(len(hints) + len(notes) + 9 <= area.height)
    page = area.inset(1).centred(84, len(hints) + len(notes) + 7 + 2 * gap)
    draw_how_to_play(scene, canvas, page.rows(0, 5), "How to play")
    title = command_list.HOW_TO_PICK if can_pick else "Keys"
    command_list.draw_list(canvas, page.rows(5 + gap, len(hints) + 2), title, hints, scene.picked)
    if page.height >= len(hints) + len(notes) + 7:
        canvas.block(page.rows(-len(notes), len(notes)), notes, "quiet")


def draw_warnings(scene: Scene, canvas: Canvas) -> None:
    place = f"From {scene.scroll + 1} of {len(scene.warnings)}"
    area = frame(canvas, "Deck warnings", place, [("↑↓", "Scroll"), ("Esc", "Back"), ALWAYS[-1]])
    inside = panel(canvas, area.inset(1).centred(104, area.height))
    lines = [
        ("  " if number else "• ") + line
        for warning in scene.warnings[scene.scroll : scene.scroll + inside.height]
        for number, line in enumerate(wrapped(warning, inside.width - 2))
    ]
    for row, line in enumerate(lines[: inside.height]):
        canvas.line(inside.rows(row), (line, ""))
