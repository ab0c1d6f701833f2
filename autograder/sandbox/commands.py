"""What the host tells the fork server. Student code never holds this connection."""

import struct

import msgspec
from msgspec import Struct


class ForkServerSetup(Struct):
    #: The folder that holds the scratch folders.
    base: str
    preload: list[str]
    protected: list[str]
    readable: list[str]
    #: Whether to use namespaces where the system allows them.
    namespaces: bool
    confined: bool = True


class StartGuest(Struct, tag=True):
    """Fork a guest, which talks on the descriptor sent with this.

    The result is its process id, and that of the first process in its namespace, or 0.
    """

    scratch: str
    #: If not 0, the scratch folder is to be kept in memory, and to hold this many bytes.
    size: int
    #: The path of its working folder.
    place: str
    seed: int


class EndGuest(Struct, tag=True):
    """Kill a guest. The result is its exit code."""

    pid: int


COMMANDS = msgspec.json.Decoder(StartGuest | EndGuest)
RESULT = struct.Struct("2q")
#: A guest's first byte. With it come the descriptors of its scratch folder and of its listener.
#: Anything else says why it could not be confined.
CONFINED = b"\0"
