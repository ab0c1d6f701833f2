"""What a later upload, a group or an edit to the source must not change without a word."""

import json
from pathlib import Path

import pytest

from autograder.course.desk.desk import Desk
from autograder.course.gradebook.grades import load_grades
from autograder.course.settings import load_settings
from tests.lms.helpers import (
    CANVAS_GRADEBOOK,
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
)

EDITED = {"double": "def double(x):\n    return x + x"}


def totals(*options):
    drillbook("course", "total", *options)
    return {row["student_id"]: row for row in rows("term-total.csv")}


@pytest.fixture(autouse=True)
def after_the_due_date(monkeypatch):
    from datetime import datetime

    monkeypatch.setattr("autograder.course.dates.now", lambda: datetime(2030, 1, 1))


@pytest.mark.parametrize("source", ["moodle", "canvas"])
def test_a_resubmission_without_a_time_is_no_less_late(course, source):
    if source == "moodle":
        first = second = "Jo Doe_55_assignsubmission_file/lab.ipynb"
        late = moodle_row(55, "Jo Doe", status="Submitted for grading - 3 days late")
        student, options = "jo-doe", ["--roster", saved(MOODLE_HEADINGS + late)]
    else:
        first, second = (f"doe_LATE_101_{upload}_lab.ipynb" for upload in (9001, 9002))
        student, options = "101", ["--times", saved("id,timestamp\n101,2027-01-04T12:00:00Z\n")]
    import_files({first: answered()}, *options)
    for _ in range(2):
        assert "as late as the work that it replaced" in import_files({second: answered(EDITED)})
        stamp = Path(f"submitted/{student}/lab/timestamp.txt").read_text()
        assert stamp.startswith("2027-01-04 12:00")
    assert "unknown time" in table()[student]["notes"]
    import_files({second: answered(EDITED)}, *options)
    assert "unknown time" not in table()[student]["notes"]


@pytest.mark.slow
def test_stray_answers_groups_and_hand_scores(course):
    in_a_test = json.loads(answered({"double": "def double(x):\n    raise NotImplementedError()"}))
    cells = in_a_test["cells"]
    cells[-2]["source"] = "def double(x):\n    return 2 * x\n" + "".join(cells[-2]["source"])
    cells[-3]["source"] = json.loads(Path("release/lab/lab.ipynb").read_bytes())["cells"][-3][
        "source"
    ]
    cells.append({"cell_type": "code", "metadata": {}, "source": "# It shrinks them."})
    wrong = {"double": "def double(x):\n    return 0"}
    import_files(
        {
            "doejane_101_9001_lab.ipynb": json.dumps(in_a_test),
            "team_3_102_9002_lab.ipynb": answered(
                wrong | {"drill-05-df-answer": "drill_05_df = '3.1'"}
            ),
            "cutshort_103_9003_lab.ipynb": answered({"drill-05-df-answer": "drill_05_df = '3.10'"}),
        },
        *("--roster", saved(CANVAS_GRADEBOOK)),
    )
    grade()
    jane = table()["101"]
    assert jane["double-test"] == "1" and "added to a locked cell" in jane["notes"]

    desk = Desk(load_settings(Path()), "lab")
    desk.reload()
    assert desk.queues["lab/essay"].responses["101"].work.text.count("It shrinks") == 1
    (shared,) = desk.queues["lab/drill-05-df"].groups.values()
    assert len(shared.members) == 2

    assert "name the partners of 102" in totals()["106"]["notes"]
    assert "0 for missing" in totals("--zero-missing")["106"]["notes"]
    drillbook("course", "partners", "lab", "102", "104")
    drillbook("course", "excuse", "lab", "103")
    assert "0 for missing" in totals()["106"]["notes"]
    desk.reload()
    assert set(desk.queues["lab/essay"].responses) == {"101", "102"}

    mark("102", "double-test", 1)
    assert "send them the zip's 104/lab.html" in drillbook(
        "course", "export", "--format", "feedback"
    )
    page = Path("feedback/104/lab/lab.html").read_text("utf-8")
    assert "Scored by a person: 1 of 1" in page and "in a hidden test" not in page
    drillbook("course", "excuse", "lab", "101")
    drillbook("course", "export", "--format", "feedback")
    assert not Path("feedback/101/lab/lab.html").exists()


def test_a_moodle_download_without_its_worksheet_gives_nobody_a_zero(course):
    drillbook("course", "roster", saved("id,name,email\nann,Ann Lee,ann@example.edu\n"))
    import_files({"Group A_7_assignsubmission_file/lab.ipynb": answered()})
    assert "import it with --roster" in totals()["ann"]["notes"]


def test_an_upload_that_was_not_imported_is_named_in_the_total(graded):
    import_files({"doejane_101_9999_lab.pdf": b"%PDF"})
    assert "lab: latest upload not imported" in totals()["101"]["notes"]
    assert load_grades(load_settings(Path()), "lab").students["101"].status == "graded"


@pytest.mark.slow
def test_an_edit_to_a_test_is_named_until_it_is_released(graded):
    assert "source" not in drillbook("course", "status")
    source = Path("source/lab/lab.ipynb")
    source.write_text(source.read_text("utf-8").replace("8642", "8643"), "utf-8")
    assert "course release lab" in drillbook("course", "status")
    assert "grading does not use yet, to double-test" in grade()


@pytest.mark.slow
def test_an_extension_in_moodle_counts_once(course):
    drillbook("course", "late", "--per-day", "10", "--grace", "15m")
    drillbook("course", "due", "lab", "2026-12-10 17:00", "--zone", "America/Chicago")
    status = '"Submitted - 5 hours late - Extension granted until: 12 December 2026, 5:00 PM"'
    files = {"Jo Doe_55_assignsubmission_file/lab.ipynb": answered()}
    import_files(files, "--roster", saved(MOODLE_HEADINGS + moodle_row(55, "Jo Doe", "", status)))
    import_files(files | {"roeal_LATE_101_9001_lab.ipynb": answered()})
    grade()
    assert "within the grace, so not penalized" in table()["101"]["notes"]
    drillbook("course", "extend", "lab", "101", "--by", "1h")
    assert "within the extension" in table()["101"]["notes"]
    for length, score in (("1d", "7"), ("2d", "7"), ("3d", "8")):
        drillbook("course", "extend", "lab", "jo-doe", "--by", length)
        assert table()["jo-doe"]["score"] == score
