"""What the board says, however it is shown."""

from snapnet.classroom.record import PairRecord, most_confused, most_missed, places
from snapnet.classroom.view import ClassView, PupilView
from snapnet.ui.player.words import counted

JOIN = "snapnet join"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def length(view: ClassView) -> str:
    seconds = -(-(view.plan.settings.time_limit_ms or 0) // 1000)
    return f"{counted(view.rounds, 'round')} of {minutes(seconds)}"


def how_to_join(view: ClassView) -> str:
    if not view.addresses:
        return "This laptop is not on a network yet"
    by_address = f"{JOIN} {view.addresses[0]}"
    return f"{JOIN}, or {by_address}" if view.plan.advertised else by_address


def names(view: ClassView, *, here: bool) -> list[str]:
    return [pupil.name for pupil in view.pupils if pupil.is_here == here]


def roll_call(view: ClassView) -> str:
    away = len(names(view, here=False))
    return f"{len(view.pupils) - away} here" + f", {away} away" * bool(away)


def maybe_the_same(pupil: PupilView) -> str:
    return f"Is {pupil.name} really {pupil.namesake}, who is away?"


def standings(view: ClassView) -> list[tuple[int, PupilView]]:
    place_of = places([pupil.score for pupil in view.pupils])
    return [(place_of[p.score], p) for p in sorted(view.pupils, key=lambda p: -p.score)]


def confusions(view: ClassView) -> list[tuple[str, str]]:
    """Each is a pair, and what went wrong with it."""

    def note(pair: PairRecord) -> str:
        other = pair.mistaken_for
        return f"{pair.marks.false} false" + (f", taken for {other}" if other else "")

    return [(_pair(pair), note(pair)) for pair in most_confused(view.pairs)]


def misses(view: ClassView) -> list[tuple[str, str]]:
    return [
        (_pair(pair), f"missed {pair.marks.missed} of {pair.marks.chances}")
        for pair in most_missed(view.pairs)
    ]


def _pair(pair: PairRecord) -> str:
    return " = ".join(pair.faces)
