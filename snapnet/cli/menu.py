"""Bare `snapnet`: a menu that runs the other commands."""

import functools

import click

from snapnet.cli.display import Display
from snapnet.errors import Problem
from snapnet.files.my_pairs import load_pairs, practice_deck
from snapnet.game.decks import BUILT_IN
from snapnet.ui.dialogs import Item
from snapnet.ui.player.keys import MOVES, Keys, can_bind

_GAMES = {
    "host": Item("Host a table", "Friends on this network join you."),
    "join": Item("Join a table", "Find a friend's table, or your class."),
    "play": Item("Practise", "Learn the game against bots, with no network."),
    "class": Item("Host a class", "For a teacher: many tables, and a big board."),
    "tournament": Item("Host a tournament", "For a big party: many tables, then a final."),
}
_OWN_LIST = Item("Your own list", "Play with a spreadsheet of your words or sums.")


def run_menu(context: click.Context, display: Display) -> None:
    choice: int | None = 0
    say_once = functools.cache(functools.partial(click.echo, err=True))
    while True:
        own = [
            Item("Your name", display.name(None)),
            Item("Keys and bell", "Change them."),
            _OWN_LIST,
        ]
        items = [*_GAMES.values(), *own]
        try:
            items += _my_pairs(display.name(None))  # last, so that no other item's number changes
        except Problem as problem:
            say_once(str(problem))
        start = min(choice or 0, len(items) - 1)
        choice = display.dialogs().choose("What would you like to do?", items, start)
        if choice is None:
            return
        if choice == len(_GAMES):
            _ask_name(display)
        elif choice == len(_GAMES) + 1:
            _change_keys(display)
        elif choice == len(_GAMES) + 2:
            if _played_own_list(context, display):
                return
        elif choice > len(_GAMES):
            if _ran(context, display, "play", "--my-pairs"):
                return
        elif _has_name(display) and _ran(context, display, list(_GAMES)[choice]):
            return


def _my_pairs(name: str) -> list[Item]:
    pairs = load_pairs(name)
    detail = f"Practise the {len(pairs.to_learn)} that you have to learn."
    return [Item("My pairs", detail)] if practice_deck(pairs) else []


def _ran(context: click.Context, display: Display, name: str, *given: str) -> bool:
    """False if the person backed out of one of its questions, or was told why it failed."""
    flags = _ask_deck(display) if name == "class" and not given else list(given)
    if flags is None:
        return False
    if name != "class":
        return _invoked(context, display, name, flags)
    from snapnet.cli.lesson_menu import ask_lesson

    tries = ask_lesson(display, deck=flags[1])
    return any(_invoked(context, display, name, flags + chosen) for chosen in tries)


def _invoked(context: click.Context, display: Display, name: str, flags: list[str]) -> bool:
    assert isinstance(context.command, click.Group)
    command = context.command.get_command(context, name)
    assert command
    display.has_backed_out = False
    try:
        with command.make_context(name, flags, parent=context) as inner:
            command.invoke(inner)
    except click.exceptions.Exit:  # from the choice of columns, or the offer to resume
        return False
    except (Problem, click.UsageError) as problem:
        if not display.interactive:
            raise
        display.dialogs().tell(str(problem))
        return False
    return not display.has_backed_out


def _ask_deck(display: Display) -> list[str] | None:
    """A class has no lobby to choose one in."""
    from snapnet.words import DECKS

    items = [*(Item(name, DECKS[name]) for name in BUILT_IN), _OWN_LIST]
    while (choice := display.dialogs().choose("Which cards?", items, len(BUILT_IN))) is not None:
        if (
            flags := ["--deck", items[choice].label]
            if choice < len(BUILT_IN)
            else _ask_file(display)
        ):
            return flags
    return None


def _ask_file(display: Display) -> list[str] | None:
    from snapnet.cli.file_picker import pick_file

    path = pick_file(display.dialogs())
    return ["--deck", str(path), "--choose"] if path else None


def _played_own_list(context: click.Context, display: Display) -> bool:
    names = [name for name in _GAMES if name != "join"]
    choice = display.dialogs().choose("What is your list for?", [_GAMES[name] for name in names])
    if choice is None or not _has_name(display) or not (flags := _ask_file(display)):
        return False
    return _ran(context, display, names[choice], *flags)


def _has_name(display: Display) -> bool:
    return bool(display.memory.preferences.name) or _ask_name(display)


def _ask_name(display: Display) -> bool:
    answer = display.dialogs().ask("What is your name?", display.name(None))
    if answer is not None:
        display.name(answer.strip() or display.name(None))
    return answer is not None


def _change_keys(display: Display) -> None:
    memory, moves = display.memory, list(MOVES)
    title, choice = "Keys and bell", 0
    while True:
        keys, bell = Keys.chosen(memory.preferences.keys), memory.preferences.bell
        items = [
            *(Item(MOVES[move], keys.labels(move)) for move in moves),
            Item("Bell", "on: it rings at a deal and a verdict" if bell else "off"),
            Item("Usual keys", "Undo your changes."),
            Item("Done", "Back to the menu."),
        ]
        answer = display.dialogs().choose(title, items, choice)
        if answer is None or answer == len(items) - 1:
            return
        title, choice = "Keys and bell", answer
        if choice < len(moves):
            title = _rebind(display, moves[choice]) or title
        elif choice == len(moves):
            memory.change(bell=not bell)
        else:
            memory.change(keys={})


def _rebind(display: Display, move: str) -> str | None:
    """Returns why the key was refused, if it was."""
    key = display.dialogs().ask_key(f"Press the key for {MOVES[move]}.")
    if key is None:
        return None
    wanted = display.memory.preferences.keys | {move: key.lower()}
    if not can_bind(key) or Keys.chosen(wanted).of(move) != (key.lower(),):
        return "That key has another job. Choose a different one."
    display.memory.change(keys=wanted)
    return None
