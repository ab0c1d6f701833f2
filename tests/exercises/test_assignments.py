"""The ready assignments through nbgrader, and every exercise under the confined grader."""

import pytest

from autograder.course.init import init_course
from tests.exercises.helpers import EXERCISES, LIBRARY, defined_by, judge, solution
from tests.grading.helpers import Course, our_course, right_answers

pytestmark = pytest.mark.slow


def automatic_marks(item_ids):
    items = [LIBRARY.items[item_id] for item_id in item_ids if item_id in LIBRARY.items]
    return {f"{item.id}-{part.id}": part.points for item in items for part in item.parts}


@pytest.mark.parametrize("name", ["lab5", "quiz5", "homework2"])
def test_solved_gets_every_mark_and_untouched_gets_none(name, tmp_path):
    init_course(tmp_path, name)
    course = Course(tmp_path, name).generate()
    course.hand_in("solved", right_answers(course), f"{name}.ipynb")
    course.hand_in("untouched", {}, f"{name}.ipynb")
    course.nbgrader("autograde", name)
    marks = automatic_marks(LIBRARY.assignments[name].items)
    written = dict.fromkeys(marks.keys() & {"question-23-answer"}, 0)  # left as handed out
    assert course.scores() == {"solved": marks | written, "untouched": dict.fromkeys(marks, 0)}


def test_every_exercise_runs_confined(tmp_path):
    course = our_course(tmp_path, EXERCISES)
    course.hand_in("solved", right_answers(course))
    course.grade()
    assert course.scores() == {"solved": automatic_marks(EXERCISES)}


def test_a_failed_earlier_exercise_costs_nothing_later():
    own_loop = """
def cv_predictions(X, y, lam, folds):
    predictions = np.zeros(len(y))
    for fold in folds:
        w, b = ridge_fit(np.delete(X, fold, axis=0), np.delete(y, fold), lam)
        predictions[fold] = X[fold] @ w + b
    return predictions
"""
    wrong_ridge = solution("ridge").source("penalized-intercept")
    names = defined_by("\n".join([wrong_ridge, solution("kfold").source(), own_loop]))
    assert judge("kfold", names).status == "partial"
    assert judge("kfold", names, earlier=["ridge"]).status == "right"
