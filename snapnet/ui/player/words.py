"""The sentences that the full screen and the plain lines share."""

import math
from collections.abc import Sequence

from snapnet import words as shared
from snapnet.client.view import View
from snapnet.game.cards import Card, Pack, is_playing_card
from snapnet.game.settings import Settings
from snapnet.ui.player.keys import PLAY_ON_KEY
from snapnet.ui.player.pairs import Faces, written
from snapnet.ui.player.scene import Scene
from snapnet.wire.messages import Room, Verdict
from snapnet.wire.records import Lesson, Member, Reaction
from snapnet.words import LESSON, SENTENCES

SUITS = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
_RANKS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
ABOUT_LINKS = ("Clock is a worst case, and no handicap:", "each laptop times its own player.")
_ENDINGS = {
    "last": "Nobody else has any cards.",
    "flips": "That was the last flip, so the most cards wins.",
    "time": "Time is up, so the most cards wins.",
    "dry": "The cards would not match, so the most cards wins.",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def spoken_card(card: Card) -> str:
    """Of a playing card."""
    return f"{_RANKS.get(card.rank, card.rank)} of {SUITS[card.face[-1]]}"


def before_a_figure(name: str) -> str:
    """Or Bob 2 with 658 ms would be read as Bob with 2658."""
    return f"{name}:" if name[-1:].isdigit() else name


def milliseconds(us: float | None) -> str:
    if us is None:
        return "-"
    return f"{us / 1000:.1f} ms" if abs(us) < 9950 else f"{us / 1000:.0f} ms"


def reaction_time(reaction: Reaction) -> str:
    time = f"{reaction.counted_ms:.0f} ms"
    return f"{time} ({reaction.head_start_ms} head start)" if reaction.head_start_ms else time


def verdict_headline(verdict: Verdict, view: View) -> str:
    who, cards = listed(verdict.players), counted(verdict.moved, "card")
    match verdict.result:
        case "won":
            call = "Snap pool!" if verdict.kind == "pool" and not view.think_ms else "Snap!"
            return f"{call} {who} wins {cards}{_margin(verdict)}."
        case "tie":
            outcome = f"{cards} make a pool" if verdict.moved else "the pool stays"
            return f"A tie between {who}: {outcome}."
        case "false":
            return f"False call! {who} pays {cards if verdict.moved else 'nothing'}."
        case "late":
            return f"{who} called too late, which costs nothing."


def verdict_in_full(verdict: Verdict, view: View) -> str:
    times = ", ".join(f"{before_a_figure(r.name)} {reaction_time(r)}" for r in verdict.reactions)
    return verdict_headline(verdict, view) + f" {times}." * bool(times)


def _margin(verdict: Verdict) -> str:
    if len(verdict.reactions) < 2 or verdict.reactions[0].name not in verdict.players:
        return ""
    first, second = verdict.reactions[:2]
    return f", by {milliseconds((second.counted_ms - first.counted_ms) * 1000)}"


def pairings(verdict: Verdict, view: View) -> list[str]:
    return [written(faces) for faces in meant_pairs(verdict, view)]


def meant_pairs(verdict: Verdict, view: View) -> list[Faces]:
    """For whoever called falsely on a learning deck: what the newest cards do go with."""
    if verdict.result != "false" or view.me not in verdict.players or view.deal is None:
        return []
    pack = view.deal.pack
    groups = (_faces_like(pack[card], pack) for card in verdict.cards)
    return list(dict.fromkeys(tuple(faces) for faces in groups if len(faces) > 1))


def _faces_like(card: Card, pack: Pack) -> list[str]:
    alike = (other.face for other in pack if other.rank == card.rank)
    return [] if is_playing_card(card) else list(dict.fromkeys((card.face, *alike)))


def how_to_play(scene: Scene) -> tuple[str, ...]:
    if scene.view.room is None:
        return shared.how_to_play(Settings())
    return shared.how_to_play(scene.settings, scene.room.lesson)


def how_to_join(room: Room) -> str:
    if not room.addresses:
        return "No network yet"
    return f"snapnet join {room.addresses[0]}"


def condition(scene: Scene) -> str | None:
    """Whatever stands in the way of play, for as long as it does."""
    view, room = scene.view, scene.room
    if view.missing and view.playing:
        return _held(view)
    if view.may_play_on:
        return f"Lost the host. Wait, or press {PLAY_ON_KEY.upper()} to host on this laptop."
    if view.link == "lost":
        return SENTENCES["lost"]
    if not (view.playing and view.update):
        return None
    if room.paused:
        who = "The teacher" if room.lesson else "The host"
        return "Paused. Press B to play on." if view.hosting else f"{who} has paused the game."
    if view.seat is None and _is_referee(view):
        return "You are the referee."
    if view.seat is None:
        return SENTENCES["watching.round" if room.lesson else "watching.game"]
    if view.seat in view.update.out:
        return "You are out. You will be dealt in at the next game."
    return None


def _held(view: View) -> str:
    """Short enough for one line, however many are missing."""
    names, more = view.missing[:2], len(view.missing) - 2
    who = listed([*names, f"{more} more"] if more > 0 else names)
    return (
        f"Waiting for {who}." + f" {PLAY_ON_KEY.upper()} plays on without them." * view.may_play_on
    )


def _is_referee(view: View) -> bool:
    return any(m.name == view.me and not m.plays for m in (view.room.members if view.room else ()))


def suspicion(view: View) -> str | None:
    """For the host's eyes only."""
    members = view.room.members if view.room and view.hosting else ()
    names = [member.name for member in members if member.suspect]
    return (
        f"Calls from {listed(names)} keep arriving later than their link explains."
        if names
        else None
    )


def link_quality(member: Member) -> tuple[str, str]:
    """The ping, and how closely this laptop's clock is known."""
    if not member.present:
        return "away", ""
    accuracy = "-" if member.accuracy_us is None else f"±{milliseconds(member.accuracy_us)}"
    return milliseconds(member.ping_us), accuracy


def removal_question(name: str) -> str:
    return f"Remove {name} for good? Y removes; any other key does not."


def seed_notice(room: Room) -> str | None:
    seed = room.settings.seed
    return None if seed is None else f"Seed {seed}: whoever knows it can foresee the cards."


def lesson_progress(lesson: Lesson) -> str:
    if not lesson.round:
        return counted(lesson.rounds, "round")
    place = "" if lesson.place is None else f", place {lesson.place}"
    return f"Round {lesson.round} of {lesson.rounds}, score {lesson.score}{place}"


def next_round_us(view: View) -> int | None:
    """When a break ends, if its clock is running."""
    ms = view.room.lesson.next_in_ms if view.room and view.room.lesson else None
    return None if ms is None else view.room_us + ms * 1000


def waiting_for(view: View, now_us: int) -> str:
    room = view.room
    assert room
    if room.lesson is None:
        return f"Waiting for {room.host or 'the host'} to start the game."
    is_last = room.lesson.round >= room.lesson.rounds
    if (starts_us := next_round_us(view)) is None:
        return LESSON["last-round" if is_last else "teacher"]
    seconds = counted(max(math.ceil((starts_us - now_us) / 1e6), 1), "second")
    return LESSON["resuming" if is_last else "next-round"].format(seconds=seconds)


def outcome(view: View) -> tuple[str, str]:
    """Who won, and why the game ended."""
    assert view.over
    winners = view.over.winners
    verb = "wins!" if len(winners) == 1 else "share the win!"
    return f"{listed(winners)} {verb}", _ENDINGS[view.over.reason]


def personal_best(scene: Scene) -> str | None:
    if scene.best_us is None:
        return None
    label = "A new personal best" if scene.is_new_best else "Your personal best"
    return f"{label}: {milliseconds(scene.best_us)}."
