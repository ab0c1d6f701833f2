"""The messages between the judge and a sandbox: typed, plain data with a length in front.

Nothing that is decoded here can run code, and the judge treats all of it as the student's word.
"""

import math
import struct
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.msgpack import Ext

from autograder.sandbox.calls import MAX_DEPTH, Opaque, Raised
from autograder.sandbox.limits import MESSAGE_BYTES

HEADER = struct.Struct("!Q")

#: The first three are the student's. A `script` is a .py file.
Role = Literal["answer", "scratch", "script", "test", "given"]

_TUPLE, _ARRAY, _SCALAR, _BIG_INTEGER, _OPAQUE = range(5)
_ARRAY_FIELDS = msgspec.msgpack.Decoder(tuple[str, list[int], bytes])


class Message(Struct, tag=True, array_like=True):
    pass


class RunCell(Message):
    source: str
    count: int = 1
    role: Role = "scratch"
    #: Nobody will see the output, so none is drawn.
    quiet: bool = False
    #: The notebook has tests of the instructor's own.
    tested: bool = False
    #: What is run again of a cell that had to be stopped.
    only: Literal["", "definitions", "imports"] = ""


class RunCall(Message):
    name: str
    #: The packed pair (args, kwargs). None reads the variable instead.
    arguments: bytes | None = None
    lent: list[str] = []


class Repay(Message):
    """The packed result of a lent function, or None if it could not give one."""

    value: bytes | None


class CellDone(Message):
    #: JSON: a list of `outputs.Output`. Empty if the cell showed nothing.
    outputs: bytes
    raised: Raised | None = None


class Returned(Message):
    value: bytes | None = None
    raised: Raised | None = None
    missing: bool = False
    changed: bool = False


class Borrow(Message):
    name: str
    arguments: bytes


class CallStack(Message):
    """The student's functions that are running, outermost first."""

    functions: list[str]


class Overstepped(Message):
    """A limit that is noticed inside. The words for it are the judge's, as these could leak."""

    limit: Literal["printing", "size"]


class Signal(Message):
    """Asks the judge to signal a child process, where the kernel lets the guest signal none."""

    pid: int
    number: int


class Ready(Message):
    """Setting up is done, or `fault` says why it failed. Sent before any student code runs."""

    fault: str = ""


Request = RunCell | RunCall | Repay
Reply = CellDone | Returned | Borrow | CallStack | Overstepped | Signal | Ready

#: A reply repeats its request's serial number, so that a stray one cannot answer a later request.
REQUESTS = msgspec.msgpack.Decoder(tuple[int, Request])
REPLIES = msgspec.msgpack.Decoder(tuple[int, Reply])


def frame(serial: int, message: Message) -> bytes:
    body = msgspec.msgpack.encode((serial, message))
    return HEADER.pack(len(body)) + body


def encodable(text: str) -> str:
    """Python strings may hold lone surrogates, which neither the wire nor a notebook can."""
    return text.encode(errors="replace").decode()


def pack(value: Any) -> bytes:
    """Encode plain data. Raises TypeError for anything else."""
    return msgspec.msgpack.encode(_tagged(value, 0))


def unpack(packed: bytes) -> Any:
    """Decode plain data. Raises ValueError for anything else."""
    try:
        return _untagged(msgspec.msgpack.decode(packed), 0)
    except (msgspec.DecodeError, TypeError, RecursionError, OverflowError, SyntaxError) as error:
        raise ValueError(str(error)) from error


def _tagged(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH + 3:
        raise TypeError("nested too deeply")
    if isinstance(value, np.ndarray | np.number | np.bool_):
        if value.dtype.kind not in "biufcU":
            raise TypeError(f"an array of {value.dtype} is not plain data")
        fields = (value.dtype.str, value.shape, value.tobytes())
        code = _ARRAY if isinstance(value, np.ndarray) else _SCALAR
        return Ext(code, msgspec.msgpack.encode(fields))
    if value is None or type(value) in (bool, float):
        return value
    if isinstance(value, str):
        return encodable(value)
    if type(value) is int:
        return value if abs(value) < 2**63 else Ext(_BIG_INTEGER, hex(value).encode())
    if isinstance(value, list):
        return [_tagged(entry, depth + 1) for entry in value]
    if isinstance(value, tuple):
        return [Ext(_TUPLE, b""), *(_tagged(entry, depth + 1) for entry in value)]
    if isinstance(value, dict) and all(type(key) in (str, int, float) for key in value):
        return {_tagged(key, depth): _tagged(entry, depth + 1) for key, entry in value.items()}
    if isinstance(value, Opaque):
        return Ext(_OPAQUE, value.type_name.encode(errors="replace"))
    raise TypeError(f"{type(value).__name__} is not plain data")


def _untagged(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH + 3:
        raise ValueError("nested too deeply")
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, list):
        if value and isinstance(value[0], Ext) and value[0].code == _TUPLE:
            return tuple(_untagged(entry, depth + 1) for entry in value[1:])
        return [_untagged(entry, depth + 1) for entry in value]
    if isinstance(value, dict):
        return {_untagged(key, depth): _untagged(entry, depth + 1) for key, entry in value.items()}
    if isinstance(value, Ext):
        if value.code in (_ARRAY, _SCALAR):
            array = _array(*_ARRAY_FIELDS.decode(value.data))
            return array if value.code == _ARRAY else array[()]
        if value.code == _BIG_INTEGER:
            return int(bytes(value.data), 16)
        if value.code == _OPAQUE:
            return Opaque(bytes(value.data)[:100].decode(errors="replace"))
    raise ValueError("not plain data")


def _array(dtype: str, shape: list[int], data: bytes) -> np.ndarray:
    # An empty array can claim any shape, and turning it into lists would fill the memory.
    if len(shape) > 64 or math.prod(max(size, 1) for size in shape) > MESSAGE_BYTES:
        raise ValueError("the array is too large")
    if len(dtype) > 10 or dtype[1:2] not in tuple("biufcU") or not dtype[2:].isdigit():
        raise ValueError("not an array of numbers or text")
    return np.frombuffer(data, dtype).reshape(shape).copy()
