import numpy as np
import pytest

from autograder.errors import GraderFault
from autograder.judge.items import Judge
from autograder.pack.library import Library, load_library
from autograder.pack.solutions import Solution
from autograder.sandbox.calls import Namespace
from autograder.text.verdicts import result_text
from autograder.values import Strictness, difference
from tests.commands import copy_of_example, edit

LIBRARY = load_library()
JUDGE = Judge(LIBRARY, "secret")


def judged(item_id, source, earlier=(), judge=JUDGE):
    names = {"np": np}
    exec(source, names)
    items = judge.library.items
    return judge.judge_item(items[item_id], Namespace(names), [items[other] for other in earlier])


def ess(body):
    return judged("ess", f"import sys, warnings\ndef effective_sample_size(w):\n    {body}")


RIGHT = "w = w / w.max(); return w.sum() ** 2 / (w @ w)"


def test_noise_costs_nothing():
    assert ess(f"print(w); warnings.warn('x'); print(1, file=sys.stderr); {RIGHT}").score == 5


@pytest.mark.parametrize(
    "body",
    [
        "return type('Any', (), {'__eq__': lambda *_: True, '__sub__': lambda *_: 0})()",
        "return float('nan')",
        "return w",
        "sys.exit(0)",
        "pass",
    ],
)
def test_a_non_answer_earns_nothing(body):
    assert ess(body).score == 0


def test_changing_an_argument_costs_marks_and_is_explained():
    result = ess("out = 1 / ((w / w.sum()) ** 2).sum(); w[0] = 0; return out")
    assert 0 < result.score < 5
    assert "changes an argument" in result_text(result)


def test_the_example_can_be_rerun_and_its_claim_is_true():
    solution = Solution(LIBRARY.item("ridge"))
    result = judged("ridge", solution.source("penalized-intercept"))
    assert result.mistakes == ["penalized-intercept"]
    *setup, last = result.verdicts[0].example.splitlines()
    call, _, claimed = last.partition("# should be")
    names = {"np": np}
    exec("\n".join([solution.source(), *setup]), names)
    assert difference(eval(call, names), eval(claimed, names), Strictness(1e-4)) is None


def test_feedback_is_the_same_whatever_the_hidden_inputs():
    source = "def effective_sample_size(w):\n    raise ValueError(repr(w))"
    texts = {result_text(judged("ess", source, judge=Judge(LIBRARY, s))) for s in ("a", "b")}
    assert len(texts) == 1


def test_a_failed_earlier_exercise_costs_nothing_later():
    source = """
def ridge_fit(X, y, lam):
    return np.zeros(X.shape[1]), 0.0

def leverages(X, lam):
    fits = [ridge_fit(X, unit, lam) for unit in np.eye(len(X))]
    return np.array([X[i] @ w + b for i, (w, b) in enumerate(fits)])

def loocv_mse(X, y, lam):
    w, b = ridge_fit(X, y, lam)
    return np.mean(((y - X @ w - b) / (1 - leverages(X, lam))) ** 2)
"""
    assert judged("loocv", source, earlier=["ridge"]).score == 5
    assert judged("loocv", source).score < 5


def test_a_check_that_the_reference_fails_is_the_graders_fault(tmp_path):
    pack = copy_of_example(tmp_path)
    edit(pack / "exercises/distance/test_distance.py", "n = data.size(3, 40)", "assert not data")
    with pytest.raises(GraderFault, match="the reference fails"):
        judged("distance", "distance_travelled = max", judge=Judge(Library([pack])))
