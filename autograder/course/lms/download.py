"""The files of a bulk download."""

import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from autograder.course.gradebook.students import Person
from autograder.errors import UserError

MAX_FILES = 200_000
MAX_STUDENT_BYTES = 100_000_000
MAX_TOTAL_BYTES = 10_000_000_000

#: What zipfile raises for damage, a password or an unknown method of compression.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

_LITTER = re.compile(r"(^|/)(__MACOSX/|\.ipynb_checkpoints/|\._|\.DS_Store$|Thumbs\.db$)")


@dataclass(frozen=True)
class Member:
    """A file in a zip or a folder."""

    path: str
    size: int
    read: Callable[[], bytes]


@dataclass(frozen=True)
class Upload:
    """A file that the LMS attributes to a student."""

    member: Member
    person: Person
    #: The student's own name for it.
    name: str
    #: What the LMS put before that name, by which it also recognizes returned feedback.
    prefix: str
    late: bool = False
    #: Canvas's attachment id, which grows with every upload.
    number: int = 0
    #: Why it may be another student's.
    doubt: str = ""


@contextmanager
def open_download(path: Path) -> Iterator[list[Member]]:
    if path.is_dir():
        yield _within_limits(path, _folder_members(path))
        return
    try:
        archive = open_zip(path)
    except ZIP_ERRORS as error:
        raise UserError(
            f"{path}: not a readable zip file ({error}). "
            "Download it again, or unzip it and import the folder."
        ) from error
    with archive:
        yield _within_limits(path, zip_members(archive))


def open_zip(file: Path | IO[bytes]) -> zipfile.ZipFile:
    # Many zip writers use UTF-8 for names without setting the flag that says so.
    return zipfile.ZipFile(file, metadata_encoding="utf-8")


def zip_members(archive: zipfile.ZipFile) -> Iterator[Member]:
    """List a zip's files. Their sizes hold: zipfile never returns more than an entry declares."""
    for entry in archive.infolist():
        path = _normal(entry.filename)
        if not path.endswith("/") and not _LITTER.search(path):
            yield Member(path, entry.file_size, partial(_unpack, archive, entry))


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # For the other methods, zipfile expands a block in full, whatever size the entry declares.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("it is compressed by another method than Deflate")
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _folder_members(folder: Path) -> Iterator[Member]:
    for file in folder.rglob("*"):
        path = _normal(file.relative_to(folder).as_posix())
        # A link could make any file of the instructor's part of a student's submission.
        if file.is_file() and not file.is_symlink() and not _LITTER.search(path):
            yield Member(path, file.stat().st_size, file.read_bytes)


def _normal(path: str) -> str:
    return unicodedata.normalize("NFC", path.encode(errors="replace").decode()).replace("\\", "/")


def _within_limits(path: Path, members: Iterator[Member]) -> list[Member]:
    found: list[Member] = []
    total = 0
    for member in members:
        found.append(member)
        # A file too large for one student is never read, so it should not stop the others.
        total += member.size if member.size <= MAX_STUDENT_BYTES else 0
        if len(found) > MAX_FILES or total > MAX_TOTAL_BYTES:
            raise UserError(
                f"{path}: over the limit of {MAX_FILES:,} files or "
                f"{MAX_TOTAL_BYTES // 10**9} GB unpacked. Import it in parts."
            )
    return sorted(found, key=lambda member: member.path)


def escapes(path: str) -> bool:
    """Say whether unpacking this name could write outside the folder it is unpacked in."""
    return bool(re.match(r"/|[A-Za-z]:/", path)) or ".." in path.split("/")
