"""What a resume file holds. A new field needs a default, so that earlier files still open."""

import json
from contextlib import suppress
from typing import Any

from attrs import frozen
from cattrs import BaseValidationError
from cattrs.preconf.json import make_converter

from snapnet.classroom.record import Record
from snapnet.game.cards import Group
from snapnet.game.settings import MAX_HEAD_START_MS
from snapnet.game.text import MAX_NAME_CHARS, printable
from snapnet.wire.keys import reader_for, writer_for

FORMAT_VERSION = 1
_MAX_COUNT = 2**31
_MAX_PORT = 65535


@frozen
class Saved:
    record: Record
    port: int  # 0 if it is not known
    results: str
    results_digest: str | None  # of what this lesson last wrote there
    signature: str  # to recognise the same command, typed again
    version: int = FORMAT_VERSION
    is_kept: bool = False  # a later lesson has written these results, and told the teacher where


def _count(value: Any, kind: type) -> Any:
    """Or a bool, which to cattrs is a kind of int."""
    if not (0 <= value <= _MAX_COUNT and type(value) is kind):
        raise ValueError("not a count")
    return value


_CONVERTER = make_converter()
_CONVERTER.register_structure_hook(int, _count)
_CONVERTER.register_structure_hook(str, lambda value, _kind: printable(value))
_CONVERTER.register_unstructure_hook(Group, writer_for(Group, _CONVERTER))
_CONVERTER.register_structure_hook(Record, reader_for(Record, _CONVERTER))
_CONVERTER.register_unstructure_hook(Record, writer_for(Record, _CONVERTER))


def as_bytes(saved: Saved) -> bytes:
    return _CONVERTER.dumps(saved).encode()


def from_bytes(data: bytes) -> Saved | None:
    """None if the record is damaged, or from a later release. The marks need no other field."""
    with suppress(ValueError, TypeError, KeyError, RecursionError, BaseValidationError):
        fields = json.loads(data)
        record = _CONVERTER.structure(fields["record"], Record)
        if fields.get("version", FORMAT_VERSION) <= FORMAT_VERSION and _is_sound(record):
            port = fields.get("port")
            return Saved(
                record,
                port if type(port) is int and 0 <= port <= _MAX_PORT else 0,
                _text(fields.get("results")),
                _text(fields.get("results_digest")) or None,
                _text(fields.get("signature")),
                is_kept=fields.get("is_kept") is True,
            )
    return None


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _is_sound(record: Record) -> bool:
    pupils = [pupil for pupil in record.pupils if not pupil.is_removed]
    names, keys = {pupil.name for pupil in pupils}, {pupil.key for pupil in pupils}
    ranks = {pair.rank for pair in record.pairs}
    return (
        len(names) == len(keys) == len(pupils)
        and all(0 < len(pupil.name) <= MAX_NAME_CHARS for pupil in record.pupils)
        and all(pupil.head_start_ms <= MAX_HEAD_START_MS for pupil in record.pupils)
        and all(pair.faces for pair in record.pairs)
        and all(group.faces for group in record.listed)
        and all(answers.rank in ranks for pupil in record.pupils for answers in pupil.answers)
        and record.earlier.is_sound
    )
