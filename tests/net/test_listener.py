import contextlib
import sys

import pytest

from snapnet.errors import Problem
from snapnet.net import listener as module
from snapnet.net.listener import Listener


@pytest.fixture
def taken_port():
    with contextlib.closing(Listener("127.0.0.1", 0)) as listener:
        yield listener.local.port


def test_a_second_table_takes_a_free_port(taken_port, monkeypatch):
    monkeypatch.setattr(module, "DEFAULT_PORT", taken_port)
    with contextlib.closing(Listener("127.0.0.1", None)) as second:
        assert second.local.port != taken_port
        assert second.addresses() == (second.local,)


def test_a_port_that_was_asked_for_is_not_swapped_for_another(taken_port):
    with pytest.raises(Problem, match=f"Port {taken_port} is in use"):
        Listener("127.0.0.1", taken_port)


@pytest.mark.parametrize("host", ["192.0.2.7", "é" * 99])
def test_another_laptops_address_cannot_be_listened_on(host):
    with pytest.raises(Problem, match="not one of this laptop's addresses"):
        Listener(host, 0)


def test_a_host_makes_room_for_a_class_of_400(loopback):
    pytest.importorskip("resource")
    script = """
import resource as r
from snapnet.net.listener import Listener
r.setrlimit(r.RLIMIT_NOFILE, (256, 1000))
Listener("127.0.0.1", 0)
print(r.getrlimit(r.RLIMIT_NOFILE)[0])
"""
    assert loopback.run(sys.executable, "-c", script).stdout == "1000\n"
