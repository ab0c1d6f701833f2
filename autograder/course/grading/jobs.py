"""What passes between the process that keeps the gradebook and those that run notebooks."""

import filecmp
import shutil
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from autograder.course.choosing import MAX_NAME, RECEIPTS, Files
from autograder.notebooks.read import Notebook
from autograder.sandbox.causes import Refusal
from autograder.sandbox.limits import Limits
from autograder.verdict import ItemResult

KEPT_FILES_BYTES = 100_000_000


@dataclass(frozen=True)
class GradingSetup:
    """What is the same for every student."""

    root: Path
    assignment: str
    #: The instructor's files that lie beside the notebooks, by relative path.
    data: dict[str, Path]
    preload: list[str]
    protected: list[Path]
    readable: list[Path]
    environment: dict[str, str]
    confined: bool
    limits: Limits


@dataclass
class Job:
    student: str
    #: Repaired, by name, in the order in which they run.
    notebooks: dict[str, Notebook]
    #: The student's own files.
    files: Files
    #: The working folder that nbgrader's kernel would have.
    place: Path | None = None


@dataclass
class Executed:
    """One notebook after its run."""

    notebook: Notebook
    results: list[ItemResult] = field(default_factory=list)
    #: A sentence for each cell that a limit ended.
    stops: list[str] = field(default_factory=list)
    #: What the sandbox refused, by the index of the cell.
    refusals: dict[int, list[Refusal]] = field(default_factory=dict)
    #: By graded cell: why it is left for a person if it lost points.
    doubts: dict[str, str] = field(default_factory=dict)


@dataclass
class Reply:
    notebooks: dict[str, Executed]
    #: The files that the notebooks made or changed.
    written: Files = field(default_factory=dict)


class Runner(Protocol):
    """Runs jobs somewhere. A future's `GraderFault` concerns that job alone."""

    #: How many jobs it takes to keep it busy.
    capacity: int

    def submit(self, job: Job) -> Future[Reply]: ...

    def close(self) -> None: ...


def write_files(folder: Path, files: Files, copies: dict[str, Path]) -> None:
    """Write `files` and copy `copies`. In a clash `files` wins, and a file wins over a folder."""
    names = copies.keys() | files.keys()
    for name in names:
        path = folder / name
        if "/" in name:
            if any(parent.as_posix() in names for parent in Path(name).parents):
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
        if name in files:
            path.write_bytes(files[name])
            # Archives and downloads lose a file's mode, so programs are known by their contents.
            if files[name].startswith((b"#!", b"\x7fELF")) or path.suffix == ".sh":
                path.chmod(path.stat().st_mode | 0o111)
        else:
            shutil.copy(copies[name], path)
            path.chmod(path.stat().st_mode | 0o600)


@contextmanager
def working_folder(setup: GradingSetup, job: Job, reply: Reply, folder: Path) -> Iterator[Path]:
    """Fill the empty folder that a job's notebooks see. What they leave is added to the reply."""
    write_files(folder, job.files, setup.data)
    yield folder
    room = KEPT_FILES_BYTES
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if name in RECEIPTS or path.suffix in (".ipynb", ".pyc") or len(name) > MAX_NAME:
            continue
        if path.is_symlink() or not path.is_file() or path.stat().st_size > room:
            continue
        if name in setup.data and filecmp.cmp(path, setup.data[name], shallow=False):
            continue
        if (content := path.read_bytes()) != job.files.get(name):
            reply.written[name] = content
            room -= len(content)
