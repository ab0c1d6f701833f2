"""nbgrader's rules for turning a notebook's outputs into scores."""

import re
from typing import Any

from autograder.course.gradebook.flags import Flag
from autograder.course.gradebook.saving import NotebookResult
from autograder.course.settings import CourseSettings
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks
from autograder.notebooks.repair import Template

Output = dict[str, Any]


class OutputRules:
    """The course's `IgnorePattern` and `LimitOutput`, which apply before a cell is scored."""

    def __init__(self, settings: CourseSettings) -> None:
        ignoring = settings.option("IgnorePattern", "enabled", False)
        self.ignored = settings.option("IgnorePattern", "pattern", "") if ignoring else ""
        limiting = settings.option("LimitOutput", "enabled", True)
        self.lines = settings.option("LimitOutput", "max_lines", 1000) if limiting else -1
        self.frames = settings.option("LimitOutput", "max_traceback", 100) if limiting else -1

    def apply(self, notebook: Notebook) -> None:
        for cell in notebook["cells"]:
            if cell.get("outputs"):
                cell["outputs"] = self._kept(cell["outputs"])

    def _kept(self, outputs: list[Output]) -> list[Output]:
        kept = []
        room = self.lines
        for output in outputs:
            if output.get("output_type") == "stream":
                text = "".join(output.get("text", ""))
                if self.ignored and _is_stderr(output) and re.search(self.ignored, text):
                    continue
                if self.lines >= 0:
                    if not room:
                        continue
                    lines = text.split("\n", room)
                    if len(lines) > room:
                        lines[-2:] = ["... Output truncated ..."]
                    room -= len(lines)
                    output["text"] = "\n".join(lines)
            elif 0 <= self.frames < len(frames := output.get("traceback", [])):
                half = self.frames // 2
                frames[half : len(frames) - half] = ["... Traceback truncated ..."]
            kept.append(output)
        return kept


def _is_stderr(output: Output) -> bool:
    return output.get("output_type") == "stream" and output.get("name") == "stderr"


def test_score(cell: Cell) -> float:
    """Score a test: 0 for an error or stderr, else the number it ends with, else its points."""
    points = nbgrader_marks(cell)["points"]
    for output in cell["outputs"]:
        if output.get("output_type") == "error" or _is_stderr(output):
            return 0.0
        if output.get("output_type") == "execute_result":
            try:
                value = float("".join(output.get("data", {}).get("text/plain", "")))
            except ValueError:
                return points
            return value if value >= 0 else points
    return points


def score_notebook(notebook: Notebook, template: Template, result: NotebookResult) -> None:
    for cell in notebook["cells"]:
        name = nbgrader_marks(cell).get("grade_id", "")
        if name not in template.by_grade_id:
            continue
        place = template.places[template.by_grade_id[name]]
        marks = nbgrader_marks(place.cell)
        if place.is_answer and cell["source"] == place.cell["source"]:
            result.unanswered.add(name)
            if marks["grade"]:
                result.scores[name] = 0.0
        elif place.is_test:
            score = test_score(cell)
            if score <= marks["points"]:
                result.scores[name] = score
            else:
                cause = f"its test gave {score:g} of {marks['points']:g} points."
                result.doubts[name] = Flag("left", cause, name)


def errors_in(notebook: Notebook) -> list[Output]:
    return [
        output
        for cell in notebook["cells"]
        for output in cell.get("outputs", ())
        if output.get("output_type") == "error"
    ]
