"""Copies the part of each pack that an assignment needs."""

import shutil
from pathlib import Path

from autograder.pack.data import data_files
from autograder.pack.library import Library
from autograder.pack.model import HEADER, Assignment, Item, Lab


def copy_packs(library: Library, assignment: Assignment, folder: Path) -> list[str]:
    """Copy what the assignment needs into the folder, and return the names of the copies."""
    needed: dict[Path, set[Path]] = {root: set() for root in library.roots}
    for entry in map(library.entry, assignment.items):
        needed[library.root_of(entry.topic, "topic")].add(library.file_of(entry.topic, "topic"))
        needed[library.root_of(entry.id)].update(_files(library, entry))
    names: list[str] = []
    for root, files in needed.items():
        if files:
            names.append(f"pack-{len(names) + 1}")
            # One solution may import another, so all of them come along.
            for path in {*files, root / HEADER, *files_inside(root / "solutions")}:
                target = folder / names[-1] / path.relative_to(root)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, target)
    return names


def _files(library: Library, entry: Item | Lab) -> list[Path]:
    own = library.file_of(entry.id)
    files = [own]
    if isinstance(entry, Lab) or entry.kind == "exercise":
        files += [path for path in files_inside(own.parent) if path.suffix not in (".yaml", ".yml")]
    if isinstance(entry, Item):
        files += data_files([entry]).values()
    if isinstance(entry, Item) and entry.figure:
        files.append(own.with_name(entry.figure.file))
    return files


def files_inside(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
