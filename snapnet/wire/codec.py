"""Messages to bytes and back: a four-byte length, then one msgpack map."""

from collections.abc import Iterator
from typing import Any, get_args

import msgpack

from snapnet.wire import limits
from snapnet.wire.messages import FromHost, FromPlayer, Message
from snapnet.wire.strict import CONVERTER

_PREFIX_BYTES = 4


class Malformed(Exception):
    """The peer broke the protocol. That costs it this connection, and nothing else."""


def encode(message: Message) -> bytes:
    fields = {"type": _type_name(type(message)), **CONVERTER.unstructure(message)}
    body: bytes = msgpack.packb(fields)
    return len(body).to_bytes(_PREFIX_BYTES, "big") + body


class Decoder:
    """Reads one direction of one connection."""

    def __init__(self, *, from_host: bool) -> None:
        kinds = get_args(FromHost if from_host else FromPlayer)
        self._kinds: dict[str, type[Message]] = {_type_name(kind): kind for kind in kinds}
        self._max_bytes = (
            limits.MAX_HOST_FRAME_BYTES if from_host else limits.MAX_PLAYER_FRAME_BYTES
        )
        self._buffer = bytearray()

    def feed(self, data: bytes | bytearray) -> Iterator[Message]:
        """Yield each message that `data` completes. Raises `Malformed` at the first bad one."""
        self._buffer += data
        while len(self._buffer) >= _PREFIX_BYTES:
            length = int.from_bytes(self._buffer[:_PREFIX_BYTES], "big")
            if not 0 < length <= self._max_bytes:
                raise Malformed(f"a frame of {length} bytes")
            end = _PREFIX_BYTES + length
            if len(self._buffer) < end:
                return
            body = bytes(self._buffer[_PREFIX_BYTES:end])
            del self._buffer[:end]
            yield self._decode(body)

    def _decode(self, body: bytes) -> Message:
        try:
            fields = _unpack(body)
            if type(fields) is not dict:
                raise ValueError("not a map")
            return CONVERTER.structure(fields, self._kinds[fields["type"]])
        except KeyError as error:
            raise Malformed(f"missing or unknown: {error!s:.40}") from error
        # Where msgpack is not compiled, deep nesting runs it out of Python's stack.
        except (ValueError, TypeError, RecursionError, msgpack.UnpackException) as error:
            raise Malformed(f"{error!s:.100}") from error


def _type_name(kind: type) -> str:
    return kind.__name__.lower()


def _unpack(body: bytes) -> Any:
    # Skipping builds nothing, and proves that every array is as long as it says. Unpacking
    # straight away would allocate each array's claimed length, level upon level.
    scout = msgpack.Unpacker(max_buffer_size=len(body))
    scout.feed(body)
    scout.skip()
    fields = msgpack.unpackb(
        body,
        max_array_len=limits.MAX_ARRAY,
        max_map_len=limits.MAX_MAP,
        max_str_len=limits.MAX_STRING_BYTES,
        max_bin_len=limits.MAX_STRING_BYTES,
        max_ext_len=0,
    )
    _check_shape(fields)
    return fields


def _check_shape(root: object) -> None:
    """Holds even unknown fields, which are then ignored, to the limits."""
    level, values = [root], 0
    for _ in range(limits.MAX_DEPTH):
        values += len(level)
        if values > limits.MAX_VALUES:
            raise ValueError("too many values")
        below: list[object] = []
        for value in level:
            if type(value) is list:
                below += value
            elif type(value) is dict:
                if any(type(key) is not str for key in value):
                    raise ValueError("a key that is not text")
                below += value.values()
            elif value is not None and type(value) not in (int, str, bytes, bool):
                raise ValueError(f"a value of type {type(value).__name__}")
        if not below:
            return
        level = below
    raise ValueError("nested too deeply")
