"""What the first release stored still opens, and gives the scores that it gave then.

Never write the samples again with a later drillbook. `write_samples.py` says what they hold.
"""

import csv
import json
import re
import shutil
import sqlite3
import tarfile
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from nbgrader.api import Gradebook

from tests import commands
from tests.lms.helpers import drillbook

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_bytes())
EXPORT = EXPECTED["course"]["export"]
PACK = ("--pack", "pack")


@pytest.fixture(autouse=True)
def samples(tmp_path, monkeypatch):
    """A fresh copy, with the course as the current folder."""
    with tarfile.open(HERE / "samples.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path / "course")
    return tmp_path


def rows_of(path):
    with open(path, encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def assert_same_export():
    drillbook("course", "export", "lab", "-o", "../today.csv")
    columns = [name for name in EXPORT[0] if name != "notes"]
    assert [[row[name] for name in columns] for row in rows_of("../today.csv")] == [
        [row[name] for name in columns] for row in EXPORT
    ]


def assert_same_cells():
    with Gradebook("sqlite:///gradebook.db") as gradebook:
        cells = {
            submission.student_id: {
                grade.name: [grade.auto_score, grade.manual_score]
                for grade in submission.notebooks[0].grades
            }
            for submission in gradebook.assignment_submissions("lab")
        }
        assert gradebook.find_comment("double", "lab", "lab", "102").comment == "Nearly there."
    assert cells == EXPECTED["course"]["cells"]


def test_the_samples_name_no_machine(samples):
    for path in filter(Path.is_file, samples.rglob("*")):
        assert not re.search(rb"/(tmp|home|root|srv|work)/", path.read_bytes()), path


def test_a_graded_course_exports_the_same_grades():
    assert_same_export()
    drillbook("course", "export", "lab", "--into", "../canvas.csv", "-o", "../today.csv")
    assert rows_of("../today.csv") == rows_of("../canvas-filled.csv")
    assert_same_cells()


def test_importing_and_grading_the_same_work_again_changes_nothing():
    drillbook("course", "import", "lab", "../download.zip")
    assert not Path(".drillbook/replaced").exists()
    assert_same_export()
    commands.drillbook("grade", "lab", "--jobs", "1")
    assert_same_cells()
    assert_same_export()


def test_a_regrade_gives_the_same_scores_and_keeps_hand_marks():
    commands.drillbook("grade", "lab", "--force", "--jobs", "1")
    assert_same_cells()
    assert_same_export()


def test_the_report_and_the_feedback_read_the_stored_results():
    drillbook("course", "report", "lab", "-o", "report.html")
    assert "Differentiating a square brings down a 2" in Path("report.html").read_text("utf-8")
    drillbook("course", "export", "lab", "--format", "feedback", "-o", "feedback.zip")
    page = Path("feedback/102/lab/lab.html").read_text("utf-8")
    assert "12.5 of 23" in page and "Nearly there." in page and "8642" not in page
    with zipfile.ZipFile("feedback.zip") as archive:
        assert any("_102_9002_" in name for name in archive.namelist())


def test_a_personal_version_is_written_again_with_the_same_numbers():
    def statements(path):
        cells = json.loads(Path(path).read_bytes())["cells"]
        texts = ["".join(cell["source"]) for cell in cells if "nbgrader" not in cell["metadata"]]
        return [text for text in texts if "A car at" in text or "Zero, for an instant" in text]

    drillbook("course", "versions", "lab", "own.csv")
    stored = statements("submitted/105/lab/lab.ipynb")
    assert len(stored) == 2 and statements("versions/lab/105/lab.ipynb") == stored


def test_a_course_remembers_its_pack():
    drillbook("course", "init", ".", "--assignment", "week1")
    assert Path("source/week1/week1.ipynb").is_file()
    assert_same_export()


def test_an_authors_pack_verifies_and_draws_the_same_numbers():
    assert "Verified 4 items" in commands.drillbook("bank", "verify", *PACK).stdout
    shown = json.loads(drillbook("bank", "show", "braking", "--seed", "7", "--json", *PACK))
    assert shown["parts"][0]["answer"] == EXPECTED["braking"]


def test_a_practice_notebook_gets_the_same_scores():
    checked = commands.drillbook("check", "../practice/06-ridge.ipynb", "--json", status=1)
    items = json.loads(checked.stdout)["items"]
    assert {item["id"]: [item["score"], item["max_score"]] for item in items} == EXPECTED[
        "practice"
    ]


@pytest.mark.parametrize("source", ["the progress file", "its export"])
def test_progress_keeps_every_answer(source, private_home):
    if source == "its export":
        drillbook("progress", "--import", "../progress.json")
    else:
        shutil.copy("../home/progress.sqlite", private_home)
    progress = json.loads(commands.drillbook("progress", "--json", *PACK).stdout)
    progress["mistakes"] = [[mistake["item"], mistake["id"]] for mistake in progress["mistakes"]]
    assert {key: progress[key] for key in EXPECTED["progress"]} == EXPECTED["progress"]

    drillbook("progress", "--export", "../today.json")
    stored, today = (
        json.loads(Path(f"../{name}.json").read_bytes())["reviews"]
        for name in ("progress", "today")
    )
    assert [new | old for old, new in zip(stored, today, strict=True)] == today


@pytest.mark.parametrize(
    ("file", "command"),
    [
        (".drillbook/course.json", "course init . --assignment week1"),
        (".drillbook/assignments/lab/assignment.json", "course export lab"),
        (".drillbook/imports/lab.json", "course import lab ../download.zip"),
        ("pack/bank/pack.yaml", "bank list --pack pack"),
        ("../practice/06-ridge.ipynb", "check ../practice/06-ridge.ipynb"),
    ],
)
def test_a_file_in_a_later_format_is_refused_and_left_alone(file, command):
    later = re.sub(r'(\bformat"?: ?)1\b', r"\g<1>99", Path(file).read_text("utf-8"))
    Path(file).write_text(later, "utf-8")
    assert "Upgrade" in drillbook(*command.split(), status=2)
    assert Path(file).read_text("utf-8") == later


def test_gradebook_records_in_a_later_format_are_refused():
    with closing(sqlite3.connect("gradebook.db")) as db, db:
        db.execute("UPDATE drillbook_record SET format = 99")
    assert "Upgrade" in drillbook("course", "export", "lab", status=2)
