"""Canvas: the names in its bulk download, its gradebook file, and the feedback it takes back."""

import re
from collections.abc import Mapping
from pathlib import Path

from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.course.gradebook.submissions import show_number
from autograder.course.lms.download import Member, Upload
from autograder.course.lms.rosters import (
    Roster,
    Worksheet,
    full_names,
    whole_id,
)
from autograder.course.lms.sheets import Sheet, read_number, squash
from autograder.errors import UserError
from autograder.notebooks.read import Cell, dump_notebook

# The ids are the first that appear: the student's own file name, which follows, may hold more.
_ANONYMOUS_NAME = re.compile(
    r"(?P<prefix>(?P<late>LATE_)?(?P<key>anon_(?!\d+_)[^_]+)(?:_(?P<upload>\d+))?)_(?P<file>.+)"
)
_NAME = re.compile(
    r"(?P<prefix>(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<key>\d+)"
    r"(?:_(?P<upload>\d+)|(?=_(?:text|link)\.html$)))_(?P<file>.+)"
)
#: Canvas skips, without a word, any column whose heading contains one of these.
_TOTALS = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")
#: A column that holds these is not graded in points.
_NOT_POINTS = ("complete", "incomplete", "pass", "fail", "na")
_MOST_READINGS = 10
_IDENTITY = (
    "Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID",
    "Root Account", "Section",
)  # fmt: skip


def read_name(member: Member, known: Mapping[str, Person]) -> Upload | None:
    """Say whose file this is, if Canvas named it. `known` holds students by their Canvas ids."""
    filename = member.path.rpartition("/")[2]
    doubt = ""
    if not (match := _ANONYMOUS_NAME.fullmatch(filename)):
        if not (readings := _readings(filename)):
            return None
        match, doubt = _likeliest(readings, known)
    name = filename[: match.end("name")] if "name" in match.groupdict() else ""
    # Canvas gives returned feedback to the first numbers that stand alone between underscores.
    prefix = re.sub(r"_(?=\d+(_|$))", "", name) + filename[len(name) : match.end("prefix")]
    person, number = Person("canvas", match["key"], last_name=name), int(match["upload"] or 0)
    return Upload(member, person, match["file"], prefix, bool(match["late"]), number, doubt)


def _readings(filename: str) -> list[re.Match[str]]:
    """Each way to split a name. A group's name and the student's own may both hold numbers."""
    readings: list[re.Match[str]] = []
    while len(readings) < _MOST_READINGS and (
        match := _NAME.fullmatch(filename, readings[-1].end("key") if readings else 0)
    ):
        readings.append(match)
    return readings


def _likeliest(
    readings: list[re.Match[str]], known: Mapping[str, Person]
) -> tuple[re.Match[str], str]:
    """Choose a reading, and say so if it is a guess. A file's own name never claims an id."""
    first = readings[0]
    owner = known.get(first["key"])
    if owner and squash(owner.last_name) in squash(first["name"]):
        return first, ""
    may_number_a_group = len(first["key"]) <= 2
    for later in readings[1:]:
        is_next = later.start("key") == first.start("upload")
        if later["key"] in known and (may_number_a_group or (is_next and not owner)):
            return later, ""
    if may_number_a_group and len(readings) > 1 and not owner:
        ids = f"{first['key']} or {readings[1]['key']}"
        return first, f"the Canvas id may be {ids}; to be sure, import with --roster"
    return first, ""


def is_gradebook(sheet: Sheet) -> bool:
    headings = set(map(squash, sheet.header))
    # A plain list may well have `id`, `last name` and `section` too, but not Canvas's spelling.
    canvas_only = bool(headings & {"student", "sisloginid"}) or sheet.header[0] == "LastName"
    return {"id", "section"} <= headings and canvas_only


def people(sheet: Sheet) -> list[Person | None]:
    columns = map(sheet.values, ("id", "sis user id", "sis login id"))
    rows: list[Person | None] = []
    # The rows for points and for the posting policy have no id.
    for name, key, sis_id, login in zip(full_names(sheet), *columns, strict=True):
        logins = tuple(filter(None, (whole_id(sis_id), login)))
        email = login if "@" in login else ""
        key = whole_id(key) or next(iter(logins), "")
        rows.append(Person.named("canvas", key, name, email, logins) if key else None)
    return rows


def blank_gradebook(path: Path, grades: ClassGrades, heading: str | None) -> Worksheet:
    """Make the least that Canvas accepts. A blank erases a grade, so only the graded get a row."""
    linked = {link.student: link.key for link in grades.imports.links if link.source == "canvas"}
    people = [
        Person.named("canvas", key, grade.student.name)
        for id, grade in grades.students.items()
        if (key := linked.get(id, grade.student.lms_user_id)).isdigit()
        and grade.status in ("graded", "excused")
    ]
    if not people:
        raise UserError(
            "Nobody has both a grade and a known Canvas id. Run `drillbook grade`, or give "
            "Canvas's gradebook with --into."
        )
    rows = [[person.name, person.key, ""] for person in people]
    sheet = Sheet(path, ["Student", "ID", "Section"], rows, ",", bom=False)
    return worksheet(Roster(sheet, "canvas", list(people)), grades, heading)


def worksheet(roster: Roster, grades: ClassGrades, heading: str | None) -> Worksheet:
    sheet = roster.sheet
    column = _find_column(sheet, heading, grades.assignment.name)
    title = (heading or grades.assignment.name) if column is None else sheet.header[column]
    if ignored := _TOTALS.search(title):
        raise UserError(
            f"{sheet.path}: Canvas would ignore the column {title!r}, since its heading contains "
            f"{ignored[0]!r}. Rename the assignment in Canvas, or choose another --column."
        )
    others = (row for row, person in zip(sheet.rows, roster.rows, strict=True) if not person)
    points = next((row for row in others if "pointspossible" in map(squash, row)), None)
    commas = any(re.fullmatch(r"\d+,\d\d?", cell.strip()) for cell in points or ())
    mark = "," if commas else "."
    if column is None:
        if points is None:
            points = ["    Points Possible"] + [""] * (len(sheet.header) - 1)
            sheet.rows.insert(0, points)
            roster.rows.insert(0, None)
        for row in (sheet.header, *sheet.rows):
            row.append("")
        sheet.header[-1] = title
        points[-1] = show_number(grades.max_score).replace(".", mark)
        return Worksheet(roster, len(points) - 1, None, mark, is_new_column=True)
    cell = points[column].strip() if points else ""
    if "read only" in cell:
        raise UserError(f"{sheet.path}: the column {title!r} is read-only in Canvas.")
    maximum = read_number(cell, f"{sheet.path}, Points Possible of {title!r}") if cell else None
    fixed = {
        person: f"the file has {row[column].strip()!r}, not points; grade this one in Canvas"
        for row, person in zip(sheet.rows, roster.rows, strict=True)
        if person and squash(row[column]) in _NOT_POINTS
    }
    return Worksheet(roster, column, maximum, mark, fixed=fixed)


def _find_column(sheet: Sheet, heading: str | None, assignment: str) -> int | None:
    """Find the assignment's column, or None if one is to be added. A near match is refused."""
    identity = set(map(squash, _IDENTITY))
    full = {
        n: text.strip()
        for n, text in enumerate(sheet.header)
        if squash(text) not in {"", *identity}
    }
    titles = {n: re.sub(r"\s*\(\d+\)$", "", text) for n, text in full.items()}
    wanted = heading or assignment
    if squash(wanted) in identity:
        raise UserError(f"{sheet.path}: the column {wanted!r} is not for grades.")
    # `lab5` also finds `Lab 5: Optics (123)`, but neither `Lab 5 quiz (124)` nor `Lab 5.1 (125)`.
    leads = {n: re.split(r":| [-–—] ", text)[0] for n, text in titles.items()}
    for spelled, same in ((full, str.strip), (titles, _words), (leads, _words)):
        matches = [n for n, text in spelled.items() if same(text) == same(wanted)]
        if matches:
            break
    if len(matches) == 1:
        return matches[0]
    options = matches or [
        n for n, text in full.items() if titles[n] != text or not _TOTALS.search(text)
    ]
    if not matches and (heading or not options):
        return None
    raise UserError(
        f"{sheet.path}: which column is {assignment}? Name it with --column; a new name adds a "
        f"column. There are: {', '.join(repr(full[n]) for n in options)}."
    )


def _words(title: str) -> list[str]:
    """Split into letters and digits, so that `Lab 5` is `lab5` while `Lab 1.2` is not `lab12`."""
    return re.findall(r"\d+|[^\W\d_]+", title.casefold())


def feedback_name(prefix: str, notebook: str) -> str:
    """Name a returned file. Canvas ignores one whose last piece starts with `link`."""
    ending = "_feedback" if notebook.rpartition("_")[2].startswith("link") else ""
    return f"{prefix}_{notebook}{ending}.ipynb"


def feedback_notebook(page: Path) -> bytes:
    """Wrap a page in a notebook, since Canvas returns it under the name of the upload."""
    data = {"text/html": page.read_text(encoding="utf-8").rpartition("</head>")[2]}
    cell: Cell = {
        "cell_type": "code",
        "metadata": {},
        "source": "# Feedback",
        "execution_count": None,
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": data}],
    }
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    return dump_notebook(
        {"cells": [cell], "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}
    )
