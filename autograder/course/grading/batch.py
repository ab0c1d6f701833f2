"""Sets up a run. Workers are started first, and warm up while the rest is imported."""

import contextlib
import fnmatch
import functools
import logging
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from jupyter_core.paths import jupyter_config_path

from autograder.course.grading import kernels
from autograder.course.grading.extensions import Extensions
from autograder.course.grading.jobs import GradingSetup, Runner
from autograder.course.grading.options import EXECUTE, HOW_TO_UNCONFINE, Choices, Options
from autograder.course.grading.pool import LocalPool
from autograder.course.settings import STEPS, CourseSettings, load_settings
from autograder.course.submitted import instructor_files
from autograder.errors import UserError
from autograder.notebooks.names import imported_modules
from autograder.notebooks.read import Notebook, read_notebook

if TYPE_CHECKING:
    from autograder.course.grading.summary import Summary

log = logging.getLogger(__name__)


def grade_assignment(
    course: Path | CourseSettings,
    assignment: str,
    options: Options | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> "Summary":
    """Do what `nbgrader autograde` does. `progress` is told how many are done, and of how many."""
    settings = course if isinstance(course, CourseSettings) else load_settings(course)
    choices = Choices(settings, options or Options())
    students = _selected(settings, assignment, choices.student)
    extensions = Extensions(settings, assignment)
    choices.execute &= extensions.executes
    sources = _source_notebooks(settings, assignment)
    setup = _setup(settings, assignment, choices, sources.values())
    with contextlib.ExitStack() as stack:
        stack.enter_context(_only_grader(settings, assignment))
        done = [] if choices.force else settings.students("autograded", assignment)
        runner = _runner(setup, choices, extensions, sources, len(set(students) - set(done)))
        stack.callback(runner.close)

        from autograder.course.gradebook.assignments import read_assignment
        from autograder.course.gradebook.database import open_gradebook
        from autograder.course.grading.run import GradingRun

        book = stack.enter_context(open_gradebook(settings.db_url))
        stored = read_assignment(book, assignment)
        for name, notebook in stored.notebooks.items():
            if (
                name not in sources
                and choices.execute
                and not kernels.is_python(notebook.kernelspec)
            ):
                raise UserError(f"{name}.ipynb is not in Python, and its source file is missing.")
        run = GradingRun(setup, choices, extensions, book, stored, runner, sources)
        return run.grade(students, progress or (lambda done, total: None))


def _selected(settings: CourseSettings, assignment: str, pattern: str) -> list[str]:
    everyone = settings.students("submitted", assignment)
    if not everyone:
        folder = settings.folder("submitted", assignment, "*")
        known = settings.root / settings.source_directory
        names = ", ".join(sorted(path.name for path in known.glob("[!.]*") if path.is_dir()))
        advice = f"The course has: {names}." if names else "Is this the course's folder (--course)?"
        if (known / assignment).is_dir():
            advice = "Take work in with `drillbook course import` or `drillbook nbgrader collect`."
        raise UserError(f"{folder}: nothing has been handed in for {assignment!r}. {advice}")
    students = [pattern] if pattern in everyone else fnmatch.filter(everyone, pattern)
    if not students:
        raise UserError(f"{settings.folder('submitted', assignment, pattern)}: no such submission.")
    if garbled := [student for student in students if not student.isprintable()]:
        raise UserError(f"{garbled[0]!a} cannot be a student's id. Rename that folder.")
    excluded = settings.student_id_exclude.split(",")
    return [student for student in students if student not in excluded]


def _source_notebooks(settings: CourseSettings, assignment: str) -> dict[str, Notebook]:
    """Read the source notebooks, or the released ones where a course keeps no sources."""
    folders = (settings.folder("release", assignment), settings.folder("source", assignment))
    paths = {path.stem: path for folder in folders for path in sorted(folder.glob("[!.]*.ipynb"))}
    return {name: read_notebook(path) for name, path in paths.items()}


def _setup(
    settings: CourseSettings, assignment: str, choices: Choices, sources: Iterable[Notebook]
) -> GradingSetup:
    data = instructor_files(settings, assignment)
    helpers = [
        {"cell_type": "code", "metadata": {}, "source": path.read_text("utf-8", "replace")}
        for path in data.values()
        if path.suffix == ".py"
    ]
    return GradingSetup(
        root=settings.root,
        assignment=assignment,
        data=data,
        preload=imported_modules([*sources, {"cells": helpers, "metadata": {}}]),
        protected=_private_paths(settings),
        readable=[path.absolute() for path in choices.readable],
        environment=choices.environment,
        confined=choices.confined,
        limits=choices.limits,
    )


def _private_paths(settings: CourseSettings) -> list[Path]:
    """List what student code must not read. Any of it may lie outside the course, as in /usr."""
    names = [getattr(settings, f"{step}_directory") for step in STEPS]
    names += [".", settings.db_url.removeprefix("sqlite:///"), *jupyter_config_path()]
    names.append(settings.option("Exchange", "root", "/usr/local/share/nbgrader/exchange"))
    return [settings.root / name for name in names]


def _runner(
    setup: GradingSetup,
    choices: Choices,
    extensions: Extensions,
    sources: dict[str, Notebook],
    ungraded: int,
) -> Runner:
    if not choices.execute:
        return kernels.InProcess(kernels.leave_unexecuted)
    if need := _needs_kernel(extensions, sources, choices.confined):
        if choices.confined:
            raise UserError(f"{need}, which cannot be confined. {HOW_TO_UNCONFINE}")
        if choices.scheduler:
            raise UserError(f"{need}, which runs only on this machine. Leave out --scheduler.")
        settings, executor = extensions.settings, extensions.executor
        return kernels.InProcess(
            functools.partial(kernels.run_in_kernel, settings, setup, executor)
        )
    if choices.scheduler:
        from autograder.course.grading.cluster import Cluster

        return Cluster(choices.scheduler, setup)
    return LocalPool(setup, choices.jobs, early=ungraded)


def _needs_kernel(extensions: Extensions, sources: dict[str, Notebook], confined: bool) -> str:
    """Say why nbgrader's executor has to run this assignment, if it does."""
    if extensions.executor:
        return f"The course runs notebooks with its own {extensions.executor.__name__}"
    for name, notebook in sources.items():
        kernelspec = notebook["metadata"].get("kernelspec") or {}
        kernel = extensions.settings.option(EXECUTE, "kernel_name", "") or kernelspec.get("name")
        need = f"{name}.ipynb uses the kernel {kernel!r}"
        if not kernels.is_python(kernelspec):
            return need
        if program := kernels.other_interpreter(kernel or ""):
            if not confined:
                return need
            log.warning("%s (%s), but is graded with drillbook's own Python.", need, program)
    return ""


@contextlib.contextmanager
def _only_grader(settings: CourseSettings, assignment: str) -> Iterator[None]:
    """Lock the assignment. A second grader waits, and then finds its work done."""
    import filelock

    path = settings.root / f".grading-{assignment}.lock"
    lock = filelock.FileLock(path, mode=0o666)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        log.warning("Another grader is at work on %s. Waiting for it to finish.", assignment)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
