"""The term's commands, on the class of `CANVAS_GRADEBOOK`."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from tests.grading.helpers import Course, cell, write_notebook
from tests.grading.helpers import graded as check_cell
from tests.lms.helpers import (
    CANVAS_GRADEBOOK,
    COUNTED_COLUMNS,
    MOODLE_HEADINGS,
    answered,
    drillbook,
    grade,
    import_files,
    mark,
    moodle_row,
    rows,
    saved,
    table,
    zipped,
)


def course_command(*arguments, status=0):
    return drillbook("course", *arguments, status=status)


def late_work():
    return {"doejane_LATE_101_9001_lab.ipynb": answered()}


@pytest.mark.slow
def test_a_file_of_times_gives_penalties_by_the_day(course):
    course_command("late", "--per-day", "10%", "--grace", "15m")
    course_command("due", "lab", "2027-01-13", "12:00", "--zone", "Europe/Paris")
    import_files(late_work())
    grade()
    assert "late by an unknown time" in table()["101"]["notes"]

    times = "Times\nCanvas User ID;Submitted At\n101;14/01/2027 09:00\n101;15/01/2027 12:01\n7;\n"
    import_files(late_work(), "--times", saved(times))
    assert "1 unchanged; 1 late" in import_files(late_work())
    grade()
    assert (table()["101"]["score"], table()["101"]["notes"]) == ("5", "")

    assert "2d more" in course_command("extend", "lab", "doe, jane", "--until", "2027-01-15 12:00")
    assert table()["101"]["score"] == "8"
    course_command("extend", "lab", "101", "--by", "1d 12h")
    assert table()["101"]["score"] == "7"


@pytest.mark.parametrize(
    ("times", "cause"),
    [
        ("id,time\n101,01/02/2027 10:00\n", "the row of 101: '01/02/2027 10:00' may start with"),
        ("id,time\n101,2027-01-02\n", "has no time of day"),
        ("id,time\n555,2027-01-02 10:00\n", "none of its students"),
        ("id,score\n101,3\n", "found no row of headings"),
    ],
)
def test_a_doubtful_file_of_times_imports_nothing(course, times, cause):
    assert cause in import_files(late_work(), "--times", saved(times), status=2)
    assert not Path("submitted").exists()


def test_lateness_does_not_depend_on_when_the_due_date_was_set(course):
    course_command("due", "lab", "--remove")
    assert "has no due date" in import_files(late_work())
    course_command("due", "lab", "2020-05-01 12:00 UTC")
    stamp = Path("submitted/101/lab/timestamp.txt")
    assert stamp.read_text().startswith("2020-05-01 12:00:01")
    course_command("due", "lab", "2020-05-08 12:00 UTC")
    import_files(late_work())
    assert stamp.read_text().startswith("2020-05-01 12:00:01")


def test_an_excused_student_is_marked_so_for_canvas(graded):
    assert "Did you mean doejane (101)?" in course_command("excuse", "lab", "doejan", status=2)
    course_command("excuse", "lab", "101")
    assert (table()["101"]["status"], table()["101"]["score"]) == ("excused", "")
    course_command("export", "lab", "--into", saved(CANVAS_GRADEBOOK))
    assert {row["ID"]: row["Lab (8)"] for row in rows()}["101"] == "EX"
    course_command("excuse", "lab", "101", "--remove")
    assert table()["101"]["score"] == "8"


@pytest.mark.slow
def test_partners_share_a_grade_and_feedback(graded):
    course_command("roster", saved(CANVAS_GRADEBOOK))
    groups = saved("name,canvas_user_id,group_name\nJane,101,A\nAl,106,a\nPat,105,\n")
    assert "the work of 101 counts" in course_command("partners", "lab", "--file", groups)
    assert table()["106"]["score"] == "8"
    course_command("export", "lab", "--format", "feedback")
    assert "<h1>8 of 10</h1>" in Path("feedback/106/lab/lab.html").read_text(encoding="utf-8")

    import_files({"awayal_106_9100_lab.ipynb": answered()})
    grade()
    assert table()["106"]["score"] == "8"
    import_files({"awayal_106_9101_lab.ipynb": answered(COUNTED_COLUMNS)})
    grade()
    assert {table()[id]["status"] for id in ("101", "106")} == {"partners differ"}
    course_command("partners", "lab", "--use", "106")
    assert {table()[id]["score"] for id in ("101", "106")} == {"7"}
    assert "partners already" in course_command("partners", "lab", "101", "102", status=2)


def test_a_moodle_groups_members_are_partners(course):
    members = moodle_row(1, "Jo Doe", group="Group A") + moodle_row(2, "Al Roe", group="Group A")
    files = {"Group A_7_assignsubmission_file/lab.ipynb": answered()}
    import_files(files, "--roster", saved(MOODLE_HEADINGS + members))
    assert "al-roe, group-a, jo-doe: the work of group-a" in course_command("partners", "lab")


def add_quiz(name, scores):
    """A ten-point assignment on which each student has this score."""
    quiz = Course(Path.cwd(), name)
    cells = [cell("x = 0", "x", solution=True), check_cell("test", "x", 10)]
    write_notebook(quiz.path("source"), cells)
    quiz.generate()
    for student, score in scores.items():
        quiz.hand_in(student, {"x": f"x = {score}"})
    if scores:
        drillbook("grade", name, "--jobs", 1)


@pytest.mark.slow
def test_the_terms_total(graded, monkeypatch):
    monkeypatch.setattr("autograder.course.dates.now", lambda: datetime(2027, 6, 1))

    def totals():
        course_command("total")
        return {row["student_id"]: row["total"] for row in rows("term-total.csv")}

    add_quiz("quiz1", {"101": 10, "102": 2, "104": 5})
    add_quiz("quiz2", {"101": 6, "104": 5})
    add_quiz("quiz3", {})
    assert totals() == {"101": "80", "102": "18.33", "103": "", "104": "", "105": ""}

    course_command("weight", "lab", "60")
    course_command("weight", "quiz*", "40%", "--drop", 1)
    assert "two weights" in course_command("weight", "quiz1", "5", status=2)
    mark("104", "essay", 2)
    course_command("excuse", "lab", "103")
    assert totals() == {"101": "88", "102": "29", "103": "0", "104": "80", "105": ""}

    course_command("due", "quiz2", "2020-01-01")
    course_command("extend", "quiz2", "102", "--until", "2029-12-01")
    printed = course_command("total", "--into", saved(CANVAS_GRADEBOOK))
    assert "quiz3 does not count: no work has been taken in" in printed
    column = {row["ID"]: row["Term total"] for row in rows("term-total.csv")}
    assert (column[""], column["101"], column["102"]) == ("100", "88", "")


@pytest.mark.slow
def test_two_commands_take_an_assignment_to_its_grades(tmp_path, monkeypatch):
    def status():
        (only,) = json.loads(course_command("status", "--json"))
        return only["stage"], only["next"]

    monkeypatch.chdir(tmp_path)
    assert "is not a course" in course_command("status", status=2)
    new = ("release", "lab", "--items", "ess,drill-05", "--course", "ml", "--due")
    assert "not a time" in course_command(*new, "soon", status=2)
    assert not Path("ml").exists()
    assert "lab.ipynb" in course_command(*new, "2027-01-01")
    monkeypatch.chdir("ml")
    assert status() == ("released", "drillbook course process lab DOWNLOAD.zip")

    download = saved(zipped({"doejane_101_9001_lab.ipynb": answered()}), "../download.zip")
    course_command("process", "lab", download, "--into", saved(CANVAS_GRADEBOOK), "--jobs", 1)
    assert {row["ID"]: row["Lab (8)"] for row in rows()}["101"] == "10"
    assert Path("lab-report.html").exists()
    assert status() == ("graded", "drillbook course export lab")
    shutil.copy("release/lab/lab.ipynb", "submitted/101/lab/lab.ipynb")
    assert status() == ("to be graded", "drillbook grade lab")
    assert "1 not graded" in course_command("status")


def test_a_long_list_is_summarized(course):
    import_files({f"someone_{id}_1_lab.ipynb": answered() for id in range(100, 140)})
    printed = course_command("export", "lab")
    assert "and 30 more: not graded" in printed
    assert "(139)" not in printed
    assert "(139)" in course_command("export", "lab", "--all")
