"""The same jobs on a Dask cluster that shares no disk with the caller.

Each Dask worker keeps a local pool for the run, so it confines exactly as the caller would.
"""

import contextlib
import dataclasses
import logging
import tempfile
import threading
import uuid
import warnings
from concurrent.futures import Future
from importlib.metadata import version
from pathlib import Path
from typing import Any

from autograder.course.choosing import Files
from autograder.course.grading.jobs import GradingSetup, Job, Reply, write_files
from autograder.course.grading.pool import LocalPool
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import GraderFault, UserError

CONNECT_SECONDS = 10
#: After this long without a job a worker clears up, in case the caller was killed.
IDLE_SECONDS = 15


@dataclasses.dataclass(frozen=True)
class _RunFiles:
    run: str
    version: str
    setup: GradingSetup
    data: Files
    #: The snapshot of drillbook's items, by path from the course's root.
    snapshot: Files


class Cluster:
    def __init__(self, address: str, setup: GradingSetup) -> None:
        try:
            import distributed
        except ImportError as error:
            raise UserError("--scheduler needs Dask: pip install 'drillbook[dask]'") from error
        run_files = _collect_files(setup)
        self._address, self._run = address, run_files.run
        self._fetching, self._closed = threading.Lock(), False
        logging.getLogger("distributed.client").disabled = True  # failures are reported here
        try:
            self._client = distributed.Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise UserError(f"{address}: no Dask scheduler answers there ({error}).") from error
        try:
            self._client.wait_for_workers(1, timeout=3 * CONNECT_SECONDS)
        except TimeoutError as error:
            self._client.close()
            raise UserError(f"{address}: the scheduler has no workers.") from error
        self.capacity = 2 * sum(self._client.nthreads().values()) + 2
        # A task, unlike scattered data, is made again when the worker that held it dies.
        with warnings.catch_warnings(action="ignore"):  # that large data files make a large task
            self._run_files = self._client.submit(_identity, run_files, pure=False)

    def submit(self, job: Job) -> Future[Reply]:
        from distributed import KilledWorker

        future: Future[Reply] = Future()

        def pass_on_result(task: Any) -> None:
            try:
                with self._fetching:
                    if not self._closed:
                        future.set_result(task.result())
            except KilledWorker:
                future.set_exception(GraderFault("every Dask worker that took this job died"))
            except (GraderFault, UserError) as error:
                future.set_exception(error)
            except BaseException as error:  # a lost scheduler cancels its tasks
                future.set_exception(UserError(f"{self._address}: the cluster failed: {error}"))

        self._client.submit(_run, self._run_files, job, pure=False).add_done_callback(
            pass_on_result
        )
        return future

    def close(self) -> None:
        self._closed = True
        if self._client.status == "running":
            with contextlib.suppress(OSError):
                self._client.cancel([self._run_files])  # and with it every job that is waiting
                self._client.run(_end_run, self._run, on_error="ignore")
        with self._fetching:  # a fetch from a closed client would never return
            self._client.close()


def _collect_files(setup: GradingSetup) -> _RunFiles:
    snapshot = AssignmentSnapshot.load(setup.root, setup.assignment)
    paths = [path for path in snapshot.folder.rglob("*") if path.is_file()] if snapshot else []
    return _RunFiles(
        uuid.uuid4().hex,
        version("drillbook"),
        setup,
        {name: path.read_bytes() for name, path in setup.data.items()},
        {path.relative_to(setup.root).as_posix(): path.read_bytes() for path in paths},
    )


def _identity(run_files: _RunFiles) -> _RunFiles:
    return run_files


class _RemoteWorker:
    """A run's files and pool on one Dask worker."""

    def __init__(self, run_files: _RunFiles) -> None:
        from distributed import get_worker

        worker = get_worker()
        if (installed := version("drillbook")) != run_files.version:
            raise UserError(f"{worker.address} has drillbook {installed}, not {run_files.version}.")
        self.folder = tempfile.TemporaryDirectory(prefix="drillbook-", dir=worker.local_directory)
        root = Path(self.folder.name)
        data = {f"data/{name}": content for name, content in run_files.data.items()}
        write_files(root, data | run_files.snapshot, {})
        setup = dataclasses.replace(
            run_files.setup,
            root=root,
            data={name: root / "data" / name for name in run_files.data},
            protected=[*run_files.setup.protected, root],
        )
        self.pool = LocalPool(setup, worker.state.nthreads)
        self.users = 0
        self.timer = threading.Timer(IDLE_SECONDS, _end_run)


_remote_workers: dict[str, _RemoteWorker] = {}
_lock = threading.Lock()


def _run(run_files: _RunFiles, job: Job) -> Reply:
    with _lock:
        if run_files.run not in _remote_workers:
            _remote_workers[run_files.run] = _RemoteWorker(run_files)
        remote = _remote_workers[run_files.run]
        remote.users += 1
        remote.timer.cancel()
    try:
        return remote.pool.submit(job).result()
    finally:
        with _lock:
            remote.users -= 1
            if not remote.users:
                remote.timer = threading.Timer(IDLE_SECONDS, _end_run, [run_files.run])
                remote.timer.daemon = True
                remote.timer.start()


def _end_run(run: str) -> None:
    with _lock:
        remote = _remote_workers.pop(run, None)
    if remote:
        remote.pool.close()
        remote.folder.cleanup()
