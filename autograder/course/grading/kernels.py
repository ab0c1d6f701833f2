"""Notebooks that the sandbox cannot run, which go to nbgrader's own executor, unconfined."""

import json
import math
import sys
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path
from traitlets.config import Config

from autograder.course.grading.jobs import Executed, GradingSetup, Job, Reply, working_folder
from autograder.errors import GraderFault, UserError


def is_python(kernelspec: dict[str, Any]) -> bool:
    """Whether a kernel is Python's. Old notebooks give only its name, or nothing."""
    language = kernelspec.get("language") or kernelspec.get("name") or "python"
    return "python" in str(language).lower()


def other_interpreter(kernel: str) -> str | None:
    """The program behind an installed kernel, if that is outside this Python environment."""
    for folder in jupyter_path("kernels"):
        if kernel and (path := Path(folder, kernel, "kernel.json")).is_file():
            program = Path(json.loads(path.read_bytes())["argv"][0])
            elsewhere = program.parent.resolve() != Path(sys.executable).parent.resolve()
            return str(program) if program.is_absolute() and elsewhere else None
    return None


class InProcess:
    """A runner that does each job as it is submitted."""

    capacity = 1

    def __init__(self, run: Callable[[Job], Reply]) -> None:
        self._run = run

    def submit(self, job: Job) -> Future[Reply]:
        future: Future[Reply] = Future()
        try:
            future.set_result(self._run(job))
        except GraderFault as fault:
            future.set_exception(fault)
        return future

    def close(self) -> None:
        pass


def leave_unexecuted(job: Job) -> Reply:
    return Reply({name: Executed(notebook) for name, notebook in job.notebooks.items()})


def run_in_kernel(setup: GradingSetup, config: Config, executor: type | None, job: Job) -> Reply:
    import nbformat
    from jupyter_client.kernelspec import NoSuchKernel
    from nbgrader.preprocessors import Execute
    from nbgrader.utils import setenv

    reply = Reply({})
    seconds = setup.limits.seconds and math.ceil(setup.limits.seconds)
    with working_folder(setup, job, reply, None) as folder, setenv(NBGRADER_EXECUTION="autograde"):
        for name, notebook in job.notebooks.items():
            node = nbformat.from_dict(notebook)
            about = {"student": job.student, "assignment": setup.assignment, "notebook": name}
            step = (executor or Execute)(config=config, timeout=seconds)
            try:
                step.preprocess(node, {"metadata": {"path": str(folder)}, "nbgrader": about})
            except NoSuchKernel as error:
                raise UserError(f"{name}.ipynb: its kernel is not installed: {error}.") from error
            except Exception as error:
                raise GraderFault(f"{name}.ipynb: {type(error).__name__}: {error}") from error
            reply.notebooks[name] = Executed(node)
    return reply
