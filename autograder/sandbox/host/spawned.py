"""The unconfined backend: a fresh interpreter for each submission, on any system."""

import json
import os
import queue
import subprocess
import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from autograder.sandbox.limits import Limits
from autograder.sandbox.processes import kill_family, python_command
from autograder.sandbox.scratch import copy_in, new_scratch, remove, work_folder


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
    """An unconfined guest. Threads move its bytes, as Windows cannot time out on a pipe."""

    def __init__(self, env: dict[str, str]) -> None:
        self.scratch = new_scratch()
        os.mkdir(work_folder(self.scratch))
        command = python_command("from autograder.sandbox.guest.spawned import main; main()")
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
        kill_family(self.pid)
        self._outgoing.put(b"")
        while self.receive(0):
            pass
        return self._process.wait()
