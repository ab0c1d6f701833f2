"""A process that owns one sandbox and one judge, and runs the jobs that arrive on its input.

It is trusted, so it talks to its parent in pickles. Student code runs only in the sandbox.
"""

import contextlib
import os
import pickle
import queue
import shutil
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any, BinaryIO

from autograder.course.choosing import RECEIPTS
from autograder.course.grading.jobs import Executed, GradingSetup, Job, Reply, working_folder
from autograder.errors import GraderFault, UserError
from autograder.sandbox.host.sandbox import Sandbox


class _Worker:
    def __init__(self, setup: GradingSetup, sandbox: Sandbox, scratch: str) -> None:
        # Imported while the sandbox warms up.
        from autograder.course.snapshot import AssignmentSnapshot
        from autograder.notebooks.run import run_notebook

        self.setup, self.sandbox, self.scratch = setup, sandbox, scratch
        self.run_notebook = run_notebook
        self.snapshot = AssignmentSnapshot.load(setup.root, setup.assignment)
        if self.snapshot:
            self.judge = self.snapshot.judge()
            self.judge.prepare(self.snapshot.items())

    def run(self, job: Job) -> Reply:
        reply = Reply({})
        only_ours = self.snapshot and list(job.notebooks) == [self.snapshot.notebook]
        own_files = [name for name in job.files if not name.endswith((".ipynb", *RECEIPTS))]
        with contextlib.ExitStack() as stack:
            folder = None
            if not only_ours or own_files or self.setup.data:
                empty = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=self.scratch)))
                folder = stack.enter_context(working_folder(self.setup, job, reply, empty))
            for name, notebook in job.notebooks.items():
                run = self.run_notebook(
                    notebook,
                    self.sandbox,
                    limits=self.setup.limits,
                    folder=folder,
                    place=job.place,
                    **self._judging(name, job.student),
                )
                stops = [f"{stop.cell} {stop.cause}" for stop in run.stops]
                reply.notebooks[name] = Executed(notebook, run.results, stops, run.refusals)
        return reply

    def _judging(self, notebook: str, student: str) -> dict[str, Any]:
        if self.snapshot is None or notebook != self.snapshot.notebook:
            return {"keep_files": True}
        # Files are not kept here: code that saw a hidden input could write it into the feedback.
        return {
            "judge": self.judge,
            "items": self.snapshot.items(student),
            "labs": self.snapshot.labs,
        }


def _listen(source: BinaryIO, jobs: queue.SimpleQueue[Job | None], scratch: str) -> None:
    """Queue the incoming jobs. If the input ends, the parent is gone: exit, even mid-job."""
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(source))
    for _ in range(10):  # the job may still be adding files
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def _portable(error: Exception) -> Exception:
    if isinstance(error, OSError | UserError | GraderFault):
        return error
    return GraderFault(f"{type(error).__name__}: {error}")


def _serve(
    setup: GradingSetup, jobs: queue.SimpleQueue[Job | None], sink: BinaryIO, scratch: str
) -> None:
    with contextlib.ExitStack() as stack:
        failure = None
        try:
            sandbox = Sandbox(
                preload=setup.preload,
                protected=setup.protected,
                readable=[*setup.readable, *(() if setup.confined else setup.root.iterdir())],
                confined=setup.confined,
                env={**setup.environment, "NBGRADER_EXECUTION": "autograde"},
            )
            worker = _Worker(setup, stack.enter_context(sandbox), scratch)
        except Exception as error:
            failure = UserError(f"The grader could not start: {_portable(error)}")
        answer: Reply | Exception
        while job := jobs.get():
            try:
                answer = failure or worker.run(job)
            except Exception as error:
                answer = _portable(error)
            pickle.dump(answer, sink)
            sink.flush()


def main() -> None:
    source, sink = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # a pack that prints must not garble the replies
    jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        setup = pickle.load(source)
        with tempfile.TemporaryDirectory(prefix="drillbook-") as scratch:
            threading.Thread(target=_listen, args=(source, jobs, scratch), daemon=True).start()
            _serve(setup, jobs, sink, scratch)
    sys.stderr.flush()
    os._exit(0)  # tearing the interpreter down would only keep the parent waiting


if __name__ == "__main__":
    main()
