"""An answer that the grader cannot judge has no score until a person gives it one."""

from pathlib import Path

import pytest

from tests.lms.helpers import answered, command, drillbook, grade, import_files, mark, rows, table

UNREADABLE = {"drill-05-df-answer": 'drill_05_df = "2 */ 3"'}
CAUSE = "the answer could not be read"


def feedback(student):
    drillbook("course", "export", "lab", "--format", "feedback")
    return Path("feedback", student, "lab/lab.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_its_cause_shows_everywhere_until_a_mark_settles_it(course):
    import_files({"doejane_101_9001_lab.ipynb": answered(UNREADABLE)})
    assert f"101: drill-05-df: {CAUSE}" in grade()
    row = table()["101"]
    assert (row["status"], row["score"], row["drill-05"]) == ("needs manual grade", "", "")
    assert CAUSE in row["notes"]
    command("nbgrader", "export")
    assert rows("grades.csv")[0]["score"] == ""
    drillbook("course", "report", "lab")
    assert CAUSE in Path("lab-report.html").read_text(encoding="utf-8")
    assert CAUSE in feedback("101")
    assert "0 of 1" not in feedback("101")

    mark("101", "drill-05-df", 1)
    assert CAUSE not in command("autograder", "grade", "lab", "--force")
    row = table()["101"]
    assert (row["status"], row["score"], row["notes"]) == ("graded", "8", "")
