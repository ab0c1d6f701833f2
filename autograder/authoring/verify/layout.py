"""Ids that cannot clash, files that exist, and no file that nothing uses."""

from collections.abc import Iterator
from pathlib import Path

from autograder.pack.code import checks_file, solution_file
from autograder.pack.data import data_files
from autograder.pack.fields import Fault
from autograder.pack.folder import record_files
from autograder.pack.library import Library, id_clash
from autograder.pack.model import Item

_NEED_HINTS = ("drill", "card", "problem", "exercise")


def faults(library: Library, item: Item) -> Iterator[Fault]:
    if message := id_clash(item.id, library.items_of(library.root_of(item.id))):
        yield "id", message
    if item.figure and not Path(item.origin).with_name(item.figure.file).is_file():
        yield "figure.file", f"There is no {item.figure.file} beside this file. Add the picture."
    for index, part in enumerate(item.parts):
        open_ended = part.form != "written" and not part.choices()
        if item.kind in _NEED_HINTS and open_ended and not part.hints:
            yield f"parts[{index}]", "This part has no `hints`. Add one."


def orphans(library: Library, root: Path) -> list[str]:
    used = {root / name for name in record_files(root)}
    for item in library.items.values():
        if library.root_of(item.id) == root:
            used |= {solution_file(item), checks_file(item), *data_files([item]).values()}
            used |= {Path(item.origin).with_name(item.figure.file)} if item.figure else set()
    used |= {library.file_of(lab).with_name("lab.py") for lab in library.labs}
    used |= {library.file_of(each, "picture").with_name("picture.py") for each in library.pictures}
    return [
        f"{path}: No item uses this file. Delete it, or start its name with _ if it is a helper."
        for top in ("bank", "exercises", "solutions")
        for path in sorted((root / top).rglob("*"))
        if path.is_file()
        and path not in used
        and not any(part.startswith(("_", ".")) for part in path.relative_to(root).parts)
    ]
