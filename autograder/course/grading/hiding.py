"""What students must not see of an instructor's own cells: hidden tests, and all that they show."""

import builtins
import re
from collections.abc import Collection
from typing import Any

from autograder.course.settings import CourseSettings
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks, output_text

Output = dict[str, Any]

_HIDDEN_REGIONS = {
    "ClearHiddenTests": ("test_delimeter", "HIDDEN TESTS"),
    "ClearMarkScheme": ("mark_scheme_delimeter", "MARK SCHEME"),
}
#: The number and the text of a cell's own line in a traceback: Python's form, and IPython's.
_TOP_LINES = (
    re.compile(r'File "[^"\n]*", line (\d+), in <module>\n +(.*)'),
    re.compile(r"Cell In ?\[\d+\], line \d+\n(?: +\(?[\d.].*\n)*?-*> *(\d+) (.*)"),
)
#: Numbers and strings that are long enough not to turn up by chance.
_LITERAL = re.compile(r"""(?<![\w.])(\d[\d.]{3,})|"([^"\n]{4,})"|'([^'\n]{4,})'""")
_TELLING_LINE = 12
_WITHHELD = "[This output is left out, since it shows part of a hidden test.]\n"


def hidden_regions(settings: CourseSettings) -> re.Pattern[str]:
    """A pattern for the lines that `generate_assignment` keeps from students."""
    regions = []
    for section, (option, words) in _HIDDEN_REGIONS.items():
        sections = f"{section} NbGraderPreprocessor"
        begin = re.escape(settings.option(sections, f"begin_{option}", f"BEGIN {words}"))
        end = re.escape(settings.option(sections, f"end_{option}", f"END {words}"))
        regions.append(rf"^.*{begin}(?s:.*?)(?:{end}.*\n?|\Z)")
    return re.compile("|".join(regions), re.MULTILINE)


def hide_tests(notebook: Notebook, hidden: re.Pattern[str], judged: Collection[str] = ()) -> None:
    """Remove hidden tests and their outputs. What a visible test said on failing stays.

    The cells in `judged` print a verdict that is meant for the student, which also stays.
    """
    cells = notebook["cells"]
    given = [cell for cell in cells if _is_given(cell)]
    shown = "\n".join(hidden.sub("", cell["source"]) for cell in given)
    secrets: set[str] = set()
    for cell in cells:
        regions = hidden.findall(cell["source"]) if _is_given(cell) else []
        if regions and cell.get("outputs"):
            is_judged = nbgrader_marks(cell).get("grade_id") in judged
            cell["outputs"] = _visible_outputs(cell, hidden, is_judged)
        if secrets and cell.get("outputs"):
            # The student's code may have kept an input, or may print the session's history.
            cell["outputs"] = [_without(secrets, output, cell) for output in cell["outputs"]]
        if regions:
            cell["source"] = hidden.sub("", cell["source"])
            secrets |= {text for text in _telling_parts(regions) if text not in shown}


def _is_given(cell: Cell) -> bool:
    marks = nbgrader_marks(cell)
    return bool(marks) and not marks.get("solution")


def _telling_parts(regions: list[str]) -> set[str]:
    """The lines and the values by which a hidden test would be recognized."""
    lines = [line.strip() for region in regions for line in region.splitlines()[1:-1]]
    values = {"".join(match) for line in lines for match in _LITERAL.findall(line)}
    return values | {line for line in lines if len(line) >= _TELLING_LINE}


def _without(secrets: set[str], output: Output, cell: Cell) -> Output:
    rich = [str(value) for kind, value in output.get("data", {}).items() if "image" not in kind]
    text = "\n".join([output_text(output), *rich])
    found = (secret for secret in secrets if secret in text and secret not in cell["source"])
    if not any(re.search(rf"(?<![\w.]){re.escape(secret)}(?!\w)", text) for secret in found):
        return output
    if output["output_type"] == "error":
        return _error(output, _WITHHELD.strip())
    return {"output_type": "stream", "name": "stdout", "text": _WITHHELD}


def _visible_outputs(cell: Cell, hidden: re.Pattern[str], is_judged: bool) -> list[Output]:
    """Outputs do not say which line made them, so they stay only if no hidden line has run."""
    outputs = cell["outputs"]
    errors = [output for output in outputs if output["output_type"] == "error"]
    if not errors:
        return [output for output in outputs if is_judged and output.get("name") == "stdout"]
    error, lines = errors[-1], cell["source"].split("\n")
    hidden_lines = _hidden_lines(cell["source"], hidden)
    failed = _failed_lines(error, lines)
    if not failed or hidden_lines.intersection(failed):
        place = "a hidden test" if failed else "this cell or in its hidden tests"
        return [_error(error, f"{_kind(error)} in {place}")]
    visible = hidden.sub("", cell["source"])
    nothing_hidden_ran = len(errors) == 1 and max(failed) < _first_statement(lines, hidden_lines)
    # After a hidden test, a message may hold its values, unless it is plainly the test's own text.
    message = error["evalue"] if nothing_hidden_ran or error["evalue"] in visible else ""
    said = f"{error['ename'] if nothing_hidden_ran else _kind(error)}: {message}".rstrip(": ")
    kept = [output for output in outputs if output is not error] if nothing_hidden_ran else []
    return [*kept, _error(error, f"{lines[failed[-1]].strip()}\n{said}")]


def _hidden_lines(source: str, hidden: re.Pattern[str]) -> set[int]:
    numbers: set[int] = set()
    for region in hidden.finditer(source):
        first = source.count("\n", 0, region.start())
        numbers.update(range(first, first + len(region[0].splitlines())))
    return numbers


def _first_statement(lines: list[str], hidden_lines: set[int]) -> int:
    """The line that starts the first top-level statement with hidden code, such as its loop."""
    code = [n for n, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    first = min(hidden_lines.intersection(code), default=len(lines))
    starts = (
        n
        for n in code
        if n <= first and not re.match(r"[\s)\]}]|(else|elif|except|finally)\b", lines[n])
    )
    return max(starts, default=0) if first < len(lines) else first


def _failed_lines(error: Output, lines: list[str]) -> list[int]:
    """The lines of the cell at which it may have failed. Empty if the traceback does not say."""
    failed = []
    text = output_text(error)
    for number, quoted in (found for form in _TOP_LINES for found in form.findall(text)):
        # A magic or a blank first line shifts the numbers, so the text has to agree.
        same = [n for n, line in enumerate(lines) if line.strip() == quoted.strip()]
        failed += [int(number) - 1] if int(number) - 1 in same else same
    return failed


def _kind(error: Output) -> str:
    """The error's name, unless the notebook made that name up."""
    name = error["ename"]
    return name if hasattr(builtins, name) or name.startswith("Stopped (") else "An error"


def _error(error: Output, text: str) -> Output:
    return {"output_type": "error", "ename": _kind(error), "evalue": "", "traceback": [text]}
