"""Starts the fork server: in namespaces of its own if the system allows them, else without."""

import os
import signal
import sys
from typing import NoReturn

import msgspec

from autograder.sandbox.commands import ForkServerSetup
from autograder.sandbox.linux import libc, namespaces
from autograder.sandbox.processes import python_command
from autograder.sandbox.scratch import DEFAULT_PLACE, remove
from autograder.sandbox.view import View, plan_view, unconfined_view

# The shell is imported before the recorder starts, as a notebook finds it imported in any kernel.
_SERVER = """
import gc; gc.disable()
import ipykernel.zmqshell
from autograder.sandbox.guest.modules import ImportRecorder
recorder = ImportRecorder()
from autograder.sandbox.guest.forkserver import main
main(int(sys.argv.pop()), recorder)
"""


def main(control: int) -> NoReturn:
    setup = msgspec.json.decode(sys.stdin.buffer.read(), type=ForkServerSetup)
    os.mkdir(setup.base, 0o700)
    try:
        os.chdir(setup.base)
        _run_server(setup, control)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        remove(setup.base)
    os._exit(0)


def _run_server(setup: ForkServerSetup, control: int) -> None:
    view = unconfined_view(setup.readable)
    if setup.confined:
        view = plan_view([*setup.protected, setup.base], setup.readable, private=True)
        if not (setup.namespaces and _can_be_private(view, setup.base)):
            view = msgspec.structs.replace(view, private=False)
    with open("setup.json", "wb") as file:
        file.write(msgspec.json.encode((setup, view)))
    if view.private:
        namespaces.enter(view)
    server = os.fork()
    if server == 0:
        # Started again, so that its own program, /proc/self/exe, is on a read-only mount too.
        os.execv(sys.executable, [*python_command(_SERVER), str(control)])
    os.close(control)
    signal.signal(signal.SIGTERM, lambda number, frame: os.kill(server, number))
    os.waitpid(server, 0)


def _can_be_private(view: View, base: str) -> bool:
    """Whether every step works. Systems refuse namespaces at different ones, so all are tried."""
    if os.fork() == 0:
        status = 1
        try:
            namespaces.enter(view)
            if os.fork() == 0:
                _try_machine(view, base)
            status = int(bool(os.wait()[1]))
        finally:
            os._exit(status)
    return os.wait()[1] == 0


def _try_machine(view: View, base: str) -> NoReturn:
    namespaces.make_read_only(view)
    _, guest = namespaces.fork_apart()
    if guest:
        namespaces.outer_pid(guest)
        os._exit(int(bool(os.waitpid(guest, 0)[1])))
    os.stat("/proc/thread-self/children")  # by which the host finds a guest's processes
    namespaces.Machine(view).enter(base, namespaces.mount_scratch(base, 2**20), DEFAULT_PLACE)
    libc.drop_privileges(kept=0)
    os._exit(0)
