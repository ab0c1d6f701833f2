"""Notices what a confined guest wanted and did not get. Linux only.

The kernel stops each of the guest's calls that names a path until the host has noted it. So a
closed folder is noticed even when the only sign is an empty list, or a library in C looked for it.
Only the cause that is reported rests on this: what is closed stays closed without it.
"""

import errno
import ipaddress
import os
import socket
import struct
from contextlib import suppress
from typing import Literal

from autograder.files import BUILTIN_ROOT
from autograder.sandbox.causes import NO_NETWORK, Refusal
from autograder.sandbox.linux import seccomp
from autograder.sandbox.linux.listener import Listener, SystemCall
from autograder.sandbox.view import TEMPORARY, View

Use = Literal["look", "read", "list", "write"]

_MOST_PATHS = 20_000
# Libraries look here for settings that they can do without.
_SETTINGS = ("/etc/", "/sys/", "/proc/", "/dev/", "/run/", "/var/run/", "/var/lib/", "/var/cache/")
_OPEN_FLAGS = {"open": 1, "openat": 2}
_USES: dict[str, Use] = {"creat": "write", "mkdir": "write", "mkdirat": "write", "execve": "read"}
# These are refused only for some arguments, which libraries try and can do without.
_QUIETLY_REFUSED = {"ioctl": errno.ENOTTY, "prctl": errno.EINVAL, "fcntl": errno.EINVAL}
_NO_NAMESPACES = "which is refused because this system gives the sandbox no namespaces"
_DNS_PORT = 53
_UTIME_NOW, _UTIME_OMIT = (1 << 30) - 1, (1 << 30) - 2


class Observer:
    def __init__(self, listener: Listener, view: View, scratch: str, place: str) -> None:
        """Observe a guest whose own files are in `scratch`, and whose working folder is `place`."""
        self._listener, self._view, self._scratch, self._place = listener, view, scratch, place
        self._paths: set[tuple[str, Use]] = set()
        self._written: set[str] = set()
        self._refusals: set[Refusal] = set()
        self.saw_writing = False

    def serve(self) -> None:
        """Answer the call that is waiting."""
        if call := self._listener.receive():
            self._listener.answer(call, self._decide(call, seccomp.name(call.number)))

    def _decide(self, call: SystemCall, name: str) -> int | None:
        if name in seccomp.PATH_CALLS or name == "connect":
            with suppress(OSError, ValueError, struct.error):  # the kernel will find that too
                self._note_address(call) if name == "connect" else self._note_path(call, name)
            return None
        if name in _QUIETLY_REFUSED:
            return _QUIETLY_REFUSED[name]
        if name in seccomp.CHANGING_CALLS:
            try:
                self._change_own_file(call, name)
            except (OSError, ValueError, OverflowError, struct.error) as error:
                return getattr(error, "errno", None) or errno.EINVAL
            return 0
        why = "which the sandbox refuses" if self._view.private else _NO_NAMESPACES
        if name in ("socket", "socketpair", "bind", "listen"):
            self._refusals.add(Refusal(f"opened a socket, {why}"))
            return errno.EACCES
        self._refusals.add(Refusal(f"made the system call {name}, {why}"))
        return errno.EPERM

    def _note_address(self, call: SystemCall) -> None:
        address = call.read(1, 24)
        (family,), (port,) = struct.unpack_from("H", address), struct.unpack_from("!H", address, 2)
        if family in (socket.AF_INET, socket.AF_INET6):
            host = ipaddress.ip_address(address[4:8] if family == socket.AF_INET else address[8:24])
            host = getattr(host, "ipv4_mapped", None) or host
            if port == _DNS_PORT or not (host.is_loopback or host.is_unspecified):
                self._refusals.add(NO_NETWORK)

    def _note_path(self, call: SystemCall, name: str) -> None:
        folder, argument = seccomp.PATH_CALLS[name]
        path = call.text(argument)
        if not path or len(self._paths) > _MOST_PATHS:
            return
        if not path.startswith("/"):
            path = f"{os.readlink(call.descriptor(folder))}/{path}"
        path, use = os.path.normpath("/" + path.lstrip("/")), _USES.get(name, "look")
        if name in _OPEN_FLAGS:
            flags = call.arguments[_OPEN_FLAGS[name]]
            if flags & (os.O_ACCMODE | os.O_CREAT):
                use = "write"
            else:
                use = "list" if flags & os.O_DIRECTORY else "read"
        if use == "write":
            self.saw_writing = True
        elif self._view.is_open(path) and self._view.nearest(path) not in self._view.shared:
            return  # Python's and the system's files, which most calls are for
        self._paths.add((path, use))

    def _change_own_file(self, call: SystemCall, name: str) -> None:
        """Set a file's mode or times for a guest without namespaces, if the file is its own."""
        folder, argument = seccomp.CHANGING_CALLS[name]
        path = call.descriptor(folder)
        if argument is not None and call.arguments[argument]:
            path = os.path.join(path, call.text(argument))
        handle = os.open(path, os.O_PATH)  # held, so that the guest cannot swap the file
        try:
            file = f"/proc/self/fd/{handle}"
            if not os.readlink(file).startswith(self._scratch + "/"):
                raise PermissionError(errno.EPERM, "not the guest's own")
            if name == "utimensat":
                _set_times(file, call)
            else:
                os.chmod(file, call.arguments[(argument or 0) + 1] & 0o1777)
        finally:
            os.close(handle)

    def take_refusals(self) -> set[Refusal]:
        """What has been refused since the last time."""
        paths, self._paths = self._paths, set()
        refusals, self._refusals = self._refusals, set()
        if len(self._written) < _MOST_PATHS:
            self._written.update(path for path, use in paths if use == "write")
        for path, use in paths:
            with suppress(OSError, ValueError):
                if refusal := self._judge(path, use):
                    refusals.add(refusal)
        return refusals

    def _judge(self, path: str, use: Use) -> Refusal | None:
        """Whether a kernel on the instructor's account would have had more from a path."""
        view, made_it = self._view, path in self._written
        # Without namespaces, a guest is among the real files once it leaves its scratch folder.
        is_real = not view.private and not _within(path, self._scratch)
        if not view.private and not is_real:
            path = path.removeprefix(self._scratch) or "/"
        if _within(path, self._place) or "__pycache__" in path or (is_real and use == "look"):
            return None
        real = os.path.realpath(path)
        if real == str(BUILTIN_ROOT):  # a checkout is on the import path
            return None
        is_setting = path.startswith((*_SETTINGS, f"{view.home}/.")) and "/dev/shm" not in path
        word = os.path.basename(path) if is_setting else ""
        if real in view.import_path:
            word = "No module named"
        if view.is_open(real):
            if use != "write" or real.startswith("/dev/") or os.path.isdir(real):
                return None
            return Refusal(f"tried to write {real}, which student code may only read", "", word)
        own = self._scratch + path
        if use == "write":
            if is_real and not os.path.isdir(real):
                return Refusal(f"tried to write {path}, {_NO_NAMESPACES}", "", word)
            real, own = os.path.dirname(real), os.path.dirname(own)
        elif made_it and use != "list":
            return None
        if not os.path.exists(real) or (view.private and path.startswith(("/proc/", "/dev/pts"))):
            return None
        if not is_real and os.path.exists(own) and not (use == "list" and self._lacks(real, own)):
            return None
        return Refusal("", real, word, os.path.isdir(real))

    def _lacks(self, real: str, own: str) -> bool:
        """Whether the guest's copy of a folder lacks files that a notebook might be looking for."""
        if real in (*TEMPORARY, self._view.home):
            return False
        if _within(self._place, real) and real not in self._view.entries:
            return False  # of the folders above its own, only the course's holds data
        return not set(os.listdir(real)) <= set(os.listdir(own))


def _within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def _set_times(file: str, call: SystemCall) -> None:
    before = os.stat(file)
    os.utime(file)
    if call.arguments[2]:
        now, given = os.stat(file).st_mtime_ns, struct.unpack("4l", call.read(2, 32))
        accessed, changed = (
            {_UTIME_NOW: now, _UTIME_OMIT: old}.get(nanoseconds, seconds * 10**9 + nanoseconds)
            for old, seconds, nanoseconds in (
                (before.st_atime_ns, *given[:2]),
                (before.st_mtime_ns, *given[2:]),
            )
        )
        os.utime(file, ns=(accessed, changed))
