"""Turns a student's uploads into the files of their folder under `submitted/`."""

import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from autograder.course.choosing import NotebookFile, find_copies, is_notebook
from autograder.course.listing import list_names
from autograder.course.lms.download import (
    MAX_STUDENT_BYTES,
    ZIP_ERRORS,
    Upload,
    escapes,
    open_zip,
    zip_members,
)

MAX_STUDENT_FILES = 1000
#: Where further notebooks go, since graders look only at the top of a submission.
SPARE_FOLDER = "not-graded"
#: nbgrader trusts these files, so a student must not be able to supply them.
RESERVED = {"timestamp.txt", "submission_secret.txt"}


class Refused(Exception):
    """One student's files cannot be taken, which does not stop the import."""


@dataclass
class Selection:
    #: The submission's content, by path.
    files: dict[str, bytes] = field(default_factory=dict)
    #: The uploads that will be graded, by the name of the notebook that each stands for.
    chosen: dict[str, Upload] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def select(uploads: list[Upload], notebooks: Mapping[str, set[str]]) -> Selection:
    """Read the uploads and name them. `notebooks` holds each expected notebook's cell names."""
    contents = _read(uploads, MAX_STUDENT_BYTES)
    if not any(is_notebook(upload.name) for upload in contents):
        contents = _unzipped(contents)
    candidates = {
        NotebookFile(upload.name, data, upload.number): upload
        for upload, data in contents.items()
        if is_notebook(upload.name)
    }
    if not candidates:
        raise Refused(f"no notebook among {_listed(uploads)}" if uploads else "no file")
    copies = find_copies(candidates, notebooks)
    selection = Selection(chosen={n: candidates[found[0]] for n, found in copies.items() if found})
    if not selection.chosen:
        raise Refused(f"{_listed(candidates.values())} is not a notebook of this assignment")

    for name in notebooks:
        upload = selection.chosen.get(name)
        if upload is None:
            selection.notes.append(f"no file for {name}.ipynb")
            continue
        selection.files[f"{name}.ipynb"] = contents.pop(upload)
        # Canvas itself numbers a file whose name it has seen before.
        if not re.fullmatch(rf"{re.escape(name)}(-\d+)?\.ipynb", upload.name):
            selection.notes.append(f"{upload.name} is graded as {name}.ipynb")
    _keep_others(selection, contents)
    return selection


def _read(uploads: list[Upload], room: int) -> dict[Upload, bytes]:
    if len(uploads) > MAX_STUDENT_FILES or sum(upload.member.size for upload in uploads) > room:
        raise Refused(
            f"over the limit of {MAX_STUDENT_BYTES // 10**6} MB or {MAX_STUDENT_FILES:,} files"
        )
    try:
        return {upload: upload.member.read() for upload in uploads}
    except (*ZIP_ERRORS, OSError) as error:
        raise Refused(f"{_listed(uploads)} cannot be read: {error}") from error


def _unzipped(contents: dict[Upload, bytes]) -> dict[Upload, bytes]:
    """Open the student's own zips, one level deep."""
    opened: dict[Upload, bytes] = {}
    for upload, data in contents.items():
        if not upload.name.lower().endswith(".zip"):
            opened[upload] = data
            continue
        try:
            archive = open_zip(io.BytesIO(data))
        except ZIP_ERRORS as error:
            raise Refused(f"{upload.name} cannot be read: {error}") from error
        members = [member for member in zip_members(archive) if not escapes(member.path)]
        inside = [replace(upload, member=member, name=member.path) for member in members]
        opened |= _read(inside, MAX_STUDENT_BYTES - sum(map(len, opened.values())))
    return opened


def _listed(uploads: Iterable[Upload]) -> str:
    return list_names([upload.name for upload in uploads])


def _keep_others(selection: Selection, contents: Mapping[Upload, bytes]) -> None:
    """Keep helper modules and data where the notebook expects them: beside it."""
    graded = ", ".join(upload.name for upload in selection.chosen.values())
    home = PurePosixPath(next(iter(selection.chosen.values())).name).parent
    for upload, data in sorted(contents.items(), key=lambda entry: -entry[0].number):
        path = PurePosixPath(upload.name)
        path = path.relative_to(home) if path.is_relative_to(home) else path
        parts = [_portable(part) for part in path.parts] or ["_"]
        if is_notebook(upload.name) or _clashes(parts, selection.files):
            parts = [SPARE_FOLDER, f"{len(selection.files)}-{parts[-1]}"]
        selection.files["/".join(parts)] = data
        instead = f"; {graded} is" if is_notebook(upload.name) else ""
        selection.notes.append(f"{upload.name} is kept but not graded{instead}")


def _portable(name: str) -> str:
    """Make a file name that any system accepts, keeping its end, where the extension is."""
    clean = re.sub(r'[\x00-\x1f<>:"|?*/]', "_", name).rstrip(". ") or "_"
    return clean.encode()[-200:].decode(errors="ignore")


def _clashes(parts: list[str], files: Mapping[str, bytes]) -> bool:
    path = "/".join(parts).casefold() + "/"
    others = (f"{other.casefold()}/" for other in (*files, *RESERVED, SPARE_FOLDER))
    too_deep = len(path.encode()) > 500
    return too_deep or any(path.startswith(other) or other.startswith(path) for other in others)
