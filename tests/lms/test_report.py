import shutil
from contextlib import chdir

import numpy as np
import pytest

from tests.lms.helpers import (
    COUNTED_COLUMNS,
    MOODLE_HEADINGS,
    answered,
    drillbook,
    grade,
    import_files,
    moodle_row,
    saved,
    table,
)

MARKUP = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
RAISES = {"double": f"def double(x):\n    raise ValueError({MARKUP!r})"}
UNEXPLAINED = {"drill-05-df-answer": 'drill_05_df = "17"'}
SAME_VALUE = {"drill-05-df-answer": 'drill_05_df = "34/2"'}
UNNORMALIZED = {"ess": "def effective_sample_size(w):\n    return 1 / np.sum(w**2)"}
ANSWERS = [
    COUNTED_COLUMNS | UNNORMALIZED | RAISES,
    COUNTED_COLUMNS | RAISES,
    COUNTED_COLUMNS,
    COUNTED_COLUMNS,
    UNEXPLAINED,
    SAME_VALUE,
    {},
    {"essay": "To be marked."},
]


@pytest.fixture(scope="module")
def reported(released_course, tmp_path_factory):
    root = shutil.copytree(released_course, tmp_path_factory.mktemp("report") / "course")
    with chdir(root):
        notebooks = [*map(answered, ANSWERS), b""]
        names = [MARKUP, *(f"Student {n}" for n in range(1, len(notebooks)))]
        roster = saved(MOODLE_HEADINGS + "".join(map(moodle_row, range(len(names)), names)))
        files = {
            f"Participant_{n}_assignsubmission_file/<b>{n}.ipynb": notebook
            for n, notebook in enumerate(notebooks)
        }
        import_files(files, "--roster", roster)
        grade()
        return root, drillbook("course", "report"), table()


def test_the_report_in_a_browser(reported, page):
    root, printed, students = reported
    assert "4  Counted columns" in printed
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((root / "lab-report.html").as_uri())

    lesson = page.locator("#reteach li.card").first
    assert "Counted columns" in lesson.inner_text()
    assert "4 of 8" in lesson.inner_text()
    assert "Student 1" not in lesson.inner_text()
    lesson.get_by_text("Who").click()
    who = [label.rpartition(" (")[0] for label in lesson.locator(".who li").all_inner_texts()]
    assert who == [MARKUP, "Student 1", "Student 2", "Student 3"]

    shared = page.locator("#shared tbody tr").all_text_contents()
    assert len(shared) == 2
    assert any("17" in row and "Student 4" in row and "Student 5" in row for row in shared)
    assert any(f"ValueError: {MARKUP}" in row for row in shared)
    needs_a_look = page.locator("#look tbody tr").first.inner_text()
    assert "Student 8" in needs_a_look
    assert "unreadable" in needs_a_look

    scored = [row for row in students.values() if row["ess"]]
    own = np.array([float(row["drill-05"]) for row in scored])
    rest = [float(row["ess"]) + float(row["double-test"]) for row in scored]
    cells = page.locator("#items tr", has_text="drill-05").locator("td").all_inner_texts()
    assert cells[-2:] == [f"{own.mean() / 2:.0%}", f"{np.corrcoef(own, rest)[0, 1]:.2f}"]
    essay = page.locator("#items tr", has_text="essay").locator("td").all_inner_texts()
    assert essay[-3:] == ["7 of 8 marked", "–", "–"]
    counts = page.locator(".histogram span").all_inner_texts()
    assert sum(int(count or 0) for count in counts) == 8

    assert page.locator("img, script").count() == 0
    assert len(requests) == 1
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.locator("#items td").first.bounding_box()["width"] > 300
    assert page.locator("#items table").bounding_box()["width"] <= 375


def test_before_any_grading_it_says_what_to_do(course):
    import_files({"doejane_101_9001_lab.ipynb": answered()})
    drillbook("course", "report", "lab", "-o", "../report.html")
    with open("../report.html", encoding="utf-8") as report:
        assert "There are no scores yet" in report.read()
