"""The desk on drillbook's own items, whose numbers may differ between students."""

import pytest

from autograder.course.report.page import write_report
from autograder.course.snapshot import AssignmentSnapshot
from tests.desk.helpers import Marker, scores
from tests.grading.helpers import find, our_course, right_answers, save

pytestmark = pytest.mark.slow


def test_a_packs_rubric_wrong_answers_and_personal_versions(tmp_path):
    course = our_course(tmp_path / "course", ["question-21"])
    snapshot = AssignmentSnapshot.load(course.root, "hw1")
    snapshot.make_personal(["dan"])
    for student, number in {"ada": "12345", "bob": " 12345 ", "cat": "?!", "dan": "12345"}.items():
        notebook = snapshot.personalize(course.released(right_answers(course, student)), student)
        find(notebook, "question-21-answer")["source"] = "Take the simplest."
        find(notebook, "question-21-chosen-answer")["source"] = f"question_21_chosen = '{number}'"
        save(course.path("submitted", student), notebook)
    course.grade()

    marker = Marker(course).visit("question-21-answer", "ada")
    assert marker.students == ["ada", "bob", "cat"]
    part = snapshot.items()[0].parts[0]
    assert [point.text for point in marker.place.queue.rubric.points] == part.rubric_points()
    marker.do("score", "0")
    marker.visit("question-21-answer", "dan").do("score", "0")
    assert marker.desk.causes(marker.visit("question-21-chosen", "cat").place.group)
    marker.do("zero")
    assert marker.visit("question-21-chosen", "ada").students == ["ada", "bob"]
    marker.do("full")
    course.grade("--force")
    assert scores(course, "question-21-chosen") == {"ada": 1, "bob": 1, "cat": 0, "dan": 0}

    # The class failed the written part, and an accepted answer is nothing to reteach.
    lessons = write_report(course.root, "hw1", tmp_path / "report.html")
    assert [(lesson.part, len(lesson.students)) for lesson in lessons] == [(part, 4)]
