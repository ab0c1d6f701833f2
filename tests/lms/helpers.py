"""A ten-point assignment, invented students' answers to it, and the files that an LMS makes."""

import csv
import io
import json
import subprocess
import sys
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

from autograder.cli.main import main
from autograder.course.snapshot import AssignmentSnapshot

RIGHT = {
    "ess": "def effective_sample_size(w):\n    return 1 / np.sum((w / w.sum()) ** 2)",
    "drill-05-factors-answer": 'drill_05_factors = "100/101, 10/11, 1/2, 1/11"',
    "drill-05-df-answer": 'drill_05_df = "2.49"',
    "double": "def double(x):\n    return 2 * x",
}
#: Earns 8 of 10: the two points for the essay are left unanswered.
AUTOMATIC = 8
COUNTED_COLUMNS = {"drill-05-df-answer": 'drill_05_df = "4"'}

CANVAS_GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Lab (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Doe, Jane",101,0012,jdoe,A,4.50,,90.00
"Müller, Zoë",102,0034,zmuller,A,EX,,
"Cut, Short",103,0056,scut,B,3.00,,60.00
"Writer, Ann",104,0078,awriter,B,,,
"Paper, Pat",105,0090,ppaper,B,1.00,,20.00
"Away, Al",106,0091,aaway,B,,,
"""

MOODLE_HEADINGS = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments\n"
)


def moodle_row(key, name, email="", status="Submitted for grading", group=""):
    when = '"Monday, 4 January 2027, 9:00 AM"'
    return f"Participant {key},{name},{email},{status},{group},,100.00,Yes,{when},-,\n"


def own_cell(kind, grade_id, source, **marks):
    flags = {"grade": False, "solution": False, "locked": False, "task": False}
    nbgrader = flags | marks | {"grade_id": grade_id, "schema_version": 3}
    cell = {"cell_type": kind, "id": grade_id, "metadata": {"nbgrader": nbgrader}, "source": source}
    return cell | ({"outputs": [], "execution_count": None} if kind == "code" else {})


OWN_CELLS = [
    own_cell(
        "code",
        "double",
        "def double(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION",
        solution=True,
    ),
    own_cell(
        "code",
        "double-test",
        "### BEGIN HIDDEN TESTS\nassert double(4321) == 8642\n### END HIDDEN TESTS",
        grade=True,
        locked=True,
        points=1,
    ),
    own_cell("markdown", "essay", "Because.", grade=True, solution=True, points=2),
]


def drillbook(*arguments, status=0):
    """What the command printed."""
    printed = io.StringIO()
    with (
        patch.object(sys, "argv", ["drillbook", *map(str, arguments)]),
        redirect_stdout(printed),
        redirect_stderr(printed),
        pytest.raises(SystemExit) as exit,
    ):
        main()
    assert exit.value.code == status, printed.getvalue()
    return printed.getvalue()


def command(module, *arguments, cwd="."):
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments], cwd=cwd, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def grade(cwd="."):
    return command("autograder", "grade", "lab", "--jobs", "1", cwd=cwd)


def answered(changes=None, notebook="release/lab/lab.ipynb"):
    """The released notebook with the right answers, apart from `changes`."""
    document = json.loads(Path(notebook).read_bytes())
    answers = RIGHT | (changes or {})
    for cell in document["cells"]:
        grade_id = cell["metadata"].get("nbgrader", {}).get("grade_id")
        cell["source"] = answers.get(grade_id, cell["source"])
    return json.dumps(document).encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def import_files(files, *options, status=0):
    Path("../download.zip").write_bytes(zipped(files))
    return drillbook("course", "import", "lab", "../download.zip", *options, status=status)


def saved(text, name="../sheet.csv"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def rows(path="lab-grades.csv", delimiter=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def table():
    """The plain export, by student."""
    drillbook("course", "export", "lab")
    return {row["student_id"]: row for row in rows()}


def tree(folder="."):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def mark(student, cell, score):
    """Score a cell as formgrader does."""
    from nbgrader.api import Gradebook

    with Gradebook("sqlite:///gradebook.db", "course") as gradebook:
        found = gradebook.find_grade(cell, "lab", "lab", student)
        found.manual_score, found.needs_manual_grade = score, False
        gradebook.db.commit()


def versions(roster, status=0):
    return drillbook("course", "versions", "lab", saved(roster), status=status)


def own_answers(student):
    """Their personal version, answered rightly."""
    drill = AssignmentSnapshot.load(Path(), "lab").items(student)[1]
    answers = {
        f"drill-05-{part.id}-answer": f'drill_05_{part.id} = "{part.key_text(drill)}"'
        for part in drill.parts
    }
    return answered(answers, f"versions/lab/{student}/lab.ipynb")
