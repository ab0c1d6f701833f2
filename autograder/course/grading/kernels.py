"""Runs notebooks in nbgrader's own executor, unconfined: a control, or another language's."""

import json
import math
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from autograder.course.grading.jobs import Executed, GradingSetup, Job, Reply, working_folder
from autograder.course.settings import CourseSettings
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


def spare_folder(settings: CourseSettings, setup: GradingSetup) -> Path:
    """A working folder that is no student's, from which `../../../data` leads where theirs do."""
    return settings.folder("autograded", setup.assignment, f".running-{setup.assignment}")


@contextmanager
def _made_for_now(folder: Path) -> Iterator[Path]:
    own = next(path for path in [folder, *folder.parents] if ".running-" in path.name)
    shutil.rmtree(own, ignore_errors=True)  # a killed run may have left it
    folder.mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(own, ignore_errors=True)


def run_source(settings: CourseSettings, setup: GradingSetup, job: Job) -> Reply:
    """Run the instructor's own notebooks in a kernel: theirs if it is installed, or else ours."""
    from jupyter_client.kernelspec import find_kernel_specs

    for notebook in job.notebooks.values():
        if notebook["metadata"].get("kernelspec", {}).get("name") not in find_kernel_specs():
            notebook["metadata"]["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
    return run_in_kernel(settings, setup, None, job, quiet=True)


def run_in_kernel(
    settings: CourseSettings,
    setup: GradingSetup,
    executor: type | None,
    job: Job,
    quiet: bool = False,
) -> Reply:
    """Run a job as `nbgrader autograde` would. If `quiet`, the kernel's own log is left out."""
    import nbformat
    from jupyter_client.kernelspec import NoSuchKernel
    from nbgrader.preprocessors import Execute
    from nbgrader.utils import setenv

    reply = Reply({})
    seconds = setup.limits.seconds and math.ceil(setup.limits.seconds)
    with ExitStack() as stack:
        folder = stack.enter_context(_made_for_now(spare_folder(settings, setup)))
        stack.enter_context(working_folder(setup, job, reply, folder))
        stack.enter_context(setenv(NBGRADER_EXECUTION="autograde"))
        for name, notebook in job.notebooks.items():
            node = nbformat.from_dict(notebook)
            about = {"student": job.student, "assignment": setup.assignment, "notebook": name}
            step = (executor or Execute)(config=settings.config, timeout=seconds)
            if quiet:
                step.start_new_kernel = partial(step.start_new_kernel, stderr=subprocess.DEVNULL)
            try:
                step.preprocess(node, {"metadata": {"path": str(folder)}, "nbgrader": about})
            except NoSuchKernel as error:
                raise UserError(f"{name}.ipynb: its kernel is not installed: {error}.") from error
            except Exception as error:
                raise GraderFault(f"{name}.ipynb: {type(error).__name__}: {error}") from error
            reply.notebooks[name] = Executed(node)
    return reply
