"""A student's folder under `submitted/`, which is only ever read."""

import fnmatch
import hashlib
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

from autograder.course.choosing import (
    MAX_NAME,
    RECEIPTS,
    Files,
    NotebookFile,
    find_copies,
    is_notebook,
)
from autograder.course.gradebook.flags import Flag
from autograder.course.listing import list_names
from autograder.course.settings import AUTOGRADE, CourseSettings
from autograder.errors import UserError
from autograder.notebooks.read import MAX_BYTES

MAX_FILES = 10_000


@dataclass
class SubmittedFiles:
    student: str
    files: Files = field(default_factory=dict)
    #: Why a file was not read, by its name.
    left_out: dict[str, str] = field(default_factory=dict)

    @cached_property
    def digest(self) -> str:
        """Changes with any file."""
        return self._digest(without=())

    @cached_property
    def work_digest(self) -> str:
        """Changes with the student's own files, and not with the time of handing in."""
        has_receipts = any(name in self.files for name in RECEIPTS)
        return self._digest(without=RECEIPTS) if has_receipts else self.digest

    def _digest(self, without: Collection[str]) -> str:
        digest = hashlib.sha256(ascii(sorted(self.left_out.items())).encode())
        for name, content in sorted(self.files.items()):
            if name not in without:
                digest.update(f"{name!a} {len(content)}\n".encode())
                digest.update(content)
        return digest.hexdigest()

    @property
    def notebook_files(self) -> list[str]:
        return [name for name in self.files if is_notebook(name)]

    def choose(
        self, name: str, notebooks: Mapping[str, set[str]]
    ) -> tuple[str | None, Flag | None]:
        """Return the file to grade as this notebook. One with the right name always wins."""
        file, expected = f"{name}.ipynb", {f"{each}.ipynb" for each in notebooks}
        if file in self.left_out:
            return None, Flag("unreadable", f"{file} was not read: {self.left_out[file]}.")
        if file in self.files and expected.issuperset(self.notebook_files):
            return file, None
        found = find_copies(
            [NotebookFile(n, self.files[n]) for n in self.notebook_files], notebooks
        )
        copies = sorted(copy.path for copy in found[name] if copy.path not in expected)
        if file in self.files:
            others = list_names([c for c in copies if self.files[c] != self.files[file]])
            return file, Flag("flagged", f"{file} was graded, not {others}.") if others else None
        if len({self.files[copy] for copy in copies}) > 1:
            cause = f"{file} is missing, and it could be any of {list_names(copies)}. Rename one."
            return None, Flag("unreadable", cause)
        if copies:
            return copies[0], Flag("repaired", f"{copies[0]} was graded as {file}.")
        present = self.files.keys() | self.left_out.keys()
        rest = list_names(sorted(present - expected - set(RECEIPTS)))
        seen = f" The folder holds {rest}." if rest else ""
        if present & expected or any(found.values()):
            return None, Flag("flagged", f"{file} was not handed in, and gets 0.{seen}")
        return None, Flag("unreadable", f"{file} was not found.{seen}")


def walk(folder: Path, ignore: Collection[str], prefix: str = "") -> Iterator[tuple[str, Path]]:
    """Yield everything but folders, by relative path, shallow first. Links are not followed."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda e: (e.is_dir(follow_symlinks=False), e.name))
    for entry in entries:
        if any(fnmatch.fnmatchcase(entry.name, pattern) for pattern in ignore):
            continue
        if entry.is_dir(follow_symlinks=False) and len(prefix) < MAX_NAME:
            yield from walk(Path(entry.path), ignore, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, Path(entry.path)


def instructor_files(settings: CourseSettings, assignment: str) -> dict[str, Path]:
    """List the files beside the source notebooks that replace a student's, by relative path."""
    folder = settings.folder("source", assignment)
    own = settings.option(AUTOGRADE, "exclude_overwriting", {}).get(assignment, [])
    files = walk(folder, [*settings.ignore, "*.ipynb"]) if folder.is_dir() else ()
    return {name: path for name, path in files if name not in own and path.is_file()}


def read_submission(
    settings: CourseSettings, assignment: str, student: str, data: Mapping[str, Path]
) -> SubmittedFiles:
    """Read a student's files, except those that the instructor's own `data` will replace."""
    found = SubmittedFiles(student)
    folders = {parent.as_posix() for name in data for parent in Path(name).parents}
    room = settings.max_dir_size * 1000
    ignore = [*settings.ignore, "__MACOSX", "._*"]
    try:
        for name, path in walk(settings.folder("submitted", assignment, student), ignore):
            if name in data or name in folders:
                continue
            if len(found.files) + len(found.left_out) >= MAX_FILES:
                found.left_out[name] = f"it and the rest come after {MAX_FILES} other files"
                break
            # Data files must not crowd out the notebook itself.
            essential = name in RECEIPTS or (is_notebook(name) and room > -MAX_BYTES)
            limit = MAX_BYTES if essential else min(room, settings.max_file_size * 1000)
            # A link could lead to the solutions, which the grader may read and the student not.
            if path.is_symlink() or not path.is_file():
                found.left_out[name] = "it is not a regular file"
            elif path.stat().st_size > limit:
                found.left_out[name] = f"it is larger than the {max(limit, 0) / 1e6:g} MB allowed"
            else:
                found.files[name] = path.read_bytes()
                room -= len(found.files[name])
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}.") from error
    return found


def parse_timestamp(content: bytes | None) -> datetime | None:
    """Read `timestamp.txt` as the gradebook holds it: in UTC, without a zone."""
    text = (content or b"").decode(errors="replace").strip().lstrip("\ufeff")
    if not text:
        return None
    try:
        if usual := re.fullmatch(r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?:\.\d{6})?)(?: UTC)?", text):
            return datetime.fromisoformat(usual[1])
        from nbgrader.utils import parse_utc  # slow to import

        return parse_utc(text[:100])
    except (ValueError, OverflowError) as error:
        raise UserError(f"timestamp.txt: {text[:40]!r} is not a time.") from error
