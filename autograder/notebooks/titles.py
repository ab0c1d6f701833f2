"""Readable titles for an instructor's own graded cells, whose ids mean nothing to a student."""

import re
import textwrap
from collections import Counter
from collections.abc import Collection

from autograder.notebooks.read import Cell, nbgrader_marks
from autograder.notebooks.repair import defined_names
from autograder.text.latex import plain_text

_HEADING = re.compile(r"^ {0,3}(#{1,6}) +(.+)", re.MULTILINE)
_POINTS = re.compile(r"[(\[][^()\[\]]*\b(points?|pts?|marks?)\b[^()\[\]]*[)\]]", re.IGNORECASE)
_MOST_LETTERS = 60


def cell_titles(cells: list[Cell], ours: Collection[str] = ()) -> dict[str, str]:
    """Title each graded cell by its heading, its question or its function, keyed by grade id.

    The cells in `ours` belong to drillbook's items, whose headings title nothing else.
    """
    titles: dict[str, str] = {}
    heading = question = tested = ""
    for number, cell in enumerate(cells):
        marks = nbgrader_marks(cell)
        grade_id = marks.get("grade_id", "")
        if grade_id in ours:
            heading = question = tested = ""
            continue
        if cell["cell_type"] == "markdown" and not marks.get("solution"):
            text = cell["source"].partition("BEGIN MARK SCHEME")[0]
            if text.startswith("<details>"):
                heading = question = ""
            elif headings := _HEADING.findall(text):
                is_notebooks_title = number == 0 and len(headings) == 1 and headings[0][0] == "#"
                heading = "" if is_notebooks_title else _plain(headings[-1][1])
                question = ""
            else:
                question = _plain(text.strip().partition("\n\n")[0])
                if heading in titles.values():  # it was an earlier question's
                    heading = ""
        elif marks.get("solution") and cell["cell_type"] == "code":
            functions = re.findall(r"^(?:def|class) +(\w+)", cell["source"], re.MULTILINE)
            names = functions or sorted(defined_names(cell["source"]))[:1]
            tested = ", ".join(names[:3])
        if grade_id and (marks.get("grade") or marks.get("task")):
            is_test = cell["cell_type"] == "code" and not marks.get("solution")
            own = f"Tests of {tested}" if is_test and tested else ""
            titles[grade_id] = heading or question or own or grade_id
            question = question if is_test else ""
    return _numbered(titles)


def _plain(markdown: str) -> str:
    text = plain_text(_POINTS.sub("", re.sub(r"<[^<>\n]*>|\*\*|`", "", markdown[:1000])))
    return textwrap.shorten(text.strip("#*-=:. \n"), _MOST_LETTERS, placeholder="…")


def _numbered(titles: dict[str, str]) -> dict[str, str]:
    counts, seen = Counter(titles.values()), Counter[str]()
    numbered = {}
    for grade_id, title in titles.items():
        seen[title] += 1
        many = counts[title] > 1
        numbered[grade_id] = f"{title}, part {seen[title]}" if many else title
    return numbered
