"""The desk's rules on a plain course, checked through the gradebook."""

import pytest

from autograder.course.desk.queues import solo_id
from autograder.course.grading.feedback import write_feedback
from autograder.course.report.page import write_report
from tests.desk.helpers import (
    PIXEL,
    RIGHT,
    SHARED,
    WRONG,
    Marker,
    grades,
    hand_in,
    in_formgrader,
    scores,
    source_cells,
)
from tests.grading.helpers import write_notebook

LATER = "2030-01-02 10:00:00 UTC"


def feedback(course, student):
    return write_feedback(course.root, "hw1", [student])[student][0].read_text(encoding="utf-8")


def test_identical_answers_are_marked_once_and_nbgrader_sees_it(course, marker):
    assert marker.students == ["ada", "bob"]
    marker.do("toggle", "a")
    marker.do("comment", "Nearly.")
    assert scores(course, "why") == {"ada": 2, "bob": 2, "cat": None, "dan": None, "eve": 0}
    with course.gradebook() as book:
        grade = book.find_grade("why", "hw1", "hw1", "bob")
        assert (grade.score, grade.needs_manual_grade) == (2, False)
        assert book.find_comment("why", "hw1", "hw1", "bob").comment == (
            "- ✓ Says that weights shrink (2 of 2)\n- ✗ Names $\\lambda$ (0 of 1)\n\nNearly."
        )


def test_no_tick_is_not_a_zero(course, marker):
    marker.do("toggle", "a")
    marker.do("toggle", "a")
    marker.do("comment", "Come back to this.")
    marker.do("next")
    assert scores(course, "why")["ada"] is None


def test_a_rubric_edit_reaches_everyone_and_can_be_undone(course, marker):
    marker.do("full")
    marker.visit("why", "cat").do("toggle", "b")
    marker.do("score", "1,5")
    undo = marker.edit(("a", "Shrinks", "1"), ("b", "Names it", "0.5")).undo
    assert [scores(course, "why")[s] for s in ("ada", "bob", "cat")] == [1.5, 1.5, 1]
    assert "Names it" in feedback(course, "cat")
    marker.send(undo)
    assert [scores(course, "why")[s] for s in ("ada", "bob", "cat")] == [3, 3, 1.5]


def test_deductions_start_from_full_marks(course, marker):
    marker.edit(("d", "No units", "-0.5"))
    marker.do("toggle", "d")
    assert scores(course, "why")["ada"] == 2.5


@pytest.mark.parametrize("text", ["4", "-1", "nan", "1/0", "two"])
def test_a_bad_score_is_refused(course, marker, text):
    assert marker.do("score", text).refused
    assert scores(course, "why")["ada"] is None


def test_a_task_starts_from_its_mark_scheme_and_is_marked_by_student(course):
    marker = Marker(course).visit("method", "ada")
    assert marker.students == ["ada"]
    assert marker.place.group.first.response.work.text == "I added."
    marker.do("toggle", marker.place.queue.rubric.points[0].id)
    assert scores(course, "method")["ada"] == 1.5


def test_one_of_a_group_can_be_marked_alone(course, marker):
    marker.do("full")
    bob = next(answer for answer in marker.place.group.members if answer.student == "bob")
    marker.do("split", solo_id(bob))
    marker.do("zero")
    Marker(course)
    assert [scores(course, "why")[s] for s in ("ada", "bob")] == [3, 0]


def test_two_markers_get_different_answers_and_never_overwrite(course, marker):
    other = Marker(course, "second")
    while other.place.group.id != marker.place.group.id and not other.place.is_viewed:
        other.do("later", question="hw1/why")
    marker.do("toggle", "a")
    refused = other.do("zero")
    assert refused.refused and scores(course, "why")["ada"] == 2
    other.send(refused.insist)
    assert scores(course, "why")["ada"] == 0
    assert marker.do("next").group.id != other.do("next").group.id


def test_the_last_answer_can_be_taken_from_a_marker_who_has_left(course, marker):
    other = Marker(course, "second")
    while other.place.group:
        other.do("full")
        other.do("next")
    assert other.do("next").is_viewed and other.students == ["ada", "bob"]


@pytest.mark.slow
def test_accepting_credits_those_graded_while_the_desk_was_open(course, marker):
    marker.visit("double-test", "bob")
    hand_in(course, "fay", WRONG, SHARED)
    course.grade()
    marker.do("full")
    assert scores(course, "double-test")["fay"] == 1


def test_a_mark_from_formgrader_on_the_open_answer_is_shown_first(course, marker):
    marker.visit("why", "cat")
    in_formgrader(course, "why", "cat", 1)
    refused = marker.do("full")
    assert refused.refused and refused.group.score == 1
    assert marker.send(refused.insist).group.score == 3


def test_marks_from_formgrader_stand(course, marker):
    marker.do("toggle", "a")
    in_formgrader(course, "why", "bob", 0.5)
    assert "weights shrink" in feedback(course, "ada")
    assert "weights shrink" not in feedback(course, "bob")
    marker.do("toggle", "b")
    marker.edit(("a", "Shrinks", "1"), ("b", "Names it", "1"))
    in_formgrader(course, "why", "cat", 1, "From formgrader")
    assert Marker(course).visit("why", "cat").place.group.mark.words == "From formgrader"
    assert [scores(course, "why")[s] for s in ("ada", "bob", "cat")] == [2, 0.5, 1]


@pytest.mark.slow
def test_marks_follow_the_work_through_regrades(course, marker):
    marker.do("toggle", "a")
    marker.visit("why", "cat").do("full")
    assert marker.visit("double-test", "bob").students == ["bob", "cat"]
    marker.do("full")
    marker.visit("why", "cat")
    hand_in(course, "ada", f"{RIGHT}  # tidied", SHARED, LATER)
    hand_in(course, "cat", "def double(x):\n    return 0", "Something else.", LATER)
    hand_in(course, "fay", WRONG, SHARED)
    course.grade("--force")
    assert list(scores(course, "why").values()) == [2, 2, None, None, 0, 2]  # Ada to Fay
    assert list(scores(course, "double-test").values()) == [1, 1, 0, 0, 0, 1]
    assert marker.do("zero").refused  # it still showed Cat's earlier answer
    assert scores(course, "why")["cat"] is None


@pytest.mark.slow
def test_marks_follow_changed_points_and_survive_edits_to_the_source(course, marker):
    marker.do("toggle", "a")
    marker.visit("double-test", "bob").do("score", "0.5")
    cells = source_cells(points=6)
    cells[2]["source"] = "assert double(2) == 4"  # which the shared wrong answer passes
    cells[3]["source"] = "Reworded."
    write_notebook(course.path("source"), cells)
    course.generate().grade()
    assert scores(course, "why")["bob"] == 4
    assert scores(course, "double-test")["bob"] == 1


@pytest.mark.slow
def test_what_the_grader_left_is_in_the_queue_with_its_cause(course):
    course.path("submitted", "ada").write_text("{")
    for student in ("bob", "cat"):
        hand_in(course, student, RIGHT, "![](photo.png)")
        course.path("submitted", student, "photo.png").write_bytes(PIXEL + student.encode())
    course.grade()
    marker = Marker(course)
    assert marker.visit("why", "bob").students == ["bob"]
    for name in ("double-test", "why", "method"):
        assert "cut short" in " ".join(marker.desk.causes(marker.visit(name, "ada").place.group))
        marker.do("full")
    assert grades(course)["ada"].final_score == 6


def test_the_late_penalty_follows_each_mark(course):
    course.configure('c.LateSubmissionPlugin.penalty_method = "zero"')
    with course.gradebook() as book:
        book.update_or_create_assignment("hw1", duedate="2029-01-01 00:00:00")
    Marker(course).visit("why", "ada").do("full")
    with course.gradebook() as book:
        submission = book.find_submission("hw1", "ada")
        assert submission.score == submission.late_submission_penalty == 4


def test_the_report_counts_missed_points(course, marker, tmp_path):
    for student in ("ada", "cat", "dan"):
        marker.visit("why", student).do("toggle", "a")
    lessons = write_report(course.root, "hw1", tmp_path / "report.html")
    assert (lessons[0].kind, len(lessons[0].students)) == ("rubric", 5)
    assert "Names λ" in (tmp_path / "report.html").read_text(encoding="utf-8")
