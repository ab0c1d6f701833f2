"""Keeps the points that an assignment's text states in step with its graded cells."""

import re

from autograder.notebooks.read import Notebook, nbgrader_marks

# The wording of `assignment_opening` and `prompt` in templates/notebook/cells.j2.
_TOTAL = re.compile(r"(?<=This assignment has )[\d.]+(?= points\.)")
_PART = re.compile(r"\([\d.]+ points?\)(?=\*\s*\Z)")


def restate_points(notebook: Notebook) -> None:
    """Rewrite the total and each prompt's points, after the instructor has edited the source."""
    if "drillbook" not in notebook["metadata"]:
        return
    total = sum(nbgrader_marks(cell).get("points", 0) for cell in notebook["cells"])
    prompt = None
    for cell in notebook["cells"]:
        marks = nbgrader_marks(cell)
        if not marks and cell["cell_type"] == "markdown":
            cell["source"] = _TOTAL.sub(f"{total:g}", cell["source"])
            prompt = cell if _PART.search(cell["source"]) else prompt
        elif "points" in marks and prompt:
            noun = "point" if marks["points"] == 1 else "points"
            prompt["source"] = _PART.sub(f"({marks['points']:g} {noun})", prompt["source"])
            prompt = None
