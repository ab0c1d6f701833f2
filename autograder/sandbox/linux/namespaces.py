"""A private machine for each guest: its own files, processes, shared memory and loopback.

The fork server has namespaces too. In them it may make those of its guests without being root,
and whatever it opened while it warmed up is on a read-only mount when a guest inherits it.
"""

import os
import shutil
import signal
import socket
import struct
from contextlib import suppress
from pathlib import Path

from autograder.sandbox.linux import libc
from autograder.sandbox.view import TEMPORARY, View

_NEW_MOUNTS, _NEW_IPC, _NEW_USER = 0x20000, 0x8000000, 0x10000000
_NEW_PIDS, _NEW_NETWORK = 0x20000000, 0x40000000
_READ_ONLY, _NO_SUID, _NO_DEVICES, _NO_EXEC = 1, 2, 4, 8
_BIND, _RECURSIVE, _PRIVATE = 0x1000, 0x4000, 0x40000
_DETACH = 2
_MOUNT_SETATTR, _AT_CWD, _AT_RECURSIVE = 442, -100, 0x8000
_SET_INTERFACE_FLAGS, _LOOPBACK_UP = 0x8914, struct.pack("16sH22x", b"lo", 1)
_INTERNET, _DATAGRAMS = int(socket.AF_INET), int(socket.SOCK_DGRAM)
_SLEEP = shutil.which("sleep", path=f"{os.defpath}:{os.getenv('PATH', '')}") or "sleep"

_DEVICE_LINKS = {
    "/dev/fd": "/proc/self/fd",
    "/dev/stdin": "/proc/self/fd/0",
    "/dev/stdout": "/proc/self/fd/1",
    "/dev/stderr": "/proc/self/fd/2",
    "/dev/ptmx": "pts/ptmx",
}


def enter(view: View) -> None:
    """Move into the fork server's namespaces. The next child is the first process in them."""
    user, group = os.geteuid(), os.getegid()
    try:
        libc.call("unshare", _NEW_MOUNTS | _NEW_PIDS)
    except PermissionError:
        libc.call("unshare", _NEW_USER | _NEW_MOUNTS | _NEW_PIDS)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
        libc.keep_administration_across_exec()
    _mount("none", "/", "", _RECURSIVE | _PRIVATE)
    for path in _outermost(view):
        with suppress(FileNotFoundError):  # here and below: it has been deleted meanwhile
            _bind(path, path)


def make_read_only(view: View) -> None:
    """Forbid changes to all that guests will see. Until then, Python could cache its bytecode."""
    for path in _outermost(view):
        with suppress(FileNotFoundError):
            _restrict(path, _READ_ONLY | _NO_SUID)


def _outermost(view: View) -> list[str]:
    return [path for path, is_open in view.changes() if is_open]


def fork_apart() -> tuple[int, int]:
    """Fork into a new namespace of processes. Returns its first process, and what `os.fork` does.

    That first process only sleeps and reaps orphans. When it is killed, so is every other.
    """
    own = os.open("/proc/self/ns/pid", os.O_RDONLY)
    libc.call("unshare", _NEW_PIDS)
    pid = -1
    try:
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # which it inherits, and so reaps
        try:
            first = os.posix_spawn(_SLEEP, ["sleep", "2000000000"], {})
        finally:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        pid = os.fork()
    finally:
        if pid:
            libc.call("setns", own, _NEW_PIDS)
        os.close(own)
    return first, pid


def outer_pid(pid: int) -> int:
    """The id by which the host knows one of the fork server's children."""
    handle = libc.open_process(pid)
    try:
        with open(f"/proc/self/fdinfo/{handle}", "rb", buffering=0) as about:
            return int(about.read().partition(b"\nPid:")[2].split()[0])
    finally:
        os.close(handle)


def mount_scratch(scratch: str, size: int) -> int:
    """Separate this process's mounts, and return a descriptor of its scratch folder.

    With a `size`, the folder is in memory, holds that many bytes, and ends with the descriptor.
    """
    libc.call("unshare", _NEW_MOUNTS | _NEW_IPC | _NEW_NETWORK)
    if size:
        _mount("scratch", scratch, "tmpfs", _NO_SUID | _NO_DEVICES, f"size={size},mode=700")
    return os.open(scratch, os.O_RDONLY | os.O_DIRECTORY)


class Machine:
    """The steps that make a scratch folder into a guest's root, worked out before any fork."""

    def __init__(self, view: View) -> None:
        #: Each path, whether it is open, and whether it is a folder.
        self._mounts = [
            (path, is_open, os.path.isdir(path))
            for path, is_open in view.changes()
            if os.path.exists(path)
        ]
        self._files = [path[1:] for path, _, is_folder in self._mounts if not is_folder]
        links = (view.links | _DEVICE_LINKS).items()
        self._links = [(to, at[1:]) for at, to in links if not view.is_open(os.path.dirname(at))]
        folders = [path for path, _, is_folder in self._mounts if is_folder]
        folders += [os.path.dirname(f"/{path}") for path in self._files]
        folders += [os.path.dirname(f"/{path}") for _, path in self._links]
        folders += [*map(os.path.realpath, TEMPORARY), view.home, "/proc", "/dev/pts", "/etc"]
        steps = {str(step)[1:] for path in map(Path, folders) for step in (path, *path.parents)}
        self._folders = sorted(steps - {""})
        self._hosts = f"127.0.0.1 localhost {socket.gethostname()}\n::1 localhost\n".encode()

    def enter(self, scratch: str, handle: int, place: str) -> None:
        """Make the scratch folder, of which `handle` is a descriptor, this process's root."""
        # Mounting on a second mount of the folder keeps the host's descriptor clear of all this.
        _mount(scratch, scratch, "", _BIND)
        os.chdir(scratch)
        for path in self._folders:
            os.mkdir(path)
        for path in self._files:
            os.mknod(path)
        for target, path in self._links:
            os.symlink(target, path)
        os.makedirs(place[1:], exist_ok=True)
        hosts = os.open("etc/hosts", os.O_WRONLY | os.O_CREAT, 0o644)
        os.write(hosts, self._hosts)
        os.close(hosts)
        for path, is_open, is_folder in self._mounts:
            if is_open:
                with suppress(FileNotFoundError):
                    _bind(path, path[1:])
            elif is_folder:
                _mount(f"/proc/self/fd/{handle}{path}", path[1:], "", _BIND)
            else:  # a device that cannot be opened stands in for a closed file
                _bind(os.devnull, path[1:])
                _restrict(path[1:], _NO_DEVICES)
        _mount("proc", "proc", "proc", _READ_ONLY | _NO_SUID | _NO_DEVICES | _NO_EXEC)
        _mount("devpts", "dev/pts", "devpts", _NO_SUID, "newinstance,ptmxmode=666,max=64")
        libc.pivot_root(".", ".")
        libc.call("umount2", b".", _DETACH)
        os.chdir("/")
        interfaces = libc.call("socket", _INTERNET, _DATAGRAMS, 0)
        libc.call("ioctl", interfaces, _SET_INTERFACE_FLAGS, _LOOPBACK_UP)
        os.close(interfaces)


def _bind(source: str, target: str) -> None:
    _mount(source, target, "", _BIND | _RECURSIVE)


def _mount(source: str, target: str, kind: str, flags: int, options: str = "") -> None:
    names = map(os.fsencode, (source, target, kind))
    try:
        libc.call("mount", *names, flags, options.encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror, target) from None


def _restrict(path: str, flags: int) -> None:
    change = struct.pack("4Q", flags, 0, 0, 0)
    name = os.fsencode(path)
    libc.call("syscall", _MOUNT_SETATTR, _AT_CWD, name, _AT_RECURSIVE, change, len(change))
