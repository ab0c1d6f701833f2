"""The host's end of the fork server, and of its forks. Linux only."""

import errno
import importlib
import os
import secrets
import select
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec

from autograder.errors import GraderFault
from autograder.sandbox.causes import Refusal
from autograder.sandbox.commands import CONFINED, RESULT, EndGuest, ForkServerSetup, StartGuest
from autograder.sandbox.host.refusals import Observer
from autograder.sandbox.limits import MB, Limits
from autograder.sandbox.linux.listener import Listener
from autograder.sandbox.processes import family_of, python_command
from autograder.sandbox.scratch import DEFAULT_PLACE, copy_in, remove, usage
from autograder.sandbox.view import View

_MAIN = "from autograder.sandbox.guest.launcher import main; main(int(sys.argv.pop()))"
#: A guest's files are kept in memory, which is quicker, unless it is given more than this.
_MOST_IN_MEMORY = 256 * MB
#: Room beyond the cap on files, so that a guest that fills its memory is seen to be past the cap.
_SPARE_ROOM = 16 * MB


class Forker:
    def __init__(self, setup: ForkServerSetup, env: dict[str, str]) -> None:
        self._setup, self._env = setup, env
        self._launch()
        # Loaded now, because code that forks without end would leave no time to load it.
        importlib.import_module("autograder.sandbox.host.watch")

    def _launch(self) -> None:
        # The launcher makes this folder, so that it never exists without a process to remove it.
        temporary = os.path.realpath(tempfile.gettempdir())
        self._base = self._setup.base = f"{temporary}/drillbook-{secrets.token_hex(8)}"
        self._view: View | None = None
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        with theirs:
            # In a session of its own, it outlives Ctrl-C and a kill of the host, to clean up.
            self._server = subprocess.Popen(
                [*python_command(_MAIN), str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=self._errors,
                pass_fds=[theirs.fileno()],
                cwd="/",
                env={**self._env, "IPYTHONDIR": self._base},
                start_new_session=True,
            )
        assert self._server.stdin
        with suppress(BrokenPipeError), self._server.stdin as setup:
            setup.write(msgspec.json.encode(self._setup))
        self._in_step = True

    @property
    def view(self) -> View:
        """What guests can see. The fork server sends it once it has warmed up."""
        if self._view is None:
            self._view = msgspec.json.decode(self._exchange(None, [], 4 * MB), type=View)
        return self._view

    def command(self, command: StartGuest | EndGuest, descriptors: list[int]) -> tuple[int, int]:
        return RESULT.unpack(self._exchange(msgspec.json.encode(command), descriptors, RESULT.size))

    def _exchange(self, message: bytes | None, descriptors: list[int], size: int) -> bytes:
        answer = b""
        if self._in_step:
            self._in_step = False  # stays so if Ctrl-C comes between the message and its answer
            with suppress(ConnectionError):
                if message:
                    socket.send_fds(self._control, [message], descriptors)
                answer = self._control.recv(size)
        if not answer:
            raise self._fault()
        self._in_step = True
        return answer

    def _fault(self) -> Exception:
        self._errors.seek(0)
        cause = self._errors.read()[-500:].decode(errors="replace").strip()
        if f"[Errno {errno.ENOSPC}]" in cause:
            return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), tempfile.gettempdir())
        return GraderFault(f"The sandbox's fork server has ended. {cause}".strip())

    def start(self, limits: Limits, folder: Path | None, place: Path | None, seed: int) -> "Fork":
        if not self._in_step or self._server.poll() is not None:
            self.close()
            self._launch()
        path = os.path.realpath(place or DEFAULT_PLACE)
        if self.view.is_open(path):  # it would be read-only, and show what is really there
            path = os.path.join(DEFAULT_PLACE, os.path.basename(path))
        given, size = usage(str(folder), 10**9) if folder else None, 0
        if self.view.private and not (given and given.size > _MOST_IN_MEMORY):
            rounded_up = given.size + 4096 * given.count if given else 0
            size = rounded_up + limits.disk_mb * MB + _SPARE_ROOM
        scratch = os.path.join(self._base, "memory" if size else secrets.token_hex(6))
        try:
            with suppress(FileExistsError):
                os.mkdir(scratch)
            return Fork(self, StartGuest(scratch, size, path, seed), folder)
        except OSError as error:
            if not os.path.exists(self._base):  # the server cleaned up as it ended
                raise self._fault() from error
            raise

    def close(self) -> None:
        self._control.close()
        self._errors.close()
        try:
            self._server.wait(0.2)
        except subprocess.TimeoutExpired:  # still warming up
            self._server.terminate()
            self._server.wait()
        remove(self._base)


class Fork:
    """A guest that the fork server has forked."""

    def __init__(self, forker: Forker, command: StartGuest, folder: Path | None) -> None:
        self._forker, self.in_memory = forker, bool(command.size)
        self._unsent = memoryview(b"")
        self._observer: Observer | None = None
        self._poll = select.poll()
        self._files = ExitStack()
        if not self.in_memory:
            self._files.callback(remove, command.scratch)
        with ExitStack() as undo:
            undo.callback(self.remove_files)
            self._link, theirs = socket.socketpair()
            undo.enter_context(self._link)
            with theirs:
                self.pid, self._first = forker.command(command, [theirs.fileno()])
            undo.callback(self.end)
            self._await_confinement(command)
            if folder:
                copy_in(folder, self.work)
            undo.pop_all()
        self._link.setblocking(False)
        self._poll.register(self._link, select.POLLIN)

    def _await_confinement(self, command: StartGuest) -> None:
        word, descriptors, _, _ = socket.recv_fds(self._link, 1, 2, socket.MSG_CMSG_CLOEXEC)
        for descriptor in descriptors:
            os.set_inheritable(descriptor, False)
            self._files.callback(os.close, descriptor)
        if word != CONFINED:
            cause = (word + self._link.recv(500)).decode(errors="replace") or "it ended at once"
            raise GraderFault(f"Student code was not run: it could not be confined: {cause}.")
        view = self._forker.view
        self.scratch = f"/proc/self/fd/{descriptors[0]}/." if view.private else command.scratch
        # Held open, because the guest could later put a link in place of a folder above it.
        work = os.open(self.scratch + command.place, os.O_RDONLY)
        self._files.callback(os.close, work)
        self.work = f"/proc/self/fd/{work}/."
        if descriptors[1:]:
            self._observer = Observer(Listener(descriptors[1]), view, self.scratch, command.place)
            self._poll.register(descriptors[1], select.POLLIN)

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
        if not self._await_link(time.monotonic() + timeout):
            return None
        if self._unsent:
            self.send(b"")
        try:
            return self._link.recv(65536)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def _await_link(self, deadline: float) -> bool:
        """Wait until the connection is ready, and meanwhile answer the guest's system calls."""
        while True:
            events = dict(self._poll.poll(max(deadline - time.monotonic(), 0) * 1000))
            is_ready = bool(events.pop(self._link.fileno(), 0))
            for listener, event in events.items():
                if self._observer and event & select.POLLIN:
                    self._observer.serve()
                elif event & select.POLLHUP:  # no process is left
                    self._poll.unregister(listener)
            if is_ready or time.monotonic() >= deadline:
                return is_ready

    def waits_for_host(self) -> bool:
        link = self._link.fileno()
        return any(each != link and event & select.POLLIN for each, event in self._poll.poll(0))

    def may_have_written(self) -> bool:
        return self._observer is None or self._observer.saw_writing

    def take_refusals(self) -> set[Refusal]:
        return self._observer.take_refusals() if self._observer else set()

    def family(self, most: int) -> list[int]:
        if not self._first:
            return family_of(self.pid, most)
        members = [self.pid, *_children(self._first)]
        for pid in members:
            if len(members) > most:
                break
            members += _children(pid)
        return members

    def end(self) -> int:
        with suppress(ProcessLookupError):  # at once: the fork server may be starved, or gone
            os.kill(self._first or -self.pid, signal.SIGKILL)
        try:
            return self._forker.command(EndGuest(self.pid), [])[0]
        finally:
            self._link.close()

    def remove_files(self) -> None:
        self._files.close()


def _children(pid: int) -> Iterator[int]:
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError), open(f"/proc/{pid}/task/{thread}/children", "rb") as file:
                yield from map(int, file.read().split())
