"""What the judge tells the warm process. Student code never holds this connection."""

import struct

import msgspec
from msgspec import Struct

from autograder.sandbox.limits import Limits


class ForkServerSetup(Struct):
    #: The folder that holds the scratch folders.
    home: str
    preload: list[str]
    protected: list[str]
    readable: list[str]


class StartGuest(Struct, tag=True):
    """Fork a guest, which talks on the descriptor sent with this. The answer is its process id."""

    scratch: str
    limits: Limits
    seed: int


class EndGuest(Struct, tag=True):
    """The answer is the guest's exit code."""

    pid: int


COMMANDS = msgspec.json.Decoder(StartGuest | EndGuest)
RESULT = struct.Struct("q")
