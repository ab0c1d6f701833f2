"""The Linux system calls that Python's standard library lacks."""

import ctypes
import os
import signal
import struct

from autograder.sandbox.linux import seccomp

_libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_PR_CAP_AMBIENT, _RAISE = 47, 2
_SET_FILTER, _NEW_LISTENER = 1, 8
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_NET_ADMIN, _CAP_SYS_ADMIN = 12, 21
_PIDFD_OPEN = 434

#: Root's right to read any file. Under sudo, Python may live in another user's private home.
READ_ANY_FILE = 1 << 2
#: Root's rights to read, write, own and change any file.
CHANGE_ANY_FILE = 0b1111


def call(function: str, *args: object) -> int:
    widened = [ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args]
    result: int = getattr(_libc, function)(*widened)
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result


def die_with_parent() -> None:
    call("prctl", _PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)


def adopt_orphans() -> None:
    call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def open_process(pid: int) -> int:
    return call("syscall", _PIDFD_OPEN, pid, 0)


def pivot_root(new: str, old: str) -> None:
    call("syscall", seccomp.number("pivot_root"), os.fsencode(new), os.fsencode(old))


def keep_administration_across_exec() -> None:
    """Keep the rights over a new user namespace, which exec would take from all but root."""
    _set_capabilities(1 << _CAP_NET_ADMIN | 1 << _CAP_SYS_ADMIN, inherited=True)
    for capability in (_CAP_NET_ADMIN, _CAP_SYS_ADMIN):
        call("prctl", _PR_CAP_AMBIENT, _RAISE, capability, 0, 0)


def drop_privileges(kept: int) -> None:
    """Give up all capabilities but `kept`, and every way of gaining any through exec."""
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _set_capabilities(kept, inherited=False)


def _set_capabilities(kept: int, inherited: bool) -> None:
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION_3, 0))
    held = ctypes.create_string_buffer(24)
    call("capget", header, held)
    effective, permitted = struct.unpack_from("2I", held)
    sets = (effective, permitted, kept) if inherited else (effective & kept, permitted & kept, 0)
    call("capset", header, struct.pack("6I", *sets, 0, 0, 0))


def load_filter(program: bytes, listened_to: bool = False) -> int:
    """Bind this process by a seccomp filter. Returns the listener's descriptor, if it has one."""
    instructions = ctypes.create_string_buffer(program)
    description = struct.pack("HP", len(program) // 8, ctypes.addressof(instructions))
    flags = _NEW_LISTENER if listened_to else 0
    return call("syscall", seccomp.number("seccomp"), _SET_FILTER, flags, description)
