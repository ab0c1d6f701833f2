"""An assignment as it was set: a copy of its items, so that later edits to a pack change no grade.

It lives in `COURSE/.drillbook/assignments/NAME/`, outside `source/`, whose files reach students.
"""

import copy
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from autograder.errors import UserError
from autograder.files import write_whole
from autograder.judge.items import Judge
from autograder.notebooks.cells import stamp_of
from autograder.notebooks.points import restate_points
from autograder.notebooks.read import Notebook, nbgrader_marks
from autograder.pack.draw import draw_token, token
from autograder.pack.library import Library
from autograder.pack.model import Assignment, Item, Lab
from autograder.stored import read_stored

FORMAT = 1
PRIVATE = ".drillbook"
MANIFEST = "assignment.json"


class SnapshotManifest(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    assignment: Assignment
    #: Folders beside this file, each a copy of the part of a pack that the assignment needs.
    packs: list[str]
    #: The seed of the hidden inputs and of personal numbers.
    secret: str
    #: The token of the numbers that the class shares.
    draw: str | None
    #: The students who were given numbers of their own.
    personal: list[str] = []
    #: Where students find the items' hints. Unset means in the feedback.
    hints: Literal["release"] | msgspec.UnsetType = msgspec.UNSET


def snapshot_folder(root: Path, assignment: str) -> Path:
    return root / PRIVATE / "assignments" / assignment


def write_manifest(folder: Path, manifest: SnapshotManifest) -> None:
    write_whole(folder / MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


class AssignmentSnapshot:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        remedy = "Restore it from a backup."
        self.manifest = read_stored(folder / MANIFEST, SnapshotManifest, FORMAT, remedy)

    def __reduce__(self) -> tuple[type["AssignmentSnapshot"], tuple[Path]]:
        return AssignmentSnapshot, (self.folder,)

    @staticmethod
    def load(root: Path, assignment: str) -> "AssignmentSnapshot | None":
        """Open the assignment's snapshot. Returns None if it has none of drillbook's items."""
        folder = snapshot_folder(root, assignment)
        return AssignmentSnapshot(folder) if (folder / MANIFEST).is_file() else None

    @property
    def notebook(self) -> str:
        return self.manifest.assignment.id

    @property
    def personal(self) -> bool:
        return bool(self.manifest.personal)

    @property
    def releases_hints(self) -> bool:
        return self.manifest.hints == "release"

    @cached_property
    def library(self) -> Library:
        return Library([self.folder / pack for pack in self.manifest.packs])

    @cached_property
    def _entries(self) -> list[Item | Lab]:
        return [self.library.entry(entry) for entry in self.manifest.assignment.items]

    @property
    def labs(self) -> list[Lab]:
        return [entry for entry in self._entries if isinstance(entry, Lab)]

    @cached_property
    def _shared_items(self) -> list[Item]:
        return self._drawn(self.manifest.draw)

    @cached_property
    def _owners(self) -> dict[str, str]:
        """Students by their tokens."""
        return {self._own_token(student): student for student in self.manifest.personal}

    def _own_token(self, student_id: str) -> str:
        return token(f"{self.manifest.secret}:{student_id}")

    def _drawn(self, draw: str | None) -> list[Item]:
        return [draw_token(entry, draw) for entry in self._entries if isinstance(entry, Item)]

    def token(self, student_id: str | None) -> str | None:
        own = self._own_token(student_id or "")
        return own if own in self._owners else self.manifest.draw

    def items(self, student_id: str | None = None) -> list[Item]:
        draw = self.token(student_id)
        return self._shared_items if draw == self.manifest.draw else self._drawn(draw)

    def judge(self) -> Judge:
        return Judge(self.library, self.manifest.secret)

    def make_personal(self, student_ids: list[str]) -> None:
        students = sorted({*self.manifest.personal, *student_ids})
        self.manifest = replace(self.manifest, personal=students)
        vars(self).pop("_owners", None)
        write_manifest(self.folder, self.manifest)

    def source_notebook(self, student_id: str | None = None) -> Notebook:
        from autograder.notebooks.render import assignment_notebook

        assignment, draw = self.manifest.assignment, self.token(student_id)
        return assignment_notebook(self.library, assignment, draw, self.releases_hints)

    @cached_property
    def _shared_text(self) -> dict[str, dict[str, Any]]:
        return _statements(self.source_notebook())

    def personalize(self, released: Notebook, student_id: str) -> Notebook:
        """A copy of the released notebook that shows the student's own numbers."""
        own = self.source_notebook(student_id)
        shared = self._shared_text
        changed = {
            id_: shown for id_, shown in _statements(own).items() if shown != shared.get(id_)
        }
        notebook = copy.deepcopy(released)
        for cell in notebook["cells"]:
            if cell.get("id") in changed:
                cell.update(changed.pop(cell["id"]))
        if changed:
            raise UserError(
                f"The notebook of `{self.notebook}` has lost a cell that shows an item's numbers "
                "or options, so it cannot be made personal. Put the cell back in `source/`."
            )
        notebook["metadata"]["drillbook"] = own["metadata"]["drillbook"]
        restate_points(notebook)
        return notebook

    def foreign_version(self, notebook: Notebook, student_id: str) -> str | None:
        """Say whose numbers a submission carries, if they are not the student's."""
        try:
            stamp = stamp_of(notebook)
        except UserError:
            return None
        if stamp is None or stamp.draw == self.token(student_id):
            return None
        if owner := self._owners.get(stamp.draw or ""):
            return f"the notebook is the version written for {owner}"
        return "the notebook shows other numbers than those set for this student"


def _statements(notebook: Notebook) -> dict[str, dict[str, Any]]:
    """The text and the pictures of each cell that nbgrader does not manage."""
    return {
        cell["id"]: {field: cell[field] for field in ("source", "attachments") if field in cell}
        for cell in notebook["cells"]
        if not nbgrader_marks(cell)
    }
