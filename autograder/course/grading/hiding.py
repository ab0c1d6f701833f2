"""What students must not see of an instructor's own cells."""

import re

from autograder.course.settings import CourseSettings
from autograder.notebooks.read import Notebook, nbgrader_marks

_HIDDEN_REGIONS = {
    "ClearHiddenTests": ("test_delimeter", "HIDDEN TESTS"),
    "ClearMarkScheme": ("mark_scheme_delimeter", "MARK SCHEME"),
}


def hidden_regions(settings: CourseSettings) -> re.Pattern[str]:
    """Matches the lines that `generate_assignment` keeps from students."""
    regions = []
    for section, (option, words) in _HIDDEN_REGIONS.items():
        begin = re.escape(settings.option(section, f"begin_{option}", f"BEGIN {words}"))
        end = re.escape(settings.option(section, f"end_{option}", f"END {words}"))
        regions.append(rf"^.*{begin}(?s:.*?)(?:{end}.*\n?|\Z)")
    return re.compile("|".join(regions), re.MULTILINE)


def hide_tests(notebook: Notebook, hidden: re.Pattern[str]) -> None:
    """Remove the hidden tests, and the tracebacks of their cells, which would quote them."""
    for cell in notebook["cells"]:
        marks = nbgrader_marks(cell)
        if not marks or marks.get("solution") or not hidden.search(cell["source"]):
            continue
        cell["source"] = hidden.sub("", cell["source"])
        for output in cell.get("outputs", ()):
            if output["output_type"] == "error":
                output["evalue"] = ""
                output["traceback"] = [f"{output['ename']} in this cell or in its hidden tests"]
