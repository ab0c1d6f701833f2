"""Serves the app on this machine, with the learner's code in a process of its own."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from autograder.app import outside
from autograder.app.runner import CodeJob, CodeRunner
from autograder.app.study_app import PageCall, StudyApp, warm_up
from autograder.files import BUILTIN_ROOT
from autograder.pack.library import Library
from autograder.sandbox.limits import CHECK_SECONDS
from autograder.web.handlers import Handler
from autograder.web.server import WebApp

USUAL_PORT = 8766
#: The editor and the verdict's box bring their own styles.
POLICY = {"style-src": "'self' 'unsafe-inline'"}
_MEMORY_BYTES = 4 * 2**30


def _serve_jobs(roots: Sequence[Path], connection: Connection) -> None:
    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    threading.Thread(target=end_with_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    runner = CodeRunner(Library(roots))
    while True:
        try:
            job = connection.recv()
        except EOFError:
            return
        connection.send(runner.do(job))


class RunnerProcess:
    """Does one job at a time. The process is started when needed, and killed to stop a job."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots, self._lock = roots, threading.Lock()
        self._process: Any = None

    def do(self, job: CodeJob) -> dict[str, Any]:
        with self._lock:
            if not (self._process and self._process.is_alive()):
                context = multiprocessing.get_context("spawn")
                self._connection, theirs = context.Pipe()
                arguments = self._roots, theirs
                self._process = context.Process(target=_serve_jobs, args=arguments, daemon=True)
                self._process.start()
                theirs.close()
            try:
                self._connection.send(job)
                if self._connection.poll(None if job.kind == "prepare" else CHECK_SECONDS):
                    return self._connection.recv()
                cause = "timeout"
            except (EOFError, OSError):
                cause = "ended"
            self.stop()
            self._process.join()
            return {"stopped": cause}

    def stop(self) -> None:
        if self._process:
            self._process.kill()


class _Backend:
    def __init__(self, library: Library) -> None:
        self.app = StudyApp(library)
        self.runner = RunnerProcess(library.roots)
        #: The app's calls take turns on one thread, so files are served meanwhile.
        self.thread = ThreadPoolExecutor(1)
        self.thread.submit(warm_up)


class _Base(Handler):
    def initialize(self, backend: _Backend) -> None:
        self.backend = backend


class _Home(_Base):
    def get(self) -> None:
        self.send_page("app/index.html.j2", static="static", site=None, seconds=CHECK_SECONDS)


class _Call(_Base):
    async def post(self) -> None:
        future = self.backend.thread.submit(self.backend.app.answer, self.read_json(PageCall))
        self.send_json(await asyncio.wrap_future(future))


class _Run(_Base):
    async def post(self) -> None:
        self.send_json(await asyncio.to_thread(self.backend.runner.do, self.read_json(CodeJob)))


class _Stop(_Base):
    def post(self) -> None:
        self.backend.runner.stop()
        self.send_json(None)


class _Editor(_Base):
    async def post(self) -> None:
        """Fetch the editor, the first time that one is needed."""
        await asyncio.to_thread(outside.editor)
        self.send_json(None)


def web_app(library: Library) -> WebApp:
    return WebApp(
        routes={"": _Home, "call": _Call, "run": _Run, "stop": _Stop, "editor": _Editor},
        usual_port=USUAL_PORT,
        arguments={"backend": _Backend(library)},
        folders={"app": BUILTIN_ROOT / "templates/app/static", "editor": outside.editor_folder()},
        policy=POLICY,
    )
