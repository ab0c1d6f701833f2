"""A coding task's file, which the learner edits and the judge then checks."""

import textwrap
from itertools import count
from pathlib import Path

from autograder.pack.data import copy_data
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.pack.solutions import Solution
from autograder.study.store import home
from autograder.text.latex import plain_text


def starting_code(item: Item) -> str:
    setup = f"import numpy as np\n{item.parts[0].setup_code()}"
    return f"{setup.strip()}\n\n\n{Solution(item).stub}\n"


def write_task(item: Item, part: Part) -> Path:
    """Write the task to a new file, so that no earlier try is overwritten."""
    asked = f"{part.prompt.strip()}\n\n{part.how_to_answer(item)}".strip()
    brief = plain_text(f"{item.title}\n\n{item.statement.strip()}\n\n{asked}")
    lines = f"{brief}\n\nExamples:\n\n{part.visible_examples()}".splitlines()
    comments = [f"# {row}".rstrip() for line in lines for row in textwrap.wrap(line, 98) or [""]]
    source = "\n".join([*comments, "", starting_code(item)])
    folder = home() / "code"
    folder.mkdir(parents=True, exist_ok=True)
    copy_data([item], folder)
    for number in count(1):
        path = folder / f"{item.id}-{number}.py"
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(source)
        except FileExistsError:
            continue
        break
    return path
