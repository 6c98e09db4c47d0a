"""A script may start a referee, and never read what it writes."""

import contextlib
import os
import socket
import subprocess
import sys

import pytest

from tests.lab import PATIENCE_SECONDS, SNAPNET


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without asking it")
def test_a_signal_ends_a_host_whose_output_nobody_reads(loopback):
    unread, output = os.pipe()
    os.set_blocking(output, False)
    with contextlib.suppress(BlockingIOError):
        while True:
            os.write(output, b"\n" * 512)
    os.set_blocking(output, True)
    with socket.create_server((loopback.address, 0)) as spare:
        port = spare.getsockname()[1]
    command = [
        *SNAPNET,
        "host",
        "--no-play",
        "--json",
        *loopback.listening_options,
        f"--port={port}",
    ]
    host = subprocess.Popen(command, stdout=output, stdin=subprocess.DEVNULL, env=loopback.env)
    try:
        loopback.join("Bob", f"{loopback.address}:{port}").wait_for("joined")
        host.terminate()
        assert host.wait(PATIENCE_SECONDS) == 0
    finally:
        host.kill()
        host.wait()
        os.close(unread)
        os.close(output)
