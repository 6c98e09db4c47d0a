"""How each player did in a game, and over the evening."""

from statistics import median
from typing import NamedTuple

from snapnet.classroom.record import Marks, places
from snapnet.client.view import View
from snapnet.ui.player.scene import Scene
from snapnet.wire.places import places_by_name
from snapnet.wire.records import Score


class Standing(NamedTuple):
    place: int
    name: str
    cards: int
    won: int
    false: int
    fastest_us: float | None
    median_us: float | None
    games_won: int
    points: int  # this evening
    has_left: bool


def standings(view: View) -> list[Standing]:
    assert view.deal and view.update and view.room
    deal = view.deal
    sizes = [hand.size for hand in view.update.position.hands]
    place = places_by_name(deal, view.update.position)
    scores = {score.name: score for score in view.room.scores}
    nothing = Score("", 0)
    rows = (
        Standing(
            place[seat.name],
            seat.name,
            size,
            tally.won,
            tally.false,
            min(tally.reactions_us, default=None),
            median(tally.reactions_us) if tally.reactions_us else None,
            scores.get(seat.name, nothing).games_won,
            scores.get(seat.name, nothing).points,
            number in view.update.position.left,
        )
        for number, (seat, size, tally) in enumerate(
            zip(deal.seats, sizes, deal.tallies, strict=True)
        )
    )
    return sorted(rows, key=lambda row: (row.place, -row.won))


def round_standings(scene: Scene) -> list[tuple[int, str, Marks]]:
    """By points, with each place. While the teacher hides those, a pupil has only their own row."""
    marks, lesson = scene.round_marks, scene.room.lesson
    assert lesson
    if lesson.place is None:
        return [(0, name, own) for name, own in marks.items() if name == scene.view.me]
    place = places([own.score for own in marks.values()])
    rows = ((place[own.score], name, own) for name, own in marks.items())
    return sorted(rows, key=lambda row: row[0])
