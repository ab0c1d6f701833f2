"""A folder of practice notebooks. One that exists is the learner's, and is never changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from string import ascii_lowercase

from autograder.errors import UserError
from autograder.files import write_whole
from autograder.notebooks.cells import stamp_of
from autograder.notebooks.practice_cells import START_PAGE, practice_notebook, start_page
from autograder.notebooks.read import dump_notebook, nbgrader_marks, read_notebook
from autograder.notebooks.sittings import Entry, practice_order, split
from autograder.pack.data import copy_data
from autograder.pack.draw import token
from autograder.pack.library import Library
from autograder.pack.model import Topic


@dataclass
class Sitting:
    """One notebook of the folder, written or still to write."""

    path: Path
    topic: Topic
    entries: list[Entry]
    draw: str | None = None


def write_practice(library: Library, folder: Path, seed: str | None = None) -> dict[Path, bool]:
    """Write whatever the folder's notebooks lack. Return each path, and whether it is new."""
    draw = None if seed is None else token(seed)
    sittings = sittings_in(library, folder)
    written = {}
    for sitting, following in zip(sittings, [*sittings[1:], None], strict=False):
        written[sitting.path] = not _exists(sitting.path)
        if written[sitting.path]:
            number = [each for each in sittings if each.topic == sitting.topic].index(sitting) + 1
            link = (following.path.name, following.topic.title) if following else None
            notebook = practice_notebook(library, sitting.entries, draw, number, link)
            write_whole(sitting.path, dump_notebook(notebook))
    copy_data(library.items.values(), folder)
    start = folder / START_PAGE
    if is_new := not _exists(start):
        first = sittings[0].path.name if sittings else ""
        write_whole(start, dump_notebook(start_page(library, first)))
    return {start: is_new, **written}


def sittings_in(library: Library, folder: Path) -> list[Sitting]:
    """The folder's notebooks in teaching order, with those that its missing items would fill."""
    found: list[Sitting] = []
    for number, topic in enumerate(library.topics.values(), 1):
        entries = practice_order(library, topic.id)
        # Under any number, since adding a pack may renumber its topics.
        patterns = (f"[0-9][0-9]-{topic.id}.ipynb", f"[0-9][0-9][a-z]-{topic.id}.ipynb")
        paths = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
        prefix = paths[0].name[:2] if paths else f"{number:02}"
        planned = dict(zip(_paths(folder, prefix, topic), split(entries), strict=False))
        kept = [_opened(path, topic, entries, planned.get(path, [])) for path in paths]
        held = {entry.id for sitting in kept for entry in sitting.entries}
        free = (path for path in _paths(folder, prefix, topic) if not _exists(path))
        missing = split([entry for entry in entries if entry.id not in held])
        new = [Sitting(next(free), topic, run) for run in missing]
        found += sorted(kept + new, key=lambda sitting: sitting.path.name)
    return found


def _paths(folder: Path, prefix: str, topic: Topic) -> Iterator[Path]:
    """`06-ridge.ipynb`, then `06b-ridge.ipynb` and so on."""
    beyond = (f"z{number}" for number in count(2))
    for letter in chain([""], ascii_lowercase[1:], beyond):
        yield folder / f"{prefix}{letter}-{topic.id}.ipynb"


def _opened(path: Path, topic: Topic, entries: list[Entry], planned: list[Entry]) -> Sitting:
    """A notebook that exists. One that cannot be read is taken to hold what was planned for it."""
    try:
        notebook = read_notebook(path)
        stamp = stamp_of(notebook)
    except UserError:
        stamp = None
    if stamp is None:
        return Sitting(path, topic, planned)
    cell_ids = {nbgrader_marks(cell).get("grade_id") for cell in notebook["cells"]}
    held = [entry for entry in entries if entry.id in stamp.items or f"lab-{entry.id}" in cell_ids]
    return Sitting(path, topic, held, stamp.draw)


def _exists(path: Path) -> bool:
    return path.exists() or path.is_symlink()
