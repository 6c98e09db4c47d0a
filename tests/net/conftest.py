import pytest

from tests.lab import Machine


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """The host's address, and a player in a game there."""
    machine = Machine(tmp_path_factory.mktemp("home"))
    try:
        port = machine.host("Ann", "--players", "2", "--pace", "0.2").port
        player = machine.join("Bob", f"127.0.0.1:{port}")
        player.wait_for("table")
        yield ("127.0.0.1", port), player
    finally:
        machine.stop()
