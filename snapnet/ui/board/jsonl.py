"""`class --json`. The names here are public: see docs/interface.md."""

from snapnet.classroom.record import Marks, Record, most_confused, most_missed
from snapnet.classroom.view import Bulletin, ClassView, Command, RoundBegan, RoundOver
from snapnet.runtime.inputs import Listening
from snapnet.ui.board import words
from snapnet.ui.front import Act, LineFront, in_background
from snapnet.ui.json_lines import Json, news_event, read_actions, write_event

_EXAMPLES = (
    '{"do":"start"}, {"do":"remove","name":"Bob"}, {"do":"rename","name":"Bob","to":"Rob"}, '
    '{"do":"restore","name":"Bob"}, {"do":"give-place","name":"Bob 2","of":"Bob"}, '
    '{"do":"save","to":"7b.csv"} or {"do":"head-start","name":"Bob","ms":300}'
)


class JsonBoard(LineFront[Bulletin]):
    def run(self, act: Act) -> None:
        """The lesson outlasts its input."""
        in_background(read_actions, act, Command, _EXAMPLES)
        lobby = None
        for bulletin in self._queued():
            view = bulletin.view
            if not isinstance(bulletin.event, Listening) and _lobby(view) != lobby:
                write_event(lobby := _lobby(view))
            match bulletin.event:
                case RoundBegan():
                    write_event(_round(view))
                case RoundOver(record):
                    write_event(_over(record, view.results))
                case news if news:
                    write_event(news_event(news))


def _lobby(view: ClassView) -> Json:
    return {
        "event": "lobby",
        "players": words.names(view, here=True),
        "away": words.names(view, here=False),
        "removed": [p.name for p in view.removed],
        "namesakes": {p.name: p.namesake for p in view.pupils if p.namesake},
        "head_starts_ms": {p.name: p.head_start_ms for p in view.pupils if p.head_start_ms},
        "rules": view.plan.settings.rules,
        "deck": view.deck,
        "seed": view.plan.settings.seed,
        "locked": view.is_locked,
        "paused": view.is_paused,
        "held": view.is_held,
        "standings_hidden": view.hides_standings,
        "results": view.results,
    }


def _round(view: ClassView) -> Json:
    return {
        "event": "round",
        "round": view.round,
        "rounds": view.rounds,
        "seconds": view.left_seconds,
        "tables": [[pupil.name for pupil in table.pupils] for table in view.tables],
    }


def _over(record: Record, results: str) -> Json:
    pupils = sorted((p for p in record.pupils if not p.is_removed), key=lambda p: -p.marks.score)
    return {
        "event": "over",
        "winners": [p.name for p in pupils if p.marks.score == pupils[0].marks.score],
        "round": record.round,
        "rounds": record.rounds,
        "results": results,
        "pupils": [{"name": p.name, "score": p.marks.score, **_marks(p.marks)} for p in pupils],
        "most_confused": [list(pair.faces) for pair in most_confused(record.pairs)],
        "most_missed": [list(pair.faces) for pair in most_missed(record.pairs)],
    }


def _marks(marks: Marks) -> Json:
    return {
        "won": marks.won,
        "second": marks.second,
        "false": marks.false,
        "missed": marks.missed,
        "median_ms": marks.median_ms,
    }
