"""A simulated class, for the demo, the tests and the benchmarks."""

import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random

from autograder.course.settings import load_settings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.files import write_whole
from autograder.notebooks.cells import slots
from autograder.notebooks.read import dump_notebook, nbgrader_marks, read_notebook
from autograder.notebooks.render import text_of
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.pack.solutions import Solution


def simulate_class(
    course_root: Path, assignment: str, count: int, seed: int = 0, wrong: float = 0.3
) -> list[str]:
    """Hand in the released notebook for `count` simulated students, and return their ids.

    A share `wrong` of their answers are known mistakes. No two notebooks are the same.
    """
    settings = load_settings(course_root)
    snapshot = AssignmentSnapshot.load(settings.root, assignment)
    if snapshot is None:
        raise UserError(f"{course_root} has no assignment `{assignment}` made by `course init`.")
    name = f"{snapshot.notebook}.ipynb"
    released = read_notebook(settings.folder("release", assignment) / name)
    answers = _Answers(snapshot)
    students = [f"simulated-{number:03}" for number in range(1, count + 1)]
    for student in students:
        random = Random(f"{seed}:{student}")
        # Some students are stronger than others, as item statistics presume.
        slip = wrong + min(wrong, 1 - wrong) * random.uniform(-1, 1)
        notebook = snapshot.personalize(released, student) if snapshot.personal else released
        places = slots(snapshot.items(student))
        cells = []
        for cell in notebook["cells"]:
            slot = places.get(nbgrader_marks(cell).get("grade_id", ""))
            if slot and slot.item and slot.part and slot.kind in ("answer", "prose"):
                source = answers.write(slot.item, slot.part, random, random.random() < slip)
                mark = f"\n\nattempt = {random.randrange(10**9)}" * (slot.kind == "answer")
                cell = cell | {"source": source + mark}
            cells.append(cell)
        folder = settings.folder("submitted", assignment, student)
        write_whole(folder / name, dump_notebook(notebook | {"cells": cells}))
        write_whole(folder / "timestamp.txt", f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} UTC")
    return students


class _Answers:
    def __init__(self, snapshot: AssignmentSnapshot) -> None:
        library = snapshot.library
        self.solution = cache(lambda item_id: Solution(library.items[item_id]))
        self.code = cache(lambda item_id, mistake: self.solution(item_id).source(mistake))

    def write(self, item: Item, part: Part, random: Random, slips: bool) -> str:
        if part.form == "written":
            return _written_answer(part.key_text(item), random, slips)
        if part.form == "code":
            mistakes = list(self.solution(item.id).mistakes) * slips
            return str(self.code(item.id, _common_first(mistakes, random)))
        text = _common_first(list(part.wrong_answers()), random) if slips else part.key_text(item)
        return text_of("typed_answer", part.answer_names(item)[0], text or "")


def _written_answer(model: str, random: Random, slips: bool) -> str:
    """Keep some of the model answer's sentences, or give up."""
    if slips and random.random() < 0.5:
        return "I am not sure."
    sentences = re.split(r"(?<=\.)\s+", model)
    kept = random.sample(range(len(sentences)), min(len(sentences), 1 if slips else 4))
    return " ".join(sentences[index] for index in sorted(kept))


def _common_first(mistakes: list[str], random: Random) -> str | None:
    """In a real class a few mistakes account for most, so the odds fall with the rank."""
    odds = [1 / rank for rank in range(1, len(mistakes) + 1)]
    return random.choices(mistakes, odds)[0] if mistakes else None
