"""Which of a student's files is a copy of which notebook. Import and grading both ask this."""

import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

#: Contents by relative path.
Files = dict[str, bytes]

#: The exchange writes these files. They are no part of the work, which must not replace them.
RECEIPTS = ("timestamp.txt", "submission_secret.txt")
MAX_NAME = 500

# Browsers and mail programs add an ending of their own.
_NOTEBOOK = re.compile(r"\.ipynb(\.json|\.txt)?$", re.IGNORECASE)
# Found without parsing, so that a damaged notebook still shows what it was.
_GRADE_ID = re.compile(rb'"grade_id"\s*:\s*"([^"]*)"')


class NotebookFile(NamedTuple):
    path: str
    content: bytes
    #: Higher for a later upload, where the LMS says.
    upload_number: int = 0


def is_notebook(path: str) -> bool:
    return _NOTEBOOK.search(path) is not None


def find_copies(
    files: Collection[NotebookFile], notebooks: Mapping[str, set[str]]
) -> dict[str, list[NotebookFile]]:
    """List the copies of each notebook, likeliest first. `notebooks` holds their cells' names.

    Copies are ranked by their cells, then by their name, then by the latest upload.
    """
    ranked: dict[str, list] = {name: [] for name in notebooks}
    unmarked = []
    for file in files:
        cells = {found.decode(errors="replace") for found in _GRADE_ID.findall(file.content)}
        evidence = {name: _evidence(file, cells, name, notebooks[name]) for name in notebooks}
        best = max(evidence.values())
        likeliest = [name for name in notebooks if evidence[name] == best]
        if any(best) and len(likeliest) == 1:
            has_cells, named, share = best
            exact = PurePosixPath(file.path).name == f"{likeliest[0]}.ipynb"
            rank = (has_cells, named, file.upload_number, exact, share, file.path)
            ranked[likeliest[0]].append((rank, file))
        elif not cells and len(notebooks) == 1:
            unmarked.append(file)
    unmarked.sort(key=lambda file: (file.upload_number, file.path), reverse=True)
    return {
        name: [file for _, file in sorted(found, reverse=True)] or unmarked
        for name, found in ranked.items()
    }


def _evidence(
    file: NotebookFile, cells: set[str], name: str, expected: set[str]
) -> tuple[bool, int, float]:
    """Return whether it has half of the cells, the length of a name that matches, and the share."""
    share = len(cells & expected) / max(len(expected), 1)
    if cells and expected and not share:  # another assignment's, whatever it is called
        return False, 0, 0.0
    spelled = r"[\W_]*".join(re.findall(r"\d+|[^\W\d_]+", name))
    named = re.search(rf"(?<![^\W_]){spelled}(?!\d)", PurePosixPath(file.path).name, re.IGNORECASE)
    # Half is enough: a deleted cell must not outweigh a later upload.
    return share >= 0.5, len(name) if named else 0, share
