"""A printed exam: a version for each student, and a separate key."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import msgspec
from markupsafe import Markup

from autograder.course.gradebook.database import gradebook_exists, open_gradebook
from autograder.course.gradebook.students import read_students
from autograder.course.lms.vendors import read_class
from autograder.course.settings import CourseSettings
from autograder.errors import UserError
from autograder.files import digest, write_whole
from autograder.notebooks.html import cell_html, code_html, code_style
from autograder.notebooks.render import figure_attachments
from autograder.pack.draw import draw_token, token
from autograder.pack.library import Library
from autograder.pack.model import Assignment, Item
from autograder.pack.part import Part
from autograder.pack.solutions import Solution
from autograder.stored import read_stored
from autograder.templating import environment, render
from autograder.text.fonts import with_math_font
from autograder.text.markdown import typeset

FORMAT = 1
MAX_VERSIONS = 5_000
PAPERS, KEY = "papers.html", "key.html"

_PICK = {
    "one": "Tick one box.",
    "several": "Tick all that apply.",
    "order": "Number the boxes, from the first step to the last.",
}


class _PaperFile(msgspec.Struct):
    """`paper.json`, by which a later run writes the same versions."""

    seed: str
    format: int = FORMAT


@dataclass(frozen=True)
class Candidate:
    #: The student's id, or the number of an unnamed copy.
    id: str
    name: str = ""
    is_named: bool = True


@dataclass
class _Version:
    candidate: Candidate
    questions: Markup
    #: The key of each part, by its number, such as `2b`.
    answers: dict[str, Markup]

    @property
    def code(self) -> str:
        """Stands on the paper and in the key, and differs if either is from another run."""
        return digest(self.questions)[:4].upper()


def list_candidates(
    settings: CourseSettings, roster: Path | None, copies: int | None
) -> list[Candidate]:
    """The roster's students, or unnamed copies, or the gradebook's students, or else one copy."""
    people = read_class(roster).people if roster else []
    if not (roster or copies) and gradebook_exists(settings.db_url):
        with open_gradebook(settings.db_url) as book:
            people = [person for _, person in sorted(read_students(book).items())]
    unnamed = (Candidate(str(n), is_named=False) for n in range(1, (copies or 1) + 1))
    return [Candidate(person.key, person.name) for person in people] or list(unnamed)


def write_paper(
    library: Library,
    assignment: Assignment,
    candidates: Sequence[Candidate],
    folder: Path,
    seed: str | None = None,
    minutes: int | None = None,
) -> bool:
    """Write the papers and the key into the folder. Returns whether any two versions differ."""
    items = [entry for entry in map(library.entry, assignment.items) if isinstance(entry, Item)]
    if not items:
        raise UserError(f"{assignment.id} has only labs, which cannot be done on paper.")
    if len(candidates) > MAX_VERSIONS:
        raise UserError(f"A paper may have at most {MAX_VERSIONS:,} versions.")
    code = {item.id: _code(item) for item in items if item.parts[0].form == "code"}
    seed = _seed(folder / "paper.json", seed)
    versions = [_version(items, code, each, token(f"{seed}:{each.id}")) for each in candidates]
    shared = {
        number: key
        for number, key in versions[0].answers.items()
        if all(version.answers[number] == key for version in versions)
    }
    context = {
        "title": assignment.title,
        "points": sum(part.points for item in items for part in item.parts),
        "minutes": minutes,
        "versions": versions,
        "code_style": code_style(),
        "css_text": _css_text,
    }
    papers = render("printed/papers.html.j2", **context)
    key = render("printed/key.html.j2", shared=shared, **context)
    write_whole(folder / PAPERS, with_math_font(papers))
    write_whole(folder / KEY, with_math_font(key))
    return len({version.questions for version in versions}) > 1


def _seed(path: Path, given: str | None) -> str:
    """The seed to draw from. It is random unless given, since anyone can run the public pack."""
    if given is None and path.is_file():
        return read_stored(path, _PaperFile, FORMAT, "Delete it to draw new versions.").seed
    seed = secrets.token_hex(16) if given is None else given
    write_whole(path, msgspec.json.encode(_PaperFile(seed)))
    return seed


def _version(
    items: list[Item], code: dict[str, tuple[str, str]], candidate: Candidate, draw: str
) -> _Version:
    macros: Any = environment().get_template("printed/parts.html.j2").module
    questions, keys = [], {}
    for number, item in enumerate((draw_token(item, draw) for item in items), 1):
        parts = []
        for index, part in enumerate(item.parts):
            letter = ascii_lowercase[index] if index < 26 else f".{index + 1}"
            label = f"{number}{letter}" if len(item.parts) > 1 else str(number)
            stub, reference = code.get(item.id, ("", ""))
            context = {"label": label, "item": item, "part": part, "html": typeset}
            parts.append(
                macros.part(
                    **context,
                    how=_how_to_answer(item, part),
                    stub=stub and code_html(stub),
                    lines=_lines_needed(part, reference, stub),
                )
            )
            keys[label] = macros.key(
                **context, reference=reference and code_html(reference), wrong=_wrong(part)
            )
        questions.append(macros.question(number, item, _statement(item), parts))
    return _Version(candidate, Markup("").join(questions), keys)


def _statement(item: Item) -> Markup:
    attachments = figure_attachments(item)
    figures = [f"![The question's figure](attachment:{name})" for name in attachments]
    caption = [item.figure.caption] if item.figure else []
    source = "\n\n".join([item.statement, *figures, *caption])
    return cell_html({"cell_type": "markdown", "source": source, "attachments": attachments})


def _code(item: Item) -> tuple[str, str]:
    """An exercise's signatures and its reference."""
    solution = Solution(item)
    stub = re.sub(r"(?m)^ *(# YOUR CODE HERE|raise NotImplementedError.*)\n?", "", solution.stub)
    return stub.rstrip(), solution.source()


def _lines_needed(part: Part, reference: str, stub: str) -> int:
    """Ruled lines for an answer, or for the working that leads to it."""
    if part.form == "code":
        return min(24, 6 + 2 * max(0, reference.count("\n") - stub.count("\n")))
    if part.form == "written":
        return min(14, 4 + 2 * len(part.rubric_points()))
    return 0 if part.choices() else 4


def _how_to_answer(item: Item, part: Part) -> str:
    if part.choices():
        return _PICK[part.picks]
    text = part.how_to_answer(item) if part.form == "typed" else ""
    return re.sub(r" Over entries.*|, row by row, as in .*?`(?=\. )", "", text).replace(
        "Type ", "Write "
    )


def _wrong(part: Part) -> list[tuple[str, str]]:
    """Known wrong answers with the names of their mistakes, for a marker who gives part credit."""
    known = {} if part.choices() else part.wrong_answers()
    return [(answer, id.replace("-", " ")) for answer, id in known.items() if id]


@cache
def _css_text(text: str) -> Markup:
    """Escape every character, so that a name cannot end the style sheet that holds it."""
    return Markup("".join(f"\\{ord(letter):06x}" for letter in text))
