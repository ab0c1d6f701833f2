"""Measures a guest and all that it started, from outside, so that it cannot lie."""

import sys
import time
from contextlib import suppress

import psutil

from autograder.sandbox.limits import MB, THREADS, Limits
from autograder.sandbox.processes import Process

_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
#: A longer gap between two measurements means that the grader itself was held up or suspended.
_LONGEST_GAP = 0.5
#: The interpreter and its preloaded libraries, which are not the student's doing.
_INHERITED_MB = 512


class Watch:
    def __init__(self, process: Process, limits: Limits) -> None:
        self._process, self._pid, self._limits = process, process.pid, limits
        self.pids: list[int] = []
        self._family: list[psutil.Process] = []
        self.restart()

    def restart(self) -> None:
        """Start the clocks for a new cell or call. They run from the first measurement of it."""
        self.cpu = self.asleep = self.wall = 0.0
        self._last: tuple[float, dict[int, float]] | None = None

    def measure(self, waited_for_judge: float) -> None:
        self._family = self._members()
        now, used = time.monotonic(), {}
        for process in self._family:
            with suppress(psutil.Error):
                used[process.pid] = sum(process.cpu_times()[:4])
        if self._last:
            gap = min(max(now - self._last[0] - waited_for_judge, 0), _LONGEST_GAP)
            # A child's time passes to the parent that waits for it, so only the total is steady.
            spent = max(sum(used.values()) - sum(self._last[1].values()), 0)
            self.cpu += spent
            self.wall += gap
            if not self._wants_to_run():
                self.asleep += max(gap - spent, 0)
        self._last = now, used

    def _members(self) -> list[psutil.Process]:
        self.pids = self._process.family(self._limits.processes)
        members = []
        # Too many are not looked at, as they could multiply and starve the host meanwhile.
        for pid in self.pids if len(self.pids) <= self._limits.processes else ():
            with suppress(psutil.Error):
                members.append(psutil.Process(pid))
        return members

    def _wants_to_run(self) -> bool:
        """Whether it is waiting for a turn, and not sleeping. Only Linux tells the two apart."""
        for process in self._family if sys.platform == "linux" else ():
            with suppress(psutil.Error):
                if any(psutil.Process(each.id).status() in _BUSY for each in process.threads()):
                    return True
        return self._process.waits_for_host()

    def has_died(self) -> bool:
        """Whether it has ended. Its connection may live on in a process that it started."""
        try:
            return bool(psutil.Process(self._pid).status() == psutil.STATUS_ZOMBIE)
        except psutil.NoSuchProcess:
            return True

    def overtime(self, callback_seconds: float) -> str:
        seconds = self._limits.seconds
        if seconds is None:
            return ""
        if self.cpu + callback_seconds > seconds:
            return f"ran past the time limit of {seconds:g} s of CPU time"
        if self.asleep > seconds + self._limits.extra_sleep:
            return f"waited past the time limit of {seconds + self._limits.extra_sleep:g} s asleep"
        if self.wall > (backstop := 60 + 30 * seconds):
            return f"ran past the time limit of {backstop:g} s by the clock"
        return ""

    def excess(self) -> str:
        """The cap on processes, threads or memory that it has passed, if any."""
        limits = self._limits
        if len(self.pids) > limits.processes:
            return f"started more than {limits.processes} processes"
        with suppress(psutil.Error):
            if sum(process.num_threads() for process in self._family) > THREADS:
                return f"started more than {THREADS} threads"
        cap = (limits.memory_mb + _INHERITED_MB) * MB
        if self._memory(shared_once=False) > cap and self._memory(shared_once=True) > cap:
            return limits.out_of_memory
        return ""

    def holds_resources(self) -> bool:
        """Whether a stopped cell left behind what later cells would pay for."""
        self._family = self._members()
        with suppress(psutil.Error):
            memory = psutil.Process(self._pid).memory_info()
            return len(self.pids) > 1 or memory.rss > self._limits.memory_mb * MB / 2
        return True

    def _memory(self, shared_once: bool) -> int:
        total = 0
        for process in self._family:
            with suppress(psutil.Error, OSError):
                exact = shared_once and sys.platform == "linux"
                total += _own_memory(process.pid) if exact else process.memory_info().rss
        return total


def _own_memory(pid: int) -> int:
    """A process's share of memory, without the files that it maps, which can be read again."""
    with open(f"/proc/{pid}/smaps_rollup", "rb") as summary:
        sizes = {words[0]: words[1] for words in map(bytes.split, summary)}
    return 1024 * (int(sizes.get(b"Pss:", 0)) - int(sizes.get(b"Pss_File:", 0)))
