"""An exercise's rules hold for the code that an answer depends on, and for no other."""

import pytest

from autograder.judge.items import Judge
from autograder.judge.rules import RuleChecker
from autograder.pack.library import load_library
from autograder.pack.rules import Rules
from autograder.sandbox.calls import Namespace
from tests.judge.packs import OneExercise

RULES = Rules(forbid=["sklearn", "np.linalg.inv", "sorted", ".corr"], loops=False)
SETUP = "from sklearn.datasets import load_iris\ntable = load_iris()"


def broken(*cells):
    found = RuleChecker(RULES, ["f"], SETUP, "task").broken(cells)
    return found and found.id


@pytest.mark.parametrize(
    "cells",
    [
        ["def f(X):\n    from sklearn.linear_model import Ridge as R\n    return R()"],
        ["import sklearn.linear_model as lm", "def g(): return lm.Ridge()", "def f(): return g()"],
        ["def f(): return g()", "from sklearn.linear_model import *\ndef g(): return Ridge()"],
        ["from sklearn.metrics import r2_score as f"],
        ["import sklearn\nmodel = sklearn.svm.SVC()", "f = lambda X: model.fit(X)"],
        ["try:\n    import sklearn\nexcept ImportError:\n    pass\ndef f(): return sklearn.a"],
        ["import importlib\ndef f(): return importlib.import_module('sklearn.svm').SVC"],
        ["def f(): return __import__('sklearn')"],
        ["%matplotlib inline\nla = np.linalg\ndef f(X): return la.inv(X)"],
        ["from numpy import linalg\nclass f:\n    def fit(s, X): return getattr(linalg, 'inv')(X)"],
        ["def f(xs): return sorted(xs)"],
        ["def f(t): return t.dropna().corr()"],
    ],
)
def test_a_forbidden_function_is_found(cells):
    assert broken(*cells) == "forbidden-function"


@pytest.mark.parametrize(
    "source",
    [
        "def f(xs): return [x for x in xs]",
        "def g(x):\n    while x: pass\ndef f(x): return g(x)",
        "def f(xs): return list(map(abs, xs))",
        "f = np.vectorize(abs)",
        "f = []\nfor x in table: f.append(x)",
    ],
)
def test_a_loop_is_found(source):
    assert broken(source) == "forbidden-loop"


@pytest.mark.parametrize(
    "cells",
    [
        ["def f(X):\n    # unlike sklearn, for once\n    return 'sorted'"],
        ["from sklearn import svm", "def f(X): return X", "for X in svm.a: print(f(X), svm.b)"],
        ["def f(): return sorted([])", "def f(): return 1"],
        ["def sorted(xs): return xs", "def f(xs): return sorted(xs)"],
        ["def f(sorted, map, inv): return sorted + map + inv + np.linalg.pinv(inv)"],
        [SETUP, "f = table.data.mean()"],
        ["if True:\n    import math, sklearn\n    sklearn.a()", "def f(): return math.pi"],
        ["for x in range(3): np.random.seed(x)", "def f(x): return np.abs(x)"],
        ["import numpy as np\nfor x in range(3): np.random.seed(x)", "def f(): return np.pi"],
        ["from autograder.live import check", "from solutions import f", "def broken("],
    ],
)
def test_other_code_may_do_anything(cells):
    assert broken(*cells) is None


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("from solutions.ridge import ridge_fit", "imported-solution"),
        ("from autograder.builtin.solutions.ridge import *", "imported-solution"),
        ("def ridge_fit(*a):\n    import sklearn as s\n    return s.fit(*a)", "forbidden-function"),
    ],
)
def test_a_shortcut_earns_nothing_in_our_exercises(source, named):
    library = load_library()
    ridge = library.item("ridge")
    result = Judge(library).judge_item(ridge, Namespace({}), cells=[source])
    assert (result.score, result.mistakes) == (0, [named])
    assert "`sklearn`" in ridge.parts[0].how_to_answer(ridge)


def test_growth_is_counted_in_loops_and_inside_library_calls(tmp_path):
    checks = """
        def test_it(learner, data):
            learner.f.grows(lambda n: (data.rng.permutation(n).tolist(),))
    """
    source = "def f(xs): return len(set(xs))"
    task = OneExercise(tmp_path, source, checks, rules={"growth": "n log n"})
    loop = "def f(xs):\n    seen = {}\n    for x in xs:\n        if x not in seen: seen.{}\n"
    loop += "    return len(seen)"
    quick = [source, loop.format("set()", "add(x)"), "f = lambda xs: np.unique(xs).size"]
    slow = [
        loop.format("[]", "append(x)"),
        "def f(xs): return sum(xs.count(x) == 1 for x in xs)",
        "def f(xs): return sum(all(a != b for b in xs[:k]) for k, a in enumerate(xs))",
        "def f(xs):\n    a = np.array(xs)\n    return int((a[:, None] == a).sum())",
    ]
    assert [task.passes(answer) for answer in quick] == [True] * 3
    for answer in slow:
        assert "faster than O(n log n)" in task.judge(answer).checks[0].detail, answer
    assert not task.passes("def f(xs): return 0")
