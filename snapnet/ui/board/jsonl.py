"""`class --json`. The names here are public: see docs/interface.md."""

from collections.abc import Iterator

from snapnet.classroom.record import Marks, Record, most_confused, most_missed
from snapnet.classroom.view import Bulletin, ClassView, RoundBegan, RoundOver
from snapnet.roles.view import Listening
from snapnet.ui.board import Obey, words
from snapnet.ui.board.commands import HOW_TO_WRITE, from_json
from snapnet.ui.board.lines import LineBoard
from snapnet.ui.events import Json, news_event
from snapnet.ui.jsonl import input_lines, write_event


class JsonBoard(LineBoard[Json]):
    _lobby: Json | None = None

    def _lines_for(self, bulletin: Bulletin) -> Iterator[Json]:
        view = bulletin.view
        if not isinstance(bulletin.event, Listening) and (lobby := _lobby(view)) != self._lobby:
            self._lobby = lobby
            yield lobby
        match bulletin.event:
            case RoundBegan():
                yield _round(view)
            case RoundOver(record):
                yield _over(record, view.results)
            case news if news:
                yield news_event(news)

    def _write(self, line: Json) -> None:
        write_event(line)

    def _read(self, obey: Obey) -> None:
        for line in input_lines():
            if command := from_json(line):
                obey(command)
            else:
                self._lines.put({"event": "error", "code": "input", "message": HOW_TO_WRITE})


def _lobby(view: ClassView) -> Json:
    return {
        "event": "lobby",
        "players": words.names(view, here=True),
        "away": words.names(view, here=False),
        "head_starts_ms": {p.name: p.head_start_ms for p in view.pupils if p.head_start_ms},
        "rules": view.plan.settings.rules,
        "deck": view.deck,
        "seed": view.plan.settings.seed,
        "locked": view.is_locked,
        "paused": view.is_paused,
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
