"""Finds each student's answers in their notebooks, and tells when two are the same."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from autograder.course.desk.pictures import links_to_file, with_pictures
from autograder.course.desk.questions import Question
from autograder.course.settings import CourseSettings
from autograder.errors import UserError
from autograder.notebooks.read import Cell, dump_notebook, parse_notebook, read_notebook

#: This much of an answer decides its place among similar ones.
_ORDERING_TEXT = 2_000


class _Tracking(Struct):
    grade_id: str | None = ""
    solution: bool | None = False
    grade: bool | None = False
    task: bool | None = False


class _Metadata(Struct):
    nbgrader: _Tracking = msgspec.field(default_factory=_Tracking)


class _Cell(Struct):
    """A cell whose outputs stay unparsed, which makes a large class quick to read."""

    metadata: _Metadata
    source: str | list[str] = ""
    id: str | None = ""
    outputs: Raw = Raw(b"[]")
    attachments: Raw = Raw(b"{}")

    @property
    def text(self) -> str:
        return _tidy(self.source if isinstance(self.source, str) else "".join(self.source))


class _Notebook(Struct):
    cells: list[_Cell]


class _Error(Struct):
    ename: str = ""
    evalue: str = ""


_decode = msgspec.json.Decoder(_Notebook).decode


class QuestionWork(NamedTuple):
    """One student's answer to one question."""

    #: Of what the student wrote. A mark holds for as long as this stays the same.
    digest: str
    #: Of their whole notebook, which shows that work is unchanged even if the instructor's
    #: edits make other cells count as the answer. Empty if no notebook could be read.
    notebook_digest: str
    #: Of the answer and of what it printed or drew. Identical answers have the same one.
    identity: str
    text: str
    #: The positions of the cells to show.
    places: list[int]
    #: A test found the answer still unwritten.
    is_blank: bool
    #: The cells hold all of it. A task's answer, or a linked picture, may be in another file.
    is_whole: bool


@dataclass
class _ReadFile:
    #: The file's size and times. They change whenever it is graded again.
    stamp: tuple[int, ...]
    answers: dict[str, QuestionWork] = field(default_factory=dict)


def digest_of(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:24]


def _tidy(text: str) -> str:
    """Drop empty lines and white space at the ends of lines."""
    return "\n".join(filter(None, map(str.rstrip, text.splitlines())))


class ClassWork:
    """The answers in a class's notebooks. A file is read again only when it has changed."""

    def __init__(self, settings: CourseSettings, assignment: str) -> None:
        self._settings, self._assignment = settings, assignment
        self._files: dict[tuple[str, str], _ReadFile] = {}
        self._handed_out = cache(self._read_handed_out)
        self._path = cache(self._graded_path)

    def answers(
        self, student: str, notebook: str, questions: list[Question]
    ) -> dict[str, QuestionWork]:
        """Return the student's answers to questions of one notebook, by the questions' ids."""
        stamp = self._stamp(student, notebook)
        file = self._files.get((student, notebook))
        if file is None or file.stamp != stamp or not stamp:
            file = self._files[student, notebook] = _ReadFile(stamp)
        if unread := [question for question in questions if question.id not in file.answers]:
            finder = _Finder(self._slim_cells(student, notebook), *self._handed_out(notebook))
            for question in unread:
                file.answers[question.id] = finder.work(question, question.version(student))
        return file.answers

    def has_changed(self, student: str, notebook: str) -> bool:
        return self._files[student, notebook].stamp != self._stamp(student, notebook)

    def cells(self, student: str, notebook: str) -> list[Cell]:
        """Read a whole notebook to show it. The list is empty if there is none that can be read."""
        try:
            whole = parse_notebook(self._content(student, notebook), notebook, outputs=True)
        except UserError:
            return []
        folder = Path(self._path(student, notebook)).parent
        return [with_pictures(cell, folder) for cell in whole["cells"]]

    def _graded_path(self, student: str, notebook: str) -> str:
        folder = self._settings.folder("autograded", self._assignment, student)
        return os.path.join(folder, f"{notebook}.ipynb")

    def _stamp(self, student: str, notebook: str) -> tuple[int, ...]:
        try:
            status = os.stat(self._path(student, notebook))
        except FileNotFoundError:
            return ()
        return status.st_size, status.st_mtime_ns, status.st_ino

    def _content(self, student: str, notebook: str) -> bytes:
        """Read the graded notebook or, where the grader wrote none, the submitted one."""
        try:
            with open(self._path(student, notebook), "rb") as file:
                return file.read()
        except FileNotFoundError:
            folder = self._settings.folder("submitted", self._assignment, student)
            path = folder / f"{notebook}.ipynb"
            # A link could lead to any of the instructor's files.
            return b"" if path.is_symlink() else dump_notebook(read_notebook(path, outputs=True))

    def _slim_cells(self, student: str, notebook: str) -> list[_Cell]:
        try:
            return _decode(self._content(student, notebook)).cells
        except (UserError, msgspec.DecodeError):
            return []

    def _read_handed_out(self, notebook: str) -> tuple[set[str], set[str]]:
        """Read the ids and the texts of the cells that every student was given."""
        folders = (self._settings.folder(step, self._assignment) for step in ("release", "source"))
        paths = [path for folder in folders if (path := folder / f"{notebook}.ipynb").is_file()]
        cells = read_notebook(paths[0])["cells"] if paths else []
        return {c["id"] for c in cells if "id" in c}, {_tidy(c["source"]) for c in cells} - {""}


class _Finder:
    """Picks out the answers in one student's notebook."""

    def __init__(self, cells: list[_Cell], given_ids: set[str], given_texts: set[str]) -> None:
        self.cells, self.given_ids, self.given_texts = cells, given_ids, given_texts
        self.tracking = [cell.metadata.nbgrader for cell in cells]
        self.places = {marks.grade_id: n for n, marks in enumerate(self.tracking)}
        editable = [n for n, t in enumerate(self.tracking) if t.solution or not t.grade_id]
        self.digest = digest_of([cells[n].source for n in editable], self._pictures(editable))

    def work(self, question: Question, version: str) -> QuestionWork:
        cells, own = self.cells, self.places.get(question.cell.name)
        if question.kind == "task":
            written, shown = self._task_places(own)
        else:
            starts = [self.places[name] for name in question.answer_cells if name in self.places]
            written = shown = [n for start in starts for n in (start, *self._added_below(start))]
        texts = {n: cells[n].text for n in written}
        digest = digest_of(version, list(texts.values()), self._pictures(written))
        text = "\n".join(texts[n] for n in shown)[:_ORDERING_TEXT]
        if question.kind == "test" and own is not None:
            outputs = msgspec.json.decode(cells[own].outputs, type=list[_Error])
            errors = [(output.ename, output.evalue) for output in outputs if output.ename]
            identity, shown = digest_of(digest, errors), [*shown, own]
        else:
            errors = []
            identity = digest_of(digest, _bytes_digest(cells[n].outputs for n in written))
        is_blank = any(name == "NotImplementedError" for name, _ in errors)
        is_whole = question.kind != "task" and not any(map(links_to_file, texts.values()))
        whole = self.digest + version if cells else ""
        return QuestionWork(
            digest, whole, identity, text, shown, is_blank, is_whole and bool(written)
        )

    def _pictures(self, places: list[int]) -> str:
        return _bytes_digest(self.cells[n].attachments for n in places)

    def _has_own_text(self, place: int) -> bool:
        """Say whether a cell that nbgrader does not track holds other text than was handed out."""
        return not self.tracking[place].grade_id and self.cells[place].text not in self.given_texts

    def _added_below(self, start: int) -> Iterator[int]:
        """Yield the cells that the student put directly below an answer."""
        for place in range(start + 1, len(self.cells)):
            if self.cells[place].id in self.given_ids or not self._has_own_text(place):
                return
            # A repair may have quoted the cell in the answer already.
            if (text := self.cells[place].text) and f"```\n{text}\n```" not in self.cells[
                start
            ].text:
                yield place

    def _task_places(self, task: int | None) -> tuple[list[int], list[int]]:
        """Return all that the student wrote, and the part of it below the task."""
        tracking = list(enumerate(self.tracking))
        own = [n for n, marks in tracking if marks.solution or self._has_own_text(n)]
        written = [n for n in own if self.cells[n].text]
        start = -1 if task is None else task
        ends = [n for n, marks in tracking if n > start and (marks.task or marks.grade)]
        below = [n for n in written if start < n < min(ends, default=len(self.cells))]
        return written, below or written


def _bytes_digest(parts: Iterable[Raw]) -> str:
    filled = [part for part in parts if len(part) > len("[]")]
    return hashlib.sha256(b"".join(filled)).hexdigest() if filled else ""
