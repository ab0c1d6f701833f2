"""Gradebooks that nbgrader or an earlier drillbook left, and runs that were cut short."""

import errno
import sqlite3
from contextlib import closing

import pytest

from autograder.course.grading.batch import grade_assignment
from autograder.course.grading.options import Options
from tests.grading.helpers import RIGHT, plain_course
from tests.lms.helpers import drillbook


def execute(course, script):
    with closing(sqlite3.connect(course.root / "gradebook.db")) as database:
        database.executescript(script)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Ann's written answer has 2 points by hand, which makes 5."""
    course = plain_course(tmp_path_factory.mktemp("marked") / "course")
    course.hand_in("ann", RIGHT | {"why": "So."}, timestamp="2020-01-01 00:00:00 UTC")
    grade_assignment(course.root, "hw1")
    mark = "UPDATE grade SET manual_score = 2, needs_manual_grade = 0 WHERE auto_score IS NULL"
    execute(course, mark)
    return course


@pytest.fixture
def course(original, tmp_path):
    return original.copy(tmp_path / "course")


@pytest.mark.parametrize("dropped", [["graded_work"], ["graded_work", "record"]])
@pytest.mark.parametrize(("answer", "day", "score"), [("So.", 1, 5), ("No.", 2, None)])
@pytest.mark.slow
def test_marks_from_before_the_work_was_noted(course, dropped, answer, day, score):
    for table in dropped:
        execute(course, f"DROP TABLE drillbook_{table}")
    course.hand_in("ann", RIGHT | {"why": answer}, timestamp=f"2020-01-0{day} 00:00:00 UTC")
    assert course.grades()["ann"].final_score == score
    grade_assignment(course.root, "hw1", Options(force=True))
    assert course.grades()["ann"].final_score == score
    assert course.grades()["ann"].has_scores


@pytest.mark.slow
def test_a_forced_run_that_meets_a_full_disk_leaves_the_grades(course, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("autograder.course.grading.autograded.write_files", full)
        assert "No space" in drillbook("grade", "hw1", "-f", "--course", course.root, status=2)
    assert course.grades()["ann"].final_score == 5
    assert grade_assignment(course.root, "hw1").graded == ["ann"]


@pytest.mark.slow
def test_a_changed_data_file_is_graded_again(course):
    course.path("source", name="data.csv").write_text("1")
    assert course.grades()["ann"].status == "not graded"
    assert grade_assignment(course.root, "hw1").grades["ann"].final_score == 5


@pytest.mark.parametrize("command", [["grade"], ["course", "export"]])
def test_a_gradebook_from_an_old_nbgrader_gets_advice(course, command):
    execute(course, "ALTER TABLE notebook DROP COLUMN kernelspec")
    assert "nbgrader db upgrade" in drillbook(*command, "hw1", "--course", course.root, status=2)
