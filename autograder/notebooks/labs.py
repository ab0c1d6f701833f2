"""A lab's script as the code of a notebook cell."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import UserError
from autograder.pack.library import Library, id_clash
from autograder.pack.model import Assignment, Item, Lab


@dataclass(frozen=True)
class LabCode:
    #: The script without its imports from `solutions`, for which the learner's functions stand.
    source: str
    exercises: list[Item]
    #: The ids of those that a learner must write first. The reference can stand in for the rest.
    required: set[str]


def lab_code(library: Library, lab: Lab) -> LabCode:
    return script_code(library, library.file_of(lab.id).with_name("lab.py"), lab.topic)


def script_code(library: Library, path: Path, topic: str) -> LabCode:
    """Read the script of a lab or a picture."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        body = ast.parse(text).body
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{path}:{getattr(error, 'lineno', 1)}: {error}") from None
    lines: list[str | None] = list(text.split("\n"))
    exercises: dict[str, Item] = {}
    for node in body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("solutions."):
            item = library.items.get(str(node.module).removeprefix("solutions.").replace("_", "-"))
            written = item.parts[0].answer_names(item) if item and item.kind == "exercise" else []
            if item is None or any(a.asname or a.name not in written for a in node.names):
                raise UserError(
                    f"{path}:{node.lineno}: It may import from `solutions` only the functions "
                    "that an exercise asks for, under their own names."
                )
            exercises[item.id] = item
            for number in range(node.lineno - 1, node.end_lineno or node.lineno):
                lines[number] = None
    source = "\n".join(line for line in lines if line is not None).replace("\n\n\n\n", "\n\n\n")
    own_topic = {item.id for item in exercises.values() if item.topic == topic}
    return LabCode(source.strip(), list(exercises.values()), own_topic or set(exercises))


def order_faults(library: Library, assignment: Assignment) -> Iterator[tuple[int, str]]:
    """Entries of an assignment that are repeated, or stand before an exercise that they need."""
    before: set[str] = set()
    for position, entry in enumerate(map(library.entry, assignment.items)):
        if entry.id in before:
            yield position, f"`{entry.id}` is listed twice for `{assignment.id}`. Remove one."
        if isinstance(entry, Item) and (clash := id_clash(entry.id, before - library.labs.keys())):
            yield position, clash
        for exercise in lab_code(library, entry).exercises if isinstance(entry, Lab) else []:
            if exercise.id not in before:
                yield position, f"The lab `{entry.id}` needs `{exercise.id}`. List that before it."
        before.add(entry.id)
