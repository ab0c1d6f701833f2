"""Creates an nbgrader course, or adds assignments to one, keeping all that is already there."""

import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec

from autograder.course.pack_copy import copy_packs, files_inside
from autograder.course.settings import CourseSettings, load_own_settings
from autograder.course.snapshot import (
    PRIVATE,
    AssignmentSnapshot,
    SnapshotManifest,
    snapshot_folder,
    write_manifest,
)
from autograder.errors import UserError
from autograder.files import without_accents, write_whole
from autograder.judge.items import Judge
from autograder.notebooks.labs import order_faults
from autograder.notebooks.read import Notebook, dump_notebook, nbgrader_marks, read_notebook
from autograder.pack.data import copy_data
from autograder.pack.draw import token
from autograder.pack.library import Library, load_library
from autograder.pack.model import Assignment
from autograder.stored import read_stored
from autograder.templating import render

FORMAT = 1
HintPlace = Literal["feedback", "release"]
Change = Literal["created", "kept", "updated"]

# nbgrader uses the name in file names, globs and URLs, and splits exchange folders at `+`.
_NAME = re.compile(r"[A-Za-z0-9](?:[\w.-]{0,98}\w)?", re.ASCII)


class _CourseFile(msgspec.Struct):
    """`.drillbook/course.json`."""

    format: int = FORMAT
    #: Relative to the course where they lie inside it, so that the course can move.
    packs: list[str] = []


def course_packs(root: Path) -> list[Path]:
    """The packs that the course has been given, and that are still there."""
    path = root / PRIVATE / "course.json"
    if not path.is_file():
        return []
    names = read_stored(path, _CourseFile, FORMAT, "Delete it, and pass --pack.").packs
    return [root / name for name in names if (root / name).is_dir()]


def init_course(
    course: Path,
    name: str | None = None,
    item_ids: Sequence[str] = (),
    seed: str | None = None,
    packs: Iterable[Path] = (),
    update: bool = False,
    hints: HintPlace | None = None,
) -> dict[str, Change]:
    """Add the named assignment to a course or, without a name, every ready one of the packs."""
    settings, overridden = load_own_settings(course)
    root = settings.root
    # An assignment that is named may ask for built-in items, whatever the packs bring.
    library = load_library([*course_packs(root), *packs], with_builtin=name is not None)
    assignments = choose_assignments(library, root, name, item_ids)

    course.mkdir(parents=True, exist_ok=True)
    (root / PRIVATE).mkdir(mode=0o770 if settings.groupshared else 0o700, exist_ok=True)
    changes: dict[str, Change] = {}
    for assignment in assignments:
        if name is None and not update and settings.folder("source", assignment.id).exists():
            changes[assignment.id] = "kept"
        else:
            changes[assignment.id] = _add(settings, library, assignment, seed, update, hints)
    _save_pack_list(root, library.own_roots)
    write_configuration(course, overridden, named=bool(settings.course_id))
    return changes


def choose_assignments(
    library: Library, root: Path, name: str | None, ids: Sequence[str]
) -> list[Assignment]:
    if name is None:
        if ids:
            raise UserError("--items needs --assignment NAME as well.")
        return [_checked(library, ready) for ready in library.assignments.values()]
    if not _NAME.fullmatch(name):
        raise UserError(f"`{name}` cannot name an assignment. Use letters, digits, -, _ and dots.")
    if ids:
        entries = [library.entry(entry_id).id for entry_id in ids]
        return [_checked(library, Assignment(id=name, title=name, items=entries))]
    if name in library.assignments:
        return [_checked(library, library.assignments[name])]
    if snapshot := AssignmentSnapshot.load(root, name):
        return [_checked(library, snapshot.manifest.assignment)]
    ready = ", ".join(library.assignments)
    raise UserError(f"`{name}` is not a ready assignment ({ready}). List its items with --items.")


def _checked(library: Library, assignment: Assignment) -> Assignment:
    for _, message in order_faults(library, assignment):
        raise UserError(message)
    return assignment


def _add(
    settings: CourseSettings,
    library: Library,
    assignment: Assignment,
    seed: str | None,
    update: bool,
    hints: HintPlace | None,
) -> Change:
    source = settings.folder("source", assignment.id) / f"{assignment.id}.ipynb"
    old = AssignmentSnapshot.load(settings.root, assignment.id)
    if old is None and source.exists():
        raise UserError(f"{source} is a notebook of your own. Choose another assignment name.")

    with tempfile.TemporaryDirectory(dir=settings.root / PRIVATE) as scratch:
        new = _take_snapshot(library, assignment, seed, hints, old, Path(scratch) / "new")
        notebook = new.source_notebook()
        differs = old is not None and _contents(old.folder) != _contents(new.folder)
        if old and not update:
            if differs:
                raise UserError(
                    f"`{assignment.id}` exists, with other items, seed, hints or pack. "
                    "It was not changed. Choose another name, or pass --update."
                )
            if source.exists():
                return "kept"
        elif old:
            if _handed_out(settings, assignment.id):
                _require_same_questions(old, new)
            if source.exists():
                notebook = _merged(read_notebook(source), old.source_notebook(), notebook)
        if differs:
            from autograder.course.gradebook.saving import mark_outdated  # slow to import

            mark_outdated(settings.db_url, assignment.id)
        if old:
            _move_to_replaced(settings.root, old.folder, source)
        target = snapshot_folder(settings.root, assignment.id)
        target.parent.mkdir(exist_ok=True)
        os.replace(new.folder, target)
        copy_data(AssignmentSnapshot(target).items(), source.parent, replace=True)
        write_whole(source, dump_notebook(notebook))
    return "updated" if old else "created"


def _take_snapshot(
    library: Library,
    assignment: Assignment,
    seed: str | None,
    hints: HintPlace | None,
    old: AssignmentSnapshot | None,
    folder: Path,
) -> AssignmentSnapshot:
    old_draw = old.manifest.draw if old else None
    releases_hints = hints == "release" if hints else bool(old and old.releases_hints)
    manifest = SnapshotManifest(
        assignment=assignment,
        packs=copy_packs(library, assignment, folder),
        # Never the seed itself: a short one could be found from the token in the notebook.
        secret=old.manifest.secret if old else secrets.token_hex(16),
        draw=old_draw if seed is None else token(seed),
        personal=old.manifest.personal if old else [],
        hints="release" if releases_hints else msgspec.UNSET,
    )
    write_manifest(folder, manifest)
    judge = Judge(library, manifest.secret)
    for item in library.items.values():
        if item.id in assignment.items and item.kind == "exercise":
            judge.code_judge(item).require_sound()
    return AssignmentSnapshot(folder)


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in files_inside(folder)}


def _handed_out(settings: CourseSettings, name: str) -> bool:
    return settings.folder("release", name).exists() or bool(settings.students("submitted", name))


def _require_same_questions(old: AssignmentSnapshot, new: AssignmentSnapshot) -> None:
    """Refuse an update that changes what students read. Keys, checks and advice may change."""

    def seen(snapshot: AssignmentSnapshot, student: str | None) -> list[object]:
        return [
            nbgrader_marks(cell) if nbgrader_marks(cell).get("solution") else cell
            for cell in snapshot.source_notebook(student)["cells"]
        ]

    if any(seen(old, student) != seen(new, student) for student in [None, *old.manifest.personal]):
        name = old.notebook
        raise UserError(
            f"`{name}` is released, and this update changes what students read. Set it under a "
            f"new name or, if nobody has it yet, delete its folder under release/ first."
        )


def _merged(edited: Notebook, old: Notebook, new: Notebook) -> Notebook:
    """The new notebook, with the instructor's own cells and edits to cells that did not change."""
    before = {cell["id"]: cell for cell in old["cells"]}
    own_after: dict[str, list[dict[str, object]]] = {}
    current = {}
    last = ""
    kept_ids = {cell["id"] for cell in new["cells"]}
    for cell in edited["cells"]:
        if cell.get("id") not in before:
            own_after.setdefault(last, []).append(cell)
        elif cell["id"] in kept_ids:
            last, current[cell["id"]] = cell["id"], cell
    cells = own_after.get("", [])
    for cell in new["cells"]:
        unchanged = before.get(cell["id"]) == cell
        cells.append(current.get(cell["id"], cell) if unchanged else cell)
        cells += own_after.get(cell["id"], [])
    metadata = edited["metadata"] | {"drillbook": new["metadata"]["drillbook"]}
    return new | {"cells": cells, "metadata": metadata}


def _move_to_replaced(root: Path, snapshot: Path, source: Path) -> None:
    kept = root / PRIVATE / "replaced" / f"{snapshot.name}-{datetime.now(UTC):%Y%m%dT%H%M%S%f}"
    kept.parent.mkdir(exist_ok=True)
    os.replace(snapshot, kept)
    if source.exists():
        shutil.copyfile(source, kept / source.name)


def _save_pack_list(root: Path, packs: list[Path]) -> None:
    root = root.resolve()
    names = [str(pack.relative_to(root) if pack.is_relative_to(root) else pack) for pack in packs]
    write_whole(root / PRIVATE / "course.json", msgspec.json.encode(_CourseFile(packs=names)))


def write_configuration(course: Path, overridden: Sequence[str], named: bool = False) -> None:
    """Add drillbook to `nbgrader_config.py`, and set the `overridden` options to this folder."""
    path = course / "nbgrader_config.py"
    existing = path.read_bytes() if path.exists() else b""
    name = without_accents(course.resolve().name)
    course_id = re.sub(r"[^\w.-]+", "-", name, flags=re.ASCII).strip("-") or "course"
    needs_id = "course_id" in overridden or not (existing or named)
    added = render(
        "nbgrader_config.py.j2",
        is_new=not existing,
        course_id=course_id if needs_id else None,
        places=[option for option in overridden if option != "course_id"],
        plugin=b"autograder.course.plugin" not in existing,
    ).strip()
    if added:
        with path.open("ab") as file:
            file.write((f"\n{added}\n" if existing else f"{added}\n").encode())
