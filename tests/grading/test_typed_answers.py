import pytest

from tests.commands import drillbook
from tests.grading.helpers import Course

ANSWERS = {
    "words": ('r"800 rows"', 1),
    "no-quote": ('r"800', 1),
    "no-quotes": ("200 * 2^2", 1),
    "wrong": ('r"400 rows', 0),
    "other-quantity": ('r"n^2 = 800"', None),
    "changed": ('r"800 more"', None),
    "unknown-name": ("rows_needed", None),
}


@pytest.mark.slow
def test_the_grader_reads_what_is_certain_and_leaves_the_rest(tmp_path):
    options = ["--assignment", "hw1", "--items", "rapid-02", "--seed", "7"]
    drillbook("course", "init", tmp_path, *options)
    course = Course(tmp_path).generate()
    for student, (code, _) in ANSWERS.items():
        course.hand_in(student, {"rapid-02-value-answer": f"rapid_02_value = {code}"})
    course.grade()
    scores, records = course.scores(), course.records()
    for student, (_, score) in ANSWERS.items():
        assert scores[student]["rapid-02-value"] == score, student
        assert bool(records[student].left) == (score is None), student
