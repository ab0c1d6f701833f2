"""The messages between the judge and a sandbox: typed, plain data with a length in front.

Nothing that is decoded here can run code, and the judge treats all of it as the student's word.
"""

import struct
from typing import Literal

import msgspec
from msgspec import Struct

from autograder.sandbox.calls import CallRequest, Raised, Returned

HEADER = struct.Struct("!Q")

#: The first three are the student's. A `script` is a .py file.
Role = Literal["answer", "scratch", "script", "test", "given"]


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
    #: The notebook, or a file beside it, might tell which modules were loaded ahead of time.
    sees_modules: bool = True
    #: What is run again of a cell that had to be stopped.
    only: Literal["", "assignments", "definitions", "imports"] = ""


class CallbackResult(Message):
    """The packed result of a callback, or None if it could not give one."""

    value: bytes | None


class CellDone(Message):
    #: JSON: a list of `outputs.Output`. Empty if the cell showed nothing.
    outputs: bytes
    raised: Raised | None = None


class Callback(Message):
    name: str
    arguments: bytes


class Overstepped(Message):
    """A limit that is noticed inside. The words for it are the judge's, as these could leak."""

    limit: Literal["printing", "size"]


class OwnError(Message):
    """The error that follows was raised by drillbook's code in the guest, not by the student's."""


class Signal(Message):
    """Asks the judge to signal a child process, where the kernel lets the guest signal none."""

    pid: int
    number: int


class Ready(Message):
    """Setting up is done. Sent before any student code runs."""


Request = RunCell | CallRequest | CallbackResult
Reply = CellDone | Returned | Callback | Overstepped | OwnError | Signal | Ready

#: A reply repeats its request's serial number, so that a stray one cannot answer a later request.
REQUESTS = msgspec.msgpack.Decoder(tuple[int, Request])
REPLIES = msgspec.msgpack.Decoder(tuple[int, Reply])


def frame(serial: int, message: Request | Reply) -> bytes:
    body = msgspec.msgpack.encode((serial, message))
    return HEADER.pack(len(body)) + body


def encodable(text: str) -> str:
    """Python strings may hold lone surrogates, which neither the wire nor a notebook can."""
    return text.encode(errors="replace").decode()
