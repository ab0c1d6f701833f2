"""The unconfined backend: a fresh interpreter for each submission, on any system."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NoReturn

from autograder.sandbox.host.sandbox import new_scratch, python_command
from autograder.sandbox.limits import Limits
from autograder.sandbox.scratch import copy_in, remove, work_folder


class Spawner:
    def __init__(self, env: dict[str, str], in_place: bool) -> None:
        self._env, self._in_place = env, in_place
        self._spare: Spawn | None = Spawn(env)  # it imports NumPy while the judge loads

    def start(self, limits: Limits, folder: Path | None, seed: int) -> "Spawn":
        process, self._spare = self._spare or Spawn(self._env), None
        work = str(folder.resolve()) if folder and self._in_place else work_folder(process.scratch)
        if folder and not self._in_place:
            try:
                copy_in(folder, work)
            except OSError:
                self._spare = process
                self.close()
                raise
        process.send(json.dumps([work, seed, asdict(limits)]).encode() + b"\n")
        return process

    def close(self) -> None:
        if self._spare:
            self._spare.end()
            remove(self._spare.scratch)
            self._spare = None


class Spawn:
    """Threads move the bytes, as Windows cannot wait on a pipe with a time-out."""

    def __init__(self, env: dict[str, str]) -> None:
        self.scratch = new_scratch()
        os.mkdir(work_folder(self.scratch))
        command = python_command("from autograder.sandbox.host.spawned import main; main()")
        self._process = subprocess.Popen(
            [*command, self.scratch, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            env={**env, "IPYTHONDIR": self.scratch},
            start_new_session=os.name == "posix",
        )
        self.pid = self._process.pid
        self._ended = False
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._incoming: queue.Queue[bytes] = queue.Queue(maxsize=64)
        for task in (self._write, self._read):
            threading.Thread(target=task, daemon=True).start()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while data := self._outgoing.get():
                while data:
                    data = data[pipe.write(data) :]

    def _read(self) -> None:
        assert self._process.stdout
        with suppress(OSError), self._process.stdout as pipe:
            while not self._ended and (data := pipe.read(65536)):
                self._incoming.put(data)
        self._incoming.put(b"")

    def send(self, data: bytes) -> None:
        self._outgoing.put(data)

    def receive(self, timeout: float) -> bytes | None:
        try:
            return self._incoming.get(timeout=timeout)
        except queue.Empty:
            return None

    def end(self) -> int:
        self._ended = True
        _kill_family(self.pid)
        self._outgoing.put(b"")
        while self.receive(0):
            pass
        return self._process.wait()


def _kill_family(pid: int) -> None:
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        return
    import psutil

    with suppress(psutil.Error):
        leader = psutil.Process(pid)
        for process in [*leader.children(recursive=True), leader]:
            with suppress(psutil.Error):
                process.terminate()  # which on Windows cannot be caught


def _die_with(judge: int, scratch: str) -> None:
    time.sleep(1)  # most runs are over before psutil would have loaded
    import psutil

    with suppress(psutil.Error):
        watched = psutil.Process(judge)
        while watched.is_running() and watched.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.3)
    shutil.rmtree(scratch, ignore_errors=True)
    _kill_family(os.getpid())


def main() -> NoReturn:
    judge, scratch = int(sys.argv.pop()), sys.argv.pop()
    threading.Thread(target=_die_with, args=(judge, scratch), daemon=True).start()
    incoming, outgoing = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    from autograder.sandbox.guest.server import Guest

    with open(incoming, "rb", buffering=0, closefd=False) as pipe:
        order = pipe.readline()
    if not order:
        remove(scratch)
        os._exit(0)
    folder, seed, limits = json.loads(order)
    if sys.platform == "linux":  # elsewhere the judge notices by watching
        with suppress(ImportError):
            from autograder.sandbox.linux.rlimits import limit_memory

            limit_memory(Limits(**limits))
    sys.dont_write_bytecode = True
    Guest().serve(incoming, outgoing, scratch, folder, seed)
