"""Unconfined guests where there is no fork server: a new interpreter for each submission."""

import json
import os
import queue
import subprocess
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

from autograder.sandbox.causes import Refusal
from autograder.sandbox.limits import Limits
from autograder.sandbox.processes import family_of, kill_family, python_command
from autograder.sandbox.scratch import (
    DEFAULT_PLACE,
    copy_in,
    link_shared,
    mirror,
    new_scratch,
    remove,
)


class Spawner:
    def __init__(
        self, env: dict[str, str], preload: list[str], shared: list[str], in_place: bool
    ) -> None:
        self._spawn = partial(Spawn, env, preload)
        self._shared, self._in_place = shared, in_place
        #: It loads its libraries while the judge loads, or while the guest before it runs.
        self._spare: Spawn | None = self._spawn()

    def start(self, limits: Limits, folder: Path | None, place: Path | None, seed: int) -> "Spawn":
        process = self._spare = self._spare or self._spawn()
        try:
            os.mkdir(os.path.join(process.scratch, "tmp"))
            if folder and self._in_place:
                process.work = str(folder.resolve())
            else:
                process.work = mirror(process.scratch, os.path.realpath(place or DEFAULT_PLACE))
                os.makedirs(process.work)
                link_shared(process.scratch, self._shared)
                if folder:
                    copy_in(folder, process.work)
        except OSError:
            self.close()
            raise
        self._spare = None if self._in_place else self._spawn()  # a learner's check needs only one
        process.send(json.dumps([process.work, seed]).encode() + b"\n")
        return process

    def close(self) -> None:
        if self._spare:
            self._spare.end()
            self._spare.remove_files()
            self._spare = None


class Spawn:
    """An unconfined guest. Threads move its bytes, as Windows cannot time out on a pipe."""

    def __init__(self, env: dict[str, str], preload: list[str]) -> None:
        self.scratch = self.work = new_scratch()
        self.in_memory = False
        command = python_command("from autograder.sandbox.guest.spawned import main; main()")
        self._process = subprocess.Popen(
            [*command, self.scratch, str(os.getpid()), " ".join(preload)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            env=env,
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

    def family(self, most: int) -> list[int]:
        return family_of(self.pid, most)

    def waits_for_host(self) -> bool:
        return False

    def may_have_written(self) -> bool:
        return True

    def take_refusals(self) -> set[Refusal]:
        return set()

    def remove_files(self) -> None:
        remove(self.scratch)

    def end(self) -> int:
        self._ended = True
        kill_family(self.pid)
        self._outgoing.put(b"")
        while self.receive(0):
            pass
        return self._process.wait()
