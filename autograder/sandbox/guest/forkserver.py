"""The warm process that forks a confined copy of itself for each submission. Linux only.

A fork inherits memory, so nothing secret and nothing of a student's ever comes in here.
"""

import gc
import os
import signal
import socket
import sys
from contextlib import suppress
from typing import NoReturn

from autograder.sandbox import wire
from autograder.sandbox.commands import COMMANDS, RESULT, EndGuest, ForkServerSetup, StartGuest
from autograder.sandbox.guest import semaphores, warmup
from autograder.sandbox.guest.server import Guest
from autograder.sandbox.linux import libc
from autograder.sandbox.linux.confine import Confinement
from autograder.sandbox.linux.rlimits import limit_resources
from autograder.sandbox.scratch import remove, work_folder


class ForkServer:
    def __init__(self, control: socket.socket, setup: ForkServerSetup) -> None:
        self.control = control
        self.children: set[int] = set()
        self.guest = Guest()
        _ = self.guest.shell  # libraries look for a shell as they are imported
        self.confinement = Confinement(setup.protected, setup.readable, setup.home)
        semaphores.keep_private()
        before = set(sys.modules)
        warmup.preload(setup.preload)
        self.preloaded = {name.partition(".")[0] for name in setup.preload} - before
        warmup.run_samples(self.guest)
        libc.adopt_orphans()
        gc.freeze()  # a collection in a fork would touch, and so copy, every page

    def serve(self) -> None:
        """Take commands until the judge closes the connection, or dies."""
        while True:
            data, descriptors, _, _ = socket.recv_fds(self.control, 65536, 1)
            if not data:
                return
            command = COMMANDS.decode(data)
            if isinstance(command, EndGuest):
                self.control.send(RESULT.pack(self.end(command.pid)))
            else:
                self.control.send(RESULT.pack(self.fork(command, descriptors)))

    def fork(self, command: StartGuest, descriptors: list[int]) -> int:
        pid = os.fork()
        if pid == 0:
            try:
                self.become_guest(command, descriptors[0])
            finally:
                os._exit(1)
        self.children.add(pid)
        os.setpgid(pid, pid)
        os.close(descriptors[0])
        return pid

    def become_guest(self, command: StartGuest, link: int) -> NoReturn:
        folder = work_folder(command.scratch)
        try:
            self.control.close()
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            os.setpgid(0, 0)
            os.set_inheritable(link, False)
            libc.die_with_parent()
            limit_resources(command.limits)
            self.confinement.apply(command.scratch)
        except OSError as error:
            os.write(link, wire.frame(0, wire.Ready(f"could not confine it: {error}")))
            os._exit(1)
        # A helper module beside the notebook goes before an installed one of the same name.
        for package in self.preloaded & {name.removesuffix(".py") for name in os.listdir(folder)}:
            for name in [name for name in sys.modules if name.partition(".")[0] == package]:
                del sys.modules[name]
        gc.enable()
        if not self.confinement.scopes_signals:
            self.guest.signal_through_judge()
        self.guest.serve(link, link, command.scratch, folder, command.seed)

    def end(self, pid: int) -> int:
        """Kill a guest and all that it started, none of which can leave its process group."""
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-pid, 0)
        self.children.discard(pid)
        return os.waitstatus_to_exitcode(status)


def main(descriptor: int, setup: ForkServerSetup) -> NoReturn:
    server = None
    try:
        server = ForkServer(socket.socket(fileno=descriptor), setup)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(ConnectionError, KeyboardInterrupt):
            server.serve()
    except Exception as error:
        os.write(2, f"{type(error).__name__}: {error}".encode())
    finally:
        while server and server.children:
            server.end(server.children.pop())
        remove(setup.home)
        os._exit(0)
