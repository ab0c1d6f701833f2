"""A coding task's file, which the learner edits and the judge then checks."""

import textwrap
from itertools import count
from pathlib import Path

from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.pack.solutions import Solution
from autograder.study.store import home
from autograder.text.latex import plain_text


def starting_code(item: Item) -> str:
    return f"import numpy as np\n\n\n{Solution(item).stub}\n"


def write_task(item: Item, part: Part) -> Path:
    """Write the task to a new file, so that no earlier try is overwritten."""
    brief = plain_text(f"{item.title}\n\n{item.statement.strip()}\n\n{part.prompt.strip()}")
    lines = f"{brief}\n\nExamples:\n\n{part.visible_examples()}".splitlines()
    comments = [f"# {row}".rstrip() for line in lines for row in textwrap.wrap(line, 98) or [""]]
    source = "\n".join([*comments, "", starting_code(item)])
    folder = home() / "code"
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{item.id}-{number}.py"
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(source)
        except FileExistsError:
            continue
        break
    return path
