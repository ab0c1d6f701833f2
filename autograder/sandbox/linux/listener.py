"""The host's end of a seccomp filter: a system call waits here until it is answered."""

import errno
import fcntl
import os
import struct
from contextlib import suppress
from functools import partial
from typing import NamedTuple

_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_NOTICE, _ANSWER = struct.Struct("QIIiIQ6Q"), struct.Struct("QqiI")
_CONTINUE = _SAME_CORE = 1
_AT_CWD = 2**32 - 100
_MAX_PATH = 4096


class SystemCall(NamedTuple):
    id: int
    pid: int
    number: int
    arguments: tuple[int, ...]

    def read(self, argument: int, size: int) -> bytes:
        """The memory that an argument points to. Raises OSError."""
        memory = os.open(f"/proc/{self.pid}/mem", os.O_RDONLY)
        try:
            return os.pread(memory, size, self.arguments[argument])
        except OverflowError:
            raise OSError(errno.EFAULT, "bad address") from None
        finally:
            os.close(memory)

    def text(self, argument: int) -> str:
        return os.fsdecode(self.read(argument, _MAX_PATH).partition(b"\0")[0])

    def descriptor(self, argument: int | None) -> str:
        """A link to the file that an argument names, or to the working folder."""
        number = _AT_CWD if argument is None else self.arguments[argument] & 0xFFFFFFFF
        return f"/proc/{self.pid}/cwd" if number == _AT_CWD else f"/proc/{self.pid}/fd/{number}"


class Listener:
    def __init__(self, descriptor: int) -> None:
        self._control = partial(fcntl.ioctl, descriptor)
        with suppress(OSError):  # from Linux 6.6, this makes each exchange quicker
            self._control(_SET_FLAGS, _SAME_CORE)

    def receive(self) -> SystemCall | None:
        """The call that is waiting, or None if its process has been interrupted."""
        notice = bytearray(_NOTICE.size)
        try:
            self._control(_RECEIVE, notice)
        except (FileNotFoundError, InterruptedError):
            return None
        fields = _NOTICE.unpack(notice)
        return SystemCall(fields[0], fields[1], fields[3], fields[6:])

    def answer(self, call: SystemCall, error: int | None) -> None:
        """End a call with an error number or 0. With None, the kernel carries it out."""
        answer = _ANSWER.pack(call.id, 0, -(error or 0), _CONTINUE if error is None else 0)
        with suppress(FileNotFoundError):
            self._control(_SEND, answer)
