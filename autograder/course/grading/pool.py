"""Worker processes on this machine.

`ProcessPoolExecutor` does not fit: one dead worker breaks it for all, its workers outlive a
killed parent, and it runs the caller's main module again in each.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from autograder.course.grading.jobs import GradingSetup, Job, Reply
from autograder.course.grading.options import HOW_TO_UNCONFINE
from autograder.errors import GraderFault, UserError
from autograder.sandbox.linux.support import refusal

# The judge's matrices are small, and the cores are already shared out between workers.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class _Process:
    def __init__(self, setup: GradingSetup, core: int | None) -> None:
        self.busy, self.core = False, core
        self._sending = threading.Lock()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "autograder.course.grading.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ONE_THREAD | os.environ,
            start_new_session=True,  # Ctrl-C is the parent's to handle
        )
        if core is not None:
            with contextlib.suppress(OSError):  # it has died, or may not be moved
                os.sched_setaffinity(self.process.pid, {core})
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self._send(setup)

    def _send(self, message: object) -> None:
        # If it has died, reading will find that out.
        with self._sending, contextlib.suppress(BrokenPipeError, ValueError):
            pickle.dump(message, self.input)
            self.input.flush()

    def ask(self, job: Job) -> Reply | Exception | None:
        """Send a job and wait for its answer. Returns None if the process has died."""
        self.busy = True
        self._send(job)
        try:
            answer = pickle.load(self.output)
        except (EOFError, ValueError, pickle.UnpicklingError):
            return None
        self.busy = False
        return answer

    def stop(self) -> None:
        """Ask the worker to stop: an idle one by a message, a busy one by ending its input."""
        if self.busy:
            self.close_input()
        else:
            self._send(None)

    def close_input(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self.input.close()

    def wait(self) -> None:
        try:
            self.process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.close_input()
        self.output.close()


class LocalPool:
    """Up to `size` workers. `early` of them start at once, the others when there is work."""

    def __init__(self, setup: GradingSetup, size: int, early: int = 0) -> None:
        if setup.confined and (reason := refusal()):
            raise UserError(f"{reason}\n{HOW_TO_UNCONFINE}")
        self.capacity = 2 * size + 2
        self._setup = setup
        # A judge and its sandbox take turns hundreds of times a notebook. Left to the scheduler,
        # they wait behind another pair while a core idles. Spare cores need no such help.
        cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()
        self._cores = sorted(cores) if min(size, early) >= len(cores) else []
        self._threads = ThreadPoolExecutor(size)
        self._idle: queue.SimpleQueue[_Process] = queue.SimpleQueue()
        self._processes: list[_Process] = []
        self._lock = threading.Lock()
        self._closed = False
        for _ in range(min(early, size)):
            self._idle.put(self._start())

    def submit(self, job: Job) -> Future[Reply]:
        return self._threads.submit(self._run, job)

    def _start(self) -> _Process:
        with self._lock:
            if self._closed:
                raise GraderFault("the run was ended")
            taken = [each.core for each in self._processes if each.process.returncode is None]
            core = min(self._cores, key=taken.count, default=None)
            self._processes.append(_Process(self._setup, core))
            return self._processes[-1]

    def _run(self, job: Job) -> Reply:
        """Run a job, and retry a failure once in a new process in case the old one caused it."""
        try:
            process = self._idle.get_nowait()
        except queue.Empty:
            process = self._start()
        for last_try in (False, True):
            answer = process.ask(job)
            if isinstance(answer, Reply):
                self._idle.put(process)
                return answer
            process.stop()
            process.wait()
            if last_try or isinstance(answer, UserError):
                break
            process = self._start()
        raise answer if isinstance(answer, Exception) else GraderFault("its worker died twice")

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.stop()
        for process in self._processes:
            process.wait()
        self._threads.shutdown()
