"""Moves made through running `--json` programs. Each returns once everyone has seen its result."""

import csv
import time

from tests.lab import wait_until

BY_HAND = ("--pace", "30")  # the slowest, so that no card flips by itself during a test
_REACTION_SECONDS = 0.15  # a call within 0.1 s of a table belongs to the table before it


class Players:
    """The programs at one table, by name, and the last `table` event that they all saw."""

    def __init__(self, **programs):
        self.programs = programs
        self.table = None

    def __getitem__(self, name):
        return self.programs[name]

    def all_see(self, kind, **fields):
        """Waits for everyone's next such event, and requires it to be the same for all."""
        events = [program.wait_for(kind, **fields) for program in self.programs.values()]
        first, *others = [event | {"at": None} for event in events]
        for other in others:
            assert _shared(first, other) == _shared(other, first), f"{first}\n{other}"
        if kind == "table":
            self.table = first
        return first

    def flip(self):
        """A new table may overtake a flip, as after a takeover. The player then flips again."""
        flips, player = self.table["flips"] + 1, self[self.table["turn"]]
        tried_on = None

        def has_flipped():
            nonlocal tried_on
            latest = player.seen("table")[-1]
            if latest["flips"] < flips and latest is not tried_on:
                tried_on = latest
                player.do("flip")
            return latest["flips"] >= flips

        wait_until(has_flipped, lambda: player.events[-8:])
        self.all_see("table", flips=flips)

    def call_falsely(self, name):
        if not self.table["flips"]:  # or it would be free
            self.flip()
        assert not _has_match(self.table)
        before = cards(self.table)
        verdict = self._call(name, "false")
        assert cards(self.table)[name] == before[name] - verdict["cards"] < before[name]

    def win_a_match(self, name):
        while not _has_match(self.table):
            self.flip()
        before = cards(self.table)
        verdict = self._call(name, "won")
        assert cards(self.table)[name] > before[name]
        return verdict

    def _call(self, name, result):
        # A program notes when it showed a table only after writing it. A refusal is written later
        # still, so the wait below is long enough however busy the machine is.
        self[name].do("remove", name="Nobody")
        self[name].wait_for("error", lambda error: error["code"] in ("host", "remove"))
        time.sleep(_REACTION_SECONDS)
        self[name].do("snap")
        verdict = self.all_see("verdict")
        assert (verdict["result"], verdict["players"]) == (result, [name]), verdict
        self.all_see("table", cause="verdict")
        return verdict


def cards(table):
    return {seat["name"]: seat["down"] + seat["up"] for seat in table["players"]}


def marks_in_file(path):
    """Each pupil's won and false calls, from the first sheet in a CSV file of results."""
    sheet = path.read_text("utf-8-sig").replace(";", ",").partition("\n\n")[0]
    rows = csv.DictReader(sheet.splitlines())
    return {row["Pupil"]: (int(row["Won"]), int(row["False"])) for row in rows}


def _has_match(table):
    ranks = [seat["top"]["rank"] for seat in table["players"] if seat["top"]]
    return len(set(ranks)) < len(ranks)


def _shared(value, other):
    """`value` without the fields that `other` lacks, because a later version may add some."""
    if isinstance(value, dict) and isinstance(other, dict):
        return {key: _shared(value[key], other[key]) for key in value.keys() & other.keys()}
    if isinstance(value, list) and isinstance(other, list) and len(value) == len(other):
        return [_shared(*pair) for pair in zip(value, other, strict=True)]
    return value
