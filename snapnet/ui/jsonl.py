"""`--json`: an action on each line of standard input, an event on each line of output."""

import json
import os
import sys
import threading
from collections.abc import Iterator

from snapnet.clock import now_us
from snapnet.roles import view
from snapnet.roles.view import Action, Frame, Quit, Shown
from snapnet.ui.events import Json, event_for
from snapnet.ui.front import Act, FrameQueue, wait_until
from snapnet.wire.messages import Room, Update

_MAX_LINE_BYTES = 4096
_ACTIONS: dict[str, Action] = {
    "flip": view.PressFlip(),
    "snap": view.PressCall("snap"),
    "pool": view.PressCall("pool"),
    "start": view.Start(),
    "pause": view.Pause(True),
    "resume": view.Pause(False),
    "lock": view.Lock(True),
    "unlock": view.Lock(False),
    "quit": Quit(),
}
_HOW_TO_ACT = (
    'Write one action a line, such as {"do":"flip"} or {"do":"remove","name":"Bob"}. '
    f"The others are {', '.join(list(_ACTIONS)[1:])}."
)
_writing = threading.Lock()


def write_event(event: Json) -> None:
    with _writing:
        sys.stdout.write(json.dumps(event, separators=(",", ":")) + "\n")
        sys.stdout.flush()


def input_lines() -> Iterator[bytes]:
    """Read below Python's buffering, whose lock would hang the exit while this thread waits."""
    pending = b""
    try:
        while chunk := os.read(0, _MAX_LINE_BYTES):
            *lines, pending = (pending + chunk).split(b"\n")
            yield from filter(bytes.strip, lines)
            pending = pending[:_MAX_LINE_BYTES]
    except OSError:
        return
    if pending.strip():
        yield pending


class JsonLines:
    def __init__(self, *, outlasts_input: bool = False) -> None:
        self._outlasts_input = outlasts_input
        self._frames = FrameQueue()

    def show(self, frame: Frame) -> None:
        self._frames.put(frame)

    def close(self) -> None:
        self._frames.close()

    def run(self, act: Act) -> None:
        lobby = None
        for frame in self._frames:
            event = event_for(frame)
            if event == lobby:
                continue  # only the pings have changed
            wait_until(frame.at_us)
            write_event(event)
            if isinstance(frame.event, Update):
                act(Shown(frame.event.seq), now_us())
            elif isinstance(frame.event, Room):
                if lobby is None:  # lines piped in ahead of time wait until there is a table
                    threading.Thread(target=self._read, args=(act,), daemon=True).start()
                lobby = event

    def _read(self, act: Act) -> None:
        for line in input_lines():
            at_us = now_us()
            if action := _action_on(line):
                act(action, at_us)
            else:
                write_event({"event": "error", "code": "input", "message": _HOW_TO_ACT})
        if not self._outlasts_input:
            act(Quit(), now_us())


def _action_on(line: bytes) -> Action | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    match fields:
        case {"do": "remove", "name": str(name)}:
            return view.Remove(name)
        case {"do": str(verb)}:
            return _ACTIONS.get(verb)
    return None
