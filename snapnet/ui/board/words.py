"""What the board says, however it is shown."""

from collections.abc import Sequence

from snapnet.classroom.record import places
from snapnet.classroom.view import ClassView, PupilView
from snapnet.ui.player.words import counted

JOIN = "snapnet join"
ROUND_PAIRS = "This round's pairs"
STANDINGS = "Standings, in points"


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


def invitation(view: ClassView) -> str:
    if view.is_locked:
        return "The class is locked. Press L to let newcomers in."
    return f"To join: {how_to_join(view)}"


def invitation_in_a_line(view: ClassView) -> str:
    """For latecomers, once the QR code has gone from the board."""
    if view.is_locked or not (view.invitation and view.addresses):
        return invitation(view)
    return f"To join: {view.invitation.page}, or {JOIN} {view.addresses[0]}"


def title(view: ClassView) -> str:
    progress = f"Round {view.round} of {view.rounds}" if view.round else length(view)
    seed = view.plan.settings.seed
    return f"{view.deck} · {progress}" + f" · seed {seed}" * (seed is not None)


def banner(view: ClassView) -> str:
    """Once the lesson has begun."""
    if view.phase == "round":
        state = "Paused " if view.is_paused else "Held " * view.is_held
        return state + minutes(view.left_seconds)
    if view.phase == "ended":
        return "Well done!"
    return "Paused" if view.is_paused else f"Next in {view.left_seconds}"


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


def pair_of(faces: Sequence[str]) -> str:
    return " = ".join(faces)


def reach(view: ClassView) -> list[str]:
    """How much of the list the lesson will get to. Pairs that are missed make it less."""
    if view.reach is None:
        return []
    (fewest, most), name = view.reach, view.class_name
    reaches = f"By the end, {name} will have met" if name else "This lesson will reach"
    if fewest == view.listed:
        return [f"{reaches} all {view.listed} pairs."]
    count = f"{fewest} to {most}" if fewest < most else str(most)
    advice = "Choose more rounds or fewer rows, or name the class to go on next time."
    if name:
        advice = "Its next lesson goes on from there. Or choose more rounds or fewer rows."
    return [f"{reaches} {count} of the {view.listed} pairs.", advice]
