"""How a run is to be made: the caller's choices, then the course's, then the defaults."""

import contextlib
import math
import os
from dataclasses import dataclass
from pathlib import Path

import traitlets
from traitlets.config import Configurable

from autograder.course.settings import AUTOGRADE, CourseSettings
from autograder.errors import UserError
from autograder.sandbox.limits import Limits

#: The sections of a configuration that reach nbgrader's `Execute`.
EXECUTE = "Execute ExecutePreprocessor NotebookClient"

HOW_TO_UNCONFINE = (
    "To run it with your own rights, pass --unconfined, or set "
    "`c.Drillbook.unconfined = True` in nbgrader_config.py."
)
_MOST_JOBS_BY_DEFAULT = 16


@dataclass(frozen=True)
class Options:
    jobs: int | None = None
    #: An id or a pattern.
    student: str | None = None
    notebook: str | None = None
    timeout: float | None = None
    force: bool = False
    unconfined: bool = False
    #: Folders outside the course that student code may read.
    readable: tuple[Path, ...] = ()
    scheduler: str | None = None
    create_students: bool | None = None


class Drillbook(Configurable):
    """`c.Drillbook` in nbgrader_config.py, for the front ends that have no flags of ours."""

    jobs = traitlets.Int(None, allow_none=True, min=1).tag(config=True)
    unconfined = traitlets.Bool(False).tag(config=True)
    readable = traitlets.List(traitlets.CUnicode()).tag(config=True)
    environment = traitlets.List(traitlets.Unicode()).tag(config=True)
    check_source = traitlets.Bool(True).tag(config=True)
    memory_mb = traitlets.Int(Limits.memory_mb, min=1).tag(config=True)
    file_mb = traitlets.Int(Limits.file_mb, min=1).tag(config=True)
    disk_mb = traitlets.Int(Limits.disk_mb, min=1).tag(config=True)
    processes = traitlets.Int(Limits.processes, min=1).tag(config=True)


class Choices:
    """Every option of one run, settled."""

    def __init__(self, settings: CourseSettings, options: Options) -> None:
        try:
            course = Drillbook(config=settings.config)
        except traitlets.TraitError as error:
            raise UserError(f"{settings.root / 'nbgrader_config.py'}: {error}") from error
        self.jobs = options.jobs or course.jobs or min(_usable_cores(), _MOST_JOBS_BY_DEFAULT)
        self.student = options.student or settings.student_id
        self.notebook = options.notebook or settings.notebook_id
        self.force = options.force or settings.option(AUTOGRADE, "force", False)
        self.confined = not (options.unconfined or course.unconfined)
        self.readable = [*options.readable, *(settings.root / path for path in course.readable)]
        self.environment = {
            name: os.environ[name] for name in course.environment & os.environ.keys()
        }
        self.scheduler = options.scheduler
        self.check_source = course.check_source
        self.execute = settings.option(EXECUTE, "enabled", True)
        self.create_students = options.create_students
        if self.create_students is None:
            self.create_students = settings.option(AUTOGRADE, "create_student", True)
        seconds = options.timeout or settings.option(EXECUTE, "timeout", Limits.seconds)
        if not isinstance(seconds, int | float | None):
            raise UserError(f"Execute.timeout must be a number of seconds, not {seconds!r}.")
        # Sleep counts against a course's own limit in nbgrader, so it gets little grace here.
        is_courses = not options.timeout and settings.sets(EXECUTE, "timeout")
        self.limits = Limits(
            extra_sleep=1.0 if is_courses else Limits.extra_sleep,
            seconds=float(seconds) if seconds and 0 < seconds < math.inf else None,
            memory_mb=course.memory_mb,
            file_mb=course.file_mb,
            disk_mb=course.disk_mb,
            processes=course.processes,
        )


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # A container sees all of its host's cores, whatever its share of them.
    with contextlib.suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        return min(cores or 1, math.ceil(quota / period))
    return cores or 1
