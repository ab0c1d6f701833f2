"""Measures a guest and all that it started, from outside, so that it cannot lie."""

import os
import signal
import sys
import time
from contextlib import suppress

import psutil

from autograder.sandbox import scratch
from autograder.sandbox.limits import MB, SCRATCH_ENTRIES, THREADS, Limits

_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
#: A longer gap between two measurements means that the grader itself was held up or suspended.
_LONGEST_GAP = 0.5
#: The interpreter and its preloaded libraries, which are not the student's doing.
_INHERITED_MB = 512


class Watch:
    def __init__(self, pid: int, folder: str, given: tuple[int, int], limits: Limits) -> None:
        """`given` is what the scratch folder held at the start: bytes and entries."""
        self._pid, self._folder, self._given, self._limits = pid, folder, given, limits
        self._family: list[psutil.Process] = []
        self._crowded = False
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
        members = []
        if not hasattr(os, "getpgid"):
            with suppress(psutil.Error):
                leader = psutil.Process(self._pid)
                members = [leader, *leader.children(recursive=True)]
            return members
        pids = []
        for pid in reversed(psutil.pids()):
            with suppress(OSError):
                if pid and os.getpgid(pid) == self._pid:
                    pids.append(pid)
            if len(pids) > self._limits.processes:
                os.killpg(self._pid, signal.SIGSTOP)  # before they multiply and starve the judge
                break
        self._crowded = len(pids) > self._limits.processes
        for pid in pids:
            with suppress(psutil.Error):
                members.append(psutil.Process(pid))
        return members

    def _wants_to_run(self) -> bool:
        """Waiting for a turn on a busy machine is not sleeping. Only Linux tells them apart."""
        for process in self._family if sys.platform == "linux" else ():
            with suppress(psutil.Error):
                if any(psutil.Process(each.id).status() in _BUSY for each in process.threads()):
                    return True
        return False

    def has_died(self) -> bool:
        """Its connection may live on in a process that it started."""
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
        """A cap on what it holds, rather than on its time, that it has passed."""
        limits = self._limits
        if self._crowded or len(self._family) > limits.processes:
            return f"started more than {limits.processes} processes"
        with suppress(psutil.Error):
            if sum(process.num_threads() for process in self._family) > THREADS:
                return f"started more than {THREADS} threads"
        cap = (limits.memory_mb + _INHERITED_MB) * MB
        if self._memory(shared_once=False) > cap and self._memory(shared_once=True) > cap:
            return limits.out_of_memory
        size, count = scratch.usage(self._folder, self._given[1] + SCRATCH_ENTRIES)
        if count - self._given[1] > SCRATCH_ENTRIES:
            return f"made more than {SCRATCH_ENTRIES} files, or a folder that cannot be read"
        if size - self._given[0] + self._deleted_but_open() > limits.disk_mb * MB:
            return f"wrote more than {limits.disk_mb} MB of files"
        return ""

    def holds_resources(self) -> bool:
        """Whether a stopped cell left behind what later cells would pay for."""
        self._family = self._members()
        with suppress(psutil.Error):
            memory = psutil.Process(self._pid).memory_info()
            held = getattr(memory, "data", memory.rss)
            return len(self._family) > 1 or held > self._limits.memory_mb * MB / 2
        return True

    def _memory(self, shared_once: bool) -> int:
        total = 0
        for process in self._family:
            with suppress(psutil.Error):
                exact = shared_once and sys.platform == "linux"
                total += process.memory_full_info().pss if exact else process.memory_info().rss
        return total

    def _deleted_but_open(self) -> int:
        sizes = {}
        for process in self._family if sys.platform == "linux" else ():
            with suppress(OSError), os.scandir(f"/proc/{process.pid}/fd") as descriptors:
                for descriptor in descriptors:
                    with suppress(OSError):
                        if (found := descriptor.stat()).st_nlink == 0:
                            sizes[found.st_ino] = found.st_size
        return sum(sizes.values())
