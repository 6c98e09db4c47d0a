"""Runs a command in a Windows console of its own, for a test to drive through JSON lines.

python -m tests.windows.console FOLDER COMMAND...

It takes {"do": "type", "text": ...}. It gives a `console` event whenever the text or the input mode
changes, and an `exit` event at the end.
"""

import ctypes
import json
import msvcrt
import os
import struct
import subprocess
import sys
import threading
import time
from ctypes.wintypes import DWORD, HANDLE

kernel32 = ctypes.WinDLL("kernel32")

_KEY_EVENT = 1
_VIRTUAL_KEYS = {"\r": 0x0D, "\x1b": 0x1B, " ": 0x20}


def open_device(name):
    return os.open(name, os.O_RDWR)


def handle_of(descriptor):
    return HANDLE(msvcrt.get_osfhandle(descriptor))


def type_into(keyboard, program):
    for line in sys.stdin:
        for (unit,) in struct.iter_unpack("H", json.loads(line)["text"].encode("utf-16-le")):
            for is_down in (True, False):
                key = _VIRTUAL_KEYS.get(chr(unit), 0)
                record = struct.pack("HiHHHHI", _KEY_EVENT, is_down, 1, key, 0, unit, 0)
                kernel32.WriteConsoleInputW(handle_of(keyboard), record, 1, ctypes.byref(DWORD()))
    program.kill()


def text_on_show():
    """With no line breaks. Wine shows escape sequences as text, so only words can be relied on."""
    screen = open_device("CONOUT$")  # afresh, in case it is now the alternate screen
    info = ctypes.create_string_buffer(22)
    kernel32.GetConsoleScreenBufferInfo(handle_of(screen), info)
    columns, rows = struct.unpack_from("hh", info)
    text = ctypes.create_unicode_buffer(columns * rows + 1)
    read = ctypes.byref(DWORD())
    kernel32.ReadConsoleOutputCharacterW(handle_of(screen), text, columns * rows, 0, read)
    os.close(screen)
    return text.value.rstrip()


def say(event, **fields):
    print(json.dumps({"event": event, **fields}), flush=True)


def look(keyboard, last):
    mode = DWORD()
    kernel32.GetConsoleMode(handle_of(keyboard), ctypes.byref(mode))
    if (now := {"text": text_on_show(), "mode": mode.value}) != last:
        say("console", **now)
    return now


def relay(folder, *command):
    keyboard, screen = open_device("CONIN$"), open_device("CONOUT$")
    last = look(keyboard, None)
    program = subprocess.Popen(command, stdin=keyboard, stdout=screen, stderr=screen, cwd=folder)
    threading.Thread(target=type_into, args=[keyboard, program], daemon=True).start()
    while program.poll() is None:
        time.sleep(0.1)
        last = look(keyboard, last)
    look(keyboard, last)
    say("exit", status=program.returncode)
    os._exit(0)


if __name__ == "__main__":
    if sys.argv[1] == "--inside":
        relay(*sys.argv[2:])
    subprocess.call(
        [sys.executable, __file__, "--inside", *sys.argv[1:]],
        stdin=sys.stdin,
        stdout=sys.stdout,
        stderr=sys.stderr,
        creationflags=subprocess.CREATE_NO_WINDOW,  # which gives it a new console, unseen
    )
