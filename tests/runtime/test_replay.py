"""A node's inputs are data, so a game can be written down and played again with no network."""

import pickle

import pytest

from scripts.simulator.games import DISASTERS, Trial
from scripts.simulator.network import Process
from tests.classroom.test_teacher import upset


@pytest.fixture
def recordings(monkeypatch):
    """For each node that is made: how to make it again, and each of its steps."""
    found, start = [], Process.__init__

    def start_recording(process, machine, make_node, on_output):
        def make_recorded_node(rng, now_us):
            steps = []
            found.append((make_node, pickle.dumps((rng, now_us)), steps))
            node = make_node(rng, now_us)
            step = node.step

            def recorded(*arguments):
                steps.append((pickle.dumps(arguments), step(*arguments)))
                return steps[-1][1]

            node.step = recorded
            return node

        start(process, machine, make_recorded_node, on_output)

    monkeypatch.setattr(Process, "__init__", start_recording)
    return found


@pytest.mark.parametrize(
    "play", [lambda: Trial(3).play(DISASTERS), lambda: upset(1)], ids=["party", "class"]
)
def test_recorded_inputs_give_the_same_effects(recordings, play):
    play()
    assert sum(len(steps) for _, _, steps in recordings) > 1000
    for make_node, beginning, steps in recordings:
        node = make_node(*pickle.loads(beginning))
        for arguments, effects in steps:
            assert node.step(*pickle.loads(arguments)) == effects
