"""What the host can change in the lobby, a step at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from attrs import evolve, frozen

from snapnet.game.cards import STANDARD
from snapnet.game.decks import BUILT_IN
from snapnet.game.presets import (
    PRESET_DECKS,
    PRESET_FIELDS,
    PRESETS,
    ROUND_MS,
    preset_of,
    with_preset,
)
from snapnet.game.rules import RULE_SETS
from snapnet.game.settings import (
    FLIP_LIMITS,
    MAX_BOTS,
    MAX_HEAD_START_MS,
    BotLevel,
    HeadStart,
    Settings,
)
from snapnet.game.text import folded
from snapnet.party.actions import Change
from snapnet.ui.player import words
from snapnet.ui.player.room_words import WORDING, about_preset
from snapnet.ui.player.scene import Scene
from snapnet.wire.records import Member
from snapnet.words import about_deck

_TIME_LIMITS_MS = tuple(minutes * 60_000 for minutes in (1, 2, 3, 5, 10, 15, 20, 30))
_PACES_MS = (500, 750, 1000, 1500, 2000, 3000, 5000)
_HEAD_STARTS_MS = (0, 250, 500, 750, 1000, 1500, MAX_HEAD_START_MS)
_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)
_NOT_IN_EVERY_GAME = ("flip_limit", "owners_only")  # they come back with a game that has them


@frozen
class Choice:
    """One row of the lobby."""

    label: str
    value: str
    help: str
    field: str  # of `Settings`, or "preset" or "deck"
    step: Callable[[int], Change] | None  # by 1 or -1. None if this game has no such choice
    member: Member | None = None


def choices(scene: Scene) -> list[Choice]:
    """The game's settings, then the people."""
    return [*game_choices(scene), *(_person(scene, m) for m in scene.room.members if m.plays)]


def selected(scene: Scene) -> Choice:
    rows = choices(scene)
    return rows[min(scene.cursor, len(rows) - 1)]


def game_choices(scene: Scene) -> list[Choice]:
    settings = scene.room.settings
    rules = RULE_SETS[settings.rules]
    row = partial(_setting, scene)
    limits = [*FLIP_LIMITS, *([] if rules.needs_flip_limit else [None])]
    names = [member.name for member in scene.room.members if member.plays]
    owners_only = row("owners_only", [False, True])
    if not rules.piles_have_owners:
        why = f"In {rules.name} no pile has an owner."
        owners_only = evolve(owners_only, value="not used", help=why, step=None)
    minutes = row("time_limit_ms", _amounts(_TIME_LIMITS_MS, settings.time_limit_ms))
    if scene.room.tournament:
        usual = f"up to {ROUND_MS // 60_000}"
        minutes = evolve(
            minutes,
            label="Minutes a round",
            value=minutes.value if settings.time_limit_ms else usual,
        )
    return [
        _preset(scene),
        row("rules", list(RULE_SETS)),
        _deck(scene),
        *(_bots(scene, level) for level in _LEVELS if not scene.room.tournament),
        row("flip_limit", limits),
        minutes,
        row("gentle", [False, True]),
        row("pace_ms", _amounts(_PACES_MS, settings.pace_ms)),
        owners_only,
        row("first", [None, *names]),
    ]


def chosen_by(choice: Choice, change: Change) -> dict[str, Any]:
    """What a step has decided, to be remembered."""
    fields = {"preset": PRESET_FIELDS, "deck": ()}.get(choice.field, (choice.field,))
    chosen = {field: getattr(change.settings, field) for field in fields}
    if choice.field == "preset":
        chosen["preset"] = preset_of(change.settings)
    return chosen | ({"deck": change.deck.name} if change.deck else {})


def _preset(scene: Scene) -> Choice:
    room, now = scene.room, preset_of(scene.room.settings)

    def step(by: int) -> Change:
        preset = _next(list(PRESETS), now, by)
        settings = with_preset(room.settings, preset, None if scene.view.practice else room.host)
        if preset in PRESET_DECKS:
            return Change(settings, BUILT_IN[PRESET_DECKS[preset]])
        was_its_deck = room.deck == PRESET_DECKS.get(now or "")
        own = scene.own_deck if scene.own_deck and scene.own_deck.name != room.deck else STANDARD
        return Change(settings, own if was_its_deck else None)

    return Choice("Preset", *about_preset(room), "preset", step)


def _setting(scene: Scene, field: str, values: Sequence[Any]) -> Choice:
    settings, (label, say, help) = scene.room.settings, WORDING[field]
    now = getattr(settings, field)

    def step(by: int) -> Change:
        wanted = {f: scene.chosen[f] for f in _NOT_IN_EVERY_GAME if f in scene.chosen}
        return Change(_playable(evolve(settings, **wanted | {field: _next(values, now, by)})))

    return Choice(label, say(now), help, field, step)


def _amounts(usual: Sequence[int], now: int | None) -> list[int | None]:
    """A flag may have set one that lies between the usual ones."""
    return [None, *sorted({*usual, now or usual[0]})]


def _next(values: Sequence[Any], now: Any, by: int) -> Any:
    return values[(values.index(now) + by) % len(values)] if now in values else values[0]


def _playable(settings: Settings) -> Settings:
    """Without whatever the chosen game does not allow."""
    rules = RULE_SETS[settings.rules]
    limit = settings.flip_limit or (FLIP_LIMITS[-1] if rules.needs_flip_limit else None)
    owners_only = settings.owners_only and rules.piles_have_owners
    return evolve(settings, flip_limit=limit, owners_only=owners_only)


def _deck(scene: Scene) -> Choice:
    room, own = scene.room, scene.own_deck
    decks = BUILT_IN | ({own.name: own} if own else {})
    return Choice(
        "Deck",
        room.deck,
        about_deck(room.deck),
        "deck",
        lambda by: Change(room.settings, decks[_next(list(decks), room.deck, by)]),
    )


def _bots(scene: Scene, level: BotLevel) -> Choice:
    settings = scene.room.settings
    count = settings.bots.count(level)

    def step(by: int) -> Change:
        others = [bot for bot in settings.bots if bot != level]
        fewest = int(scene.view.practice and not others)  # nobody else can come
        wanted = min(max(count + by, fewest), MAX_BOTS - len(others))
        bots = sorted(others + [level] * wanted, key=_LEVELS.index)
        return Change(evolve(settings, bots=tuple(bots)))

    if scene.view.practice:
        help = f"Practice takes from 1 to {MAX_BOTS} bots in all."
    else:
        help = f"Up to {MAX_BOTS} bots take the seats that people leave free."
    return Choice(f"{level.title()} bots", str(count), help, "bots", step)


def _person(scene: Scene, member: Member) -> Choice:
    settings, name = scene.room.settings, member.name
    now_ms = settings.head_start_ms(name)

    def step(by: int) -> Change:
        ms = next((ms for ms in _HEAD_STARTS_MS[::by] if (ms - now_ms) * by > 0), now_ms)
        others = [start for start in settings.head_starts if folded(start.name) != folded(name)]
        own = [HeadStart(name, ms)] * (ms != settings.usual_head_start_ms)
        return Change(evolve(settings, head_starts=(*others, *own)))

    help = "A head start makes each of their calls count as sooner."
    if member.present and member.name != scene.view.me:
        help += f" Ping: {words.milliseconds(member.ping_us)}."
    return Choice(f"Head start for {name}", f"{now_ms} ms", help, "head_starts", step, member)
