"""The warm process that forks a copy of itself for each submission, and confines it. Linux only.

A fork inherits memory, so nothing secret and nothing of a student's ever comes in here.
"""

import gc
import os
import posix
import signal
import site
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import msgspec

from autograder.sandbox.commands import (
    COMMANDS,
    CONFINED,
    RESULT,
    EndGuest,
    ForkServerSetup,
    StartGuest,
)
from autograder.sandbox.guest import heap, semaphores, warmup
from autograder.sandbox.guest.modules import ImportRecorder
from autograder.sandbox.guest.server import Guest
from autograder.sandbox.linux import libc, namespaces
from autograder.sandbox.linux.confine import Confinement
from autograder.sandbox.linux.rlimits import die_first, limit_resources
from autograder.sandbox.scratch import link_shared
from autograder.sandbox.view import View


class ForkServer:
    def __init__(self, control: socket.socket, recorder: ImportRecorder) -> None:
        self.control = control
        settings = Path("setup.json").read_bytes()
        setup, self.view = msgspec.json.decode(settings, type=tuple[ForkServerSetup, View])
        #: By the id that the host knows: the guest's own, and the first process's in its namespace.
        self.children: dict[int, tuple[int, int]] = {}
        self.guest = Guest()
        _ = self.guest.shell  # libraries look for a shell as they are imported
        self.confinement = Confinement(self.view, setup.base) if setup.confined else None
        if setup.confined and not self.view.is_open(os.path.realpath(os.getenv("SHELL", "/"))):
            os.environ.pop("SHELL", None)
        if setup.confined and not self.view.private:
            os.environ.setdefault("JOBLIB_MULTIPROCESSING", "0")
            semaphores.keep_private()
        warmup.preload(setup.preload)
        warmup.run_samples(self.guest)
        self.guest.hidden = recorder.finish(["numpy", *setup.preload])
        if self.view.private:
            namespaces.make_read_only(self.view)
            self.machine = namespaces.Machine(self.view)
        limit_resources()
        libc.adopt_orphans()
        heap.prepare_for_forking()

    def serve(self) -> None:
        """Take commands until the host closes the connection, or dies."""
        self.control.send(msgspec.json.encode(self.view))
        while True:
            data, descriptors, _, _ = socket.recv_fds(self.control, 65536, 1)
            if not data:
                return
            command = COMMANDS.decode(data)
            if isinstance(command, EndGuest):
                self.control.send(RESULT.pack(self.end(command.pid), 0))
            else:
                self.control.send(RESULT.pack(*self.fork(command, descriptors[0])))

    def fork(self, command: StartGuest, link: int) -> tuple[int, int]:
        first, pid = namespaces.fork_apart() if self.view.private else (0, os.fork())
        if pid == 0:
            try:
                self.become_guest(command, link)
            finally:
                os._exit(1)
        os.close(link)
        if first:
            known = namespaces.outer_pid(pid), namespaces.outer_pid(first)
        else:
            os.setpgid(pid, pid)
            known = pid, 0
        self.children[known[0]] = pid, first
        return known

    def become_guest(self, command: StartGuest, link: int) -> NoReturn:
        # The connection takes over the fork server's socket, which closes that one.
        connection = self.control
        os.dup2(link, connection.fileno(), inheritable=False)
        os.close(link)
        try:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            libc.die_with_parent()
            die_first()
            descriptors = [self.move_in(command)]
            if self.confinement and (listener := self.confinement.apply(command.scratch)):
                descriptors.append(listener)
        except OSError as error:
            connection.send(str(error).encode(errors="replace"))
            os._exit(1)
        socket.send_fds(connection, [CONFINED], descriptors)
        for descriptor in descriptors:
            os.close(descriptor)
        if self.confinement and not self.confinement.scopes_signals:
            self.guest.signal_through_host()
        gc.enable()
        self.guest.serve(connection.fileno(), connection.fileno())

    def move_in(self, command: StartGuest) -> int:
        """Make the guest's folders, and go to them. Returns a descriptor of the scratch folder."""
        scratch, view = command.scratch, self.view
        if view.private:
            os.setsid()
            handle = namespaces.mount_scratch(scratch, command.size)
            self.machine.enter(scratch, handle, command.place)
            os.getppid = _parent_inside
        else:
            os.setpgid(0, 0)
            handle = os.open(scratch, os.O_RDONLY)
            for folder in ("/tmp", view.home, command.place):
                os.makedirs(scratch + folder, exist_ok=True)
            if self.confinement:
                self._redirect_home(scratch)
            # A folder above the working folder cannot be a link, so what it holds is linked.
            above = [folder for folder in Path(command.place).parents if view.is_open(str(folder))]
            beside = [str(path) for folder in above for path in folder.iterdir()]
            link_shared(scratch, [*view.shared, *filter(view.is_open, beside)], view.links)
        root = "" if view.private else scratch
        self.guest.move_in(root, root + command.place, command.seed)
        return handle

    def _redirect_home(self, scratch: str) -> None:
        """Without namespaces, only the environment can give a guest a home of its own."""
        os.environ["PYTHONUSERBASE"] = site.getuserbase()
        os.environ["HOME"] = scratch + self.view.home
        for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
            os.environ.pop(name, None)
        if "matplotlib" not in sys.modules:
            os.environ["MPLCONFIGDIR"] = scratch  # it complains unless its folder can be written
            for path in map(Path, self.view.matplotlib):
                if path.name.startswith(("fontlist", "matplotlibrc")):
                    os.symlink(path, os.path.join(scratch, path.name))

    def end(self, known: int) -> int:
        """Kill a guest and all that it started, which cannot leave its namespace or its group."""
        pid, first = self.children.pop(known)
        with suppress(ProcessLookupError):
            os.kill(first or -pid, signal.SIGKILL)
        status = int(signal.SIGKILL)
        with suppress(ChildProcessError):
            status = os.waitpid(pid, 0)[1]
        with suppress(ChildProcessError):
            while True:
                os.waitpid(first or -pid, 0)
        return os.waitstatus_to_exitcode(status)


def _parent_inside() -> int:
    """The parent's id. A guest's is outside its namespace, so the first process stands in."""
    return posix.getppid() or 1


def main(descriptor: int, recorder: ImportRecorder) -> NoReturn:
    server = None
    try:
        libc.die_with_parent()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server = ForkServer(socket.socket(fileno=descriptor), recorder)
        with suppress(ConnectionError):
            server.serve()
    except Exception as error:
        os.write(2, f"{type(error).__name__}: {error}".encode())
    finally:
        while server and server.children:
            server.end(next(iter(server.children)))
        os._exit(0)
