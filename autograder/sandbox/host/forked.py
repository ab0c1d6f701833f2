"""The judge's end of the confined backend: a warm process, and its forks. Linux only."""

import importlib
import os
import secrets
import select
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import msgspec

from autograder.errors import GraderFault
from autograder.sandbox.commands import RESULT, EndGuest, ForkServerSetup, StartGuest
from autograder.sandbox.limits import Limits
from autograder.sandbox.processes import python_command
from autograder.sandbox.scratch import copy_in, new_scratch, remove, work_folder

_MAIN = """
import gc, sys
gc.disable()
import msgspec
from autograder.sandbox.guest.forkserver import ForkServerSetup, main
main(int(sys.argv.pop()), msgspec.json.decode(sys.stdin.buffer.read(), type=ForkServerSetup))
"""


class Forker:
    def __init__(
        self, preload: list[str], protected: list[str], readable: list[str], env: dict[str, str]
    ) -> None:
        self._lists, self._env = (preload, protected, readable), env
        self._launch()
        # Loaded now, because code that forks without end would leave no time to load it.
        importlib.import_module("autograder.sandbox.host.watch")

    def _launch(self) -> None:
        self._home = new_scratch()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._log = Path(self._home, "log")
        with theirs, self._log.open("wb") as log:
            # In a session of its own, it outlives Ctrl-C and a kill of the judge, to clean up.
            self._server = subprocess.Popen(
                [*python_command(_MAIN), str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
                pass_fds=[theirs.fileno()],
                cwd=self._home,
                env={**self._env, "IPYTHONDIR": self._home},
                start_new_session=True,
            )
        self._errors = self._log.open("rb")
        assert self._server.stdin
        with suppress(BrokenPipeError), self._server.stdin as setup:
            setup.write(msgspec.json.encode(ForkServerSetup(self._home, *self._lists)))
        self._in_step = True

    def command(self, command: StartGuest | EndGuest, descriptors: list[int]) -> int:
        answer = b""
        if self._in_step:
            self._in_step = False  # stays so if Ctrl-C comes between the command and its answer
            with suppress(ConnectionError):
                socket.send_fds(self._control, [msgspec.json.encode(command)], descriptors)
                answer = self._control.recv(RESULT.size)
        if not answer:
            raise self._fault()
        self._in_step = True
        return int(RESULT.unpack(answer)[0])

    def _fault(self) -> GraderFault:
        cause = self._errors.read()[-500:].decode(errors="replace").strip()
        return GraderFault(f"The sandbox's warm process has ended. {cause}".strip())

    def start(self, limits: Limits, folder: Path | None, seed: int) -> "Fork":
        if not self._in_step or self._server.poll() is not None:
            self.close()
            self._launch()
        scratch = os.path.join(self._home, secrets.token_hex(6))
        try:
            os.mkdir(scratch)
            os.mkdir(work_folder(scratch))
            if folder:
                copy_in(folder, work_folder(scratch))
            ours, theirs = socket.socketpair()
            with theirs:
                pid = self.command(StartGuest(scratch, limits, seed), [theirs.fileno()])
        except BaseException as error:
            remove(scratch)
            if isinstance(error, OSError) and not self._log.exists():  # it cleaned up as it ended
                raise self._fault() from error
            raise
        return Fork(self, pid, ours, scratch)

    def close(self) -> None:
        self._control.close()
        self._errors.close()
        try:
            self._server.wait(0.2)
        except subprocess.TimeoutExpired:  # still warming up
            self._server.terminate()
            self._server.wait()
        remove(self._home)


class Fork:
    def __init__(self, forker: Forker, pid: int, link: socket.socket, scratch: str) -> None:
        self._forker, self.pid, self._link, self.scratch = forker, pid, link, scratch
        self._unsent = memoryview(b"")
        link.setblocking(False)
        self._poll = select.poll()
        self._poll.register(link, select.POLLIN)

    def send(self, data: bytes) -> None:
        if data:
            self._unsent = memoryview(bytes(self._unsent) + data)
        try:
            self._unsent = self._unsent[self._link.send(self._unsent, socket.MSG_NOSIGNAL) :]
        except BlockingIOError:
            pass
        except ConnectionError:  # `receive` will find the stream ended
            self._unsent = memoryview(b"")
        self._poll.modify(self._link, select.POLLIN | (select.POLLOUT if self._unsent else 0))

    def receive(self, timeout: float) -> bytes | None:
        if not self._poll.poll(timeout * 1000):
            return None
        if self._unsent:
            self.send(b"")
        try:
            return self._link.recv(65536)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def end(self) -> int:
        with suppress(ProcessLookupError):  # at once: the warm process may be starved, or gone
            os.killpg(self.pid, signal.SIGKILL)
        try:
            return self._forker.command(EndGuest(self.pid), [])
        finally:
            self._link.close()
