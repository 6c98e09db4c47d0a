"""The front starts before the core has been built."""

import threading

import pytest

from snapnet.runtime.effects import Stop
from snapnet.start.session import run_beside
from snapnet.ui.front import Front


class Eager(Front):
    """It acts as soon as it runs, and again once the core has heard of that."""

    def __init__(self):
        self.has_acted, self.is_heard, self.is_closed = (threading.Event() for _ in range(3))
        self.has_acted_again = threading.Event()

    def show(self, output):
        pass

    def close(self):
        self.is_heard.set()
        self.is_closed.set()

    def run(self, act):
        act("first", 1)
        act("second", 2)
        self.has_acted.set()
        self.is_heard.wait()
        act("third", 3)
        self.has_acted_again.set()
        self.is_closed.wait()


def test_what_is_done_before_the_core_exists_reaches_it_in_order_with_its_times():
    front, heard = Eager(), []

    def drive(connect):
        front.has_acted.wait()
        connect(lambda *action: heard.append(action))
        front.is_heard.set()
        front.has_acted_again.wait()
        return Stop("quit")

    assert run_beside(None, front, drive).code == "quit"
    assert heard[:3] == [("first", 1), ("second", 2), ("third", 3)]


def test_a_core_that_cannot_be_built_closes_the_front_and_is_loud():
    def drive(_connect):
        raise ImportError("trio")

    with pytest.raises(ImportError, match="trio"):
        run_beside(None, Eager(), drive)
