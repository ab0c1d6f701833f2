"""Checks on exceptions, objects, callbacks, plots and random draws."""

from functools import partial

import numpy as np
import pytest
from matplotlib import pyplot

from autograder.authoring.scaffold import new_record
from autograder.errors import GraderFault
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from autograder.sandbox.calls import Namespace
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.host.session import Session
from autograder.sandbox.limits import Limits
from autograder.sandbox.wire import RunCell
from tests.commands import drillbook
from tests.judge.packs import OneExercise

YES_MAN = """
class Yes:
    __eq__ = __le__ = __lt__ = __contains__ = lambda *_: True
    __sub__ = __rsub__ = __abs__ = lambda *_: 0
    equals = lambda *_: True
    __hash__ = None
f = lambda *_: Yes()
"""


@pytest.fixture
def exercise(tmp_path):
    return partial(OneExercise, tmp_path)


@pytest.mark.parametrize(
    "check", ["with pytest.raises(ValueError, match='neg'): learner.f(-4)", "learner.f.matches(-4)"]
)
def test_the_type_of_an_exception_is_checked(exercise, check):
    task = exercise(
        "def f(x):\n    raise ValueError('negative')", f"def test_it(learner):\n    {check}"
    )
    assert task.passes("class Bad(ValueError): pass\ndef f(x): raise Bad('negative')")
    other = task.judge("def f(x): raise KeyError('negative')")
    assert other.score == 0 and "KeyError" in other.advice
    assert not task.passes("def f(x): return 1")


def test_a_stub_is_not_the_exception_that_was_asked_for(exercise):
    checks = "def test_it(learner):\n    with pytest.raises(Exception): learner.f()"
    task = exercise("def f(): raise ValueError", checks)
    assert task.judge("def f(): raise NotImplementedError").score == task.judge("").score == 0


def test_an_exercise_may_ask_for_an_exception_class(exercise):
    source = "class Empty(Exception):\n    pass\ndef f():\n    raise Empty"
    checks = "def test_it(learner):\n    with pytest.raises(learner.Empty): learner.f()"
    task = exercise(source, checks, functions=["Empty", "f"])
    assert task.passes(source) and not task.passes("def f(): raise ValueError")


@pytest.mark.parametrize(
    "check",
    [
        "learner.f() == 3",
        "learner.f()",
        "abs(learner.f() - 3) < 1e-6",
        "learner.f() == pytest.approx(3)",
        "np.allclose(learner.f(), 3)",
        "3 in learner.f() if isinstance(learner.f(), list) else learner.f().bit_length()",
    ],
)
def test_no_comparison_is_left_to_the_learners_object(exercise, check):
    task = exercise("def f(): return 3", f"def test_it(learner):\n    assert {check}")
    assert task.judge(YES_MAN).score == 0


def test_objects_are_compared_by_their_public_attributes(exercise):
    source = """
        from dataclasses import dataclass
        @dataclass
        class Node:
            value: float
            child: object = None
        def f(x):
            return {"tree": Node(x, Node(2 * x))}
    """
    task = exercise(source, "def test_it(learner):\n    learner.f.matches(1.5)")
    assert task.passes(source)
    assert "`child`" in task.judge(source.replace("2 * x", "3 * x")).advice


def test_what_cannot_be_compared_is_the_packs_fault(exercise):
    task = exercise("def f(): return lambda: 1", "def test_it(learner):\n    learner.f.matches()")
    with pytest.raises(GraderFault, match=r"test_task.py:5: drillbook cannot run.*Call it"):
        task.judge("def f(): return lambda: 2")


def test_a_class_with_operators_properties_and_items(exercise):
    source = """
        class Bag(dict):
            @classmethod
            def of(cls, *names):
                return cls({name: 1 for name in names})
            @property
            def size(self):
                return sum(self.values())
            def __add__(self, other):
                return Bag({k: self.get(k, 0) + other.get(k, 0) for k in {*self, *other}})
    """
    checks = """
        def test_it(learner):
            bag = learner.Bag(a=1) + learner.Bag.of("a", "b")
            bag["c"] = 4
            assert isinstance(bag, learner.Bag) and "b" in bag and not hasattr(bag, "other")
            assert (bag.size, len(bag), bag["a"]) == (7, 3, 2)
    """
    task = exercise(source, checks, functions=["Bag"])
    assert task.passes(source) and not task.passes(source.replace("0) + other", "0) - other"))
    assert task.faults() == ""


@pytest.mark.parametrize(
    ("source", "check"),
    [
        ("def f(): yield 1", "assert inspect.isgenerator(learner.f()) and next(learner.f()) == 1"),
        ("def f(): return pathlib.Path('a')", "assert isinstance(learner.f(), pathlib.PurePath)"),
        ("def f(text): return text.read()", "learner.f.matches(io.StringIO('a'))"),
        ("def f(g): return g(1)", "SEEN.clear(); learner.f.matches(note); assert SEEN == [1]"),
        ("class f:\n    def __len__(self): return 0", "assert not learner.f()"),
        ("class f:\n    def __repr__(self): return 'F'", "assert repr(learner.f()) == 'F'"),
    ],
)
def test_ordinary_python_works_in_a_check(exercise, source, check):
    start = "import inspect, io, pathlib\nSEEN = []\ndef note(x): return SEEN.append(x) or x\n"
    task = exercise(start + source, f"{start}def test_it(learner):\n    {check}")
    assert task.passes(start + source) and not task.passes("f = lambda *args: [2]")


def test_a_tiny_number_is_checked_and_a_rounding_error_is_not(exercise):
    source = """
        def f(z):
            p = np.exp(z - z.max()) / np.exp(z - z.max()).sum()
            return {"p": p, "zero": (1e4 * z - 1e4 * z.mean()).sum() / 7, "big": 4e8}
    """
    checks = """
        def test_it(learner, data):
            learner.f.matches(np.array([9, 8, -31, -90]) + data.vector(4) / 7)
    """
    task = exercise(source, checks)
    assert task.passes(source.replace("/ 7", "* -3")) and task.passes(source.replace("/ 7", "* 0"))
    for wrong in ("p.round(12)", "p.clip(1e-30)", "p + 1e-17"):
        assert not task.passes(source.replace('"p": p', f'"p": {wrong}'))


def test_a_tiny_number_that_is_very_sensitive_is_checked(exercise):
    source = "def f(x): return {'mean': x.mean(), 'p': np.exp(-((12 + x[0] - x[1]) ** 2) / 2)}"
    task = exercise(
        source, "def test_it(learner, data):\n    learner.f.matches(1e9 + data.vector(9))"
    )
    assert task.passes(source) and not task.passes(source.replace("np.exp", "0 * np.exp"))


def test_an_argument_that_is_put_back_counts_as_unchanged(exercise):
    checks = "def test_it(learner, data):\n    learner.f.matches(data.vector(50))"
    task = exercise("def f(w): return w.sum()", checks)
    source = "def f(w):\n    total = w.sum(); w += 0.3; w -= {}\n    return total"
    assert task.passes(source.format(0.3)) and not task.passes(source.format(0.29999))


def test_a_tiny_variable_is_checked(exercise):
    setup = "rows = np.array([[4e8, 5.1e-9], [3e8, 2.3e-9]])"
    checks = "def test_it(learner, reference):\n    assert_close(learner.means, reference.means)"
    task = exercise("means = rows.mean(axis=0)", checks, variables=["means"], setup=setup)
    assert task.passes(setup, "means = rows.sum(axis=0) / 2")
    for factor in (-1, 0, 1.001):
        assert not task.passes(setup, f"means = rows.mean(axis=0) * [1, {factor}]")


def test_a_generator_may_raise_at_once_or_when_it_is_run(exercise):
    lazy, eager = "def f():\n    yield 1\n    raise KeyError", "def f(): raise KeyError"
    task = exercise(lazy, "def test_it(learner):\n    learner.f.matches()")
    assert task.passes(lazy) and task.passes(eager) and not task.passes("def f(): yield 1")


def test_only_the_attributes_that_the_learner_was_told_of_are_demanded(exercise):
    source = """
        class f:
            def __init__(self, lam):
                self.lam, self.coef_, self.cache = lam, 2 * lam, []
    """
    checks = "def test_it(learner):\n    learner.f.matches(1.5)"
    task = exercise(source, checks, prompt="`f(lam)` stores `coef_`.")
    assert task.passes(source.replace("self.lam", "self._alpha").replace("[]", "{1}"))
    assert "no attribute `coef_`" in task.judge(source.replace("coef_", "w")).advice


@pytest.mark.slow
def test_a_legend_must_name_the_right_lines(exercise):
    source = """
        import matplotlib.pyplot as plt
        def f(a, b):
            plt.plot(a, label="Training error")
            plt.plot(b, label="Validation error")
            plt.legend()
    """
    checks = """
        def test_it(learner):
            learner.f.matches([1, 2], [3, 5])
        def test_label(learner):
            plot_of(learner.f([1, 2], [3, 5])).assert_line([0, 1], [3, 5], label="val")
    """
    task = exercise(source, checks)
    assert task.passes(source.replace("legend()", "legend(['train', 'val']); return plt"))
    assert task.judge(source.replace("legend()", "legend(['val', 'train'])")).score == 0
    assert (
        "no legend"
        in task.judge(source.replace("plt.legend()", "").replace("label=", "gid=")).advice
    )


def test_an_endless_generator_is_stopped(exercise):
    checks = "def test_it(learner):\n    assert list(learner.f()) == [1]"
    verdict = exercise("def f(): yield 1", checks).judge("def f():\n    while True: yield 1")
    assert "more than 10,000 items" in verdict.checks[0].detail


def test_a_check_counts_only_the_learners_calls_of_a_callback(exercise):
    checks = """
        def test_it(learner):
            seen = []
            learner.f.matches(lambda x: seen.append(x) or 2 * x, np.exp, iter([1.0, 2.0]))
            assert seen == [1.0, 2.0]
    """
    source = "def f(g, h, xs): return [h(g(x)) for x in xs]"
    task = exercise(source, checks)
    assert task.passes(source) and task.faults() == ""
    assert not task.passes("def f(g, h, xs): return [h(g(x) + 0 * g(x)) for x in xs]")


def test_threads_may_share_a_callback(tmp_path):
    drillbook("bank", "new", "pack", tmp_path)
    new_record("exercise", "apply", None, [tmp_path])
    (name,) = load_library([tmp_path]).item("apply").parts[0].functions
    (tmp_path / "solutions/apply.py").write_text(f"def {name}(g, xs): return list(map(g, xs))")
    (tmp_path / "exercises/apply/test_apply.py").write_text(
        f"def test_it(learner): learner.{name}.matches(lambda x: 2 * x, list(range(300)))"
    )
    (tmp_path / "mine.py").write_text(
        "from concurrent.futures import ThreadPoolExecutor\n"
        f"def {name}(g, xs): return list(ThreadPoolExecutor(8).map(g, xs))"
    )
    assert "Right" in drillbook("check", tmp_path / "mine.py", "--pack", tmp_path).stdout


def test_a_daily_period_labels_its_date(exercise):
    source = "import pandas as pd\ndef f(): return pd.Series([1.0], pd.to_datetime(['2027-01-04']))"
    task = exercise(source, "def test_it(learner): learner.f.matches()")
    assert task.passes(source + ".to_period('D')")
    assert not task.passes(source + ".to_period('M')")


def test_a_checks_own_object_shows_only_its_public_side(exercise):
    checks = """
        class Model:
            _secret = 1
            def fit(self, y):
                self.mean_ = y.mean()
                return self
        def test_it(learner):
            model = Model()
            assert learner.f(model, (x for x in [1]), np.array([1.0, 3.0])) == model.mean_ == 2
    """
    source = "def f(model, items, y): return model.fit(y).mean_"
    task = exercise(source, checks)
    assert task.passes(source)
    for reach in ("model._secret", "model.fit.func_globals", "items.gi_frame"):
        verdict = task.judge(f"def f(model, items, y): return {reach}")
        assert "AttributeError" in verdict.checks[0].detail


def test_a_generator_gives_new_numbers_on_each_call_and_may_be_used(exercise):
    checks = """
        def test_it(learner, data):
            assert learner.f.matches(data.rng) != learner.f.matches(data.rng)
    """
    assert exercise("def f(rng): return rng.random()", checks).passes("f = lambda g: g.random()")


def test_every_learner_gets_the_same_inputs(exercise):
    checks = """
        def test_it(learner, data):
            learner.f.matches(data.rng.random(), data.rng.spawn(1)[0].random())
    """
    task, seen = exercise("def f(*args): return 1", checks), []
    for _ in range(3):
        task.judge(learner=Namespace({"f": lambda *args: seen.append(args) or 1}))
    assert len(seen) == 3 and len(set(seen)) == 1


def test_work_in_place(exercise):
    checks = "def test_it(learner):\n    learner.f.matches_in_place([3, 1, 2])"
    task = exercise("def f(xs): xs.sort()", checks)
    assert task.passes("def f(xs): xs[:] = sorted(xs)") and not task.passes("f = sorted")


def test_random_draws_pass_by_any_method_and_a_mistake_is_named(exercise):
    source = '''
        def f(n):
            return np.random.default_rng().exponential(2, n)
        @mistake(f)
        def rate_for_mean(n):
            """The rate is not the mean."""
            return np.random.default_rng().exponential(0.5, n)
    '''
    checks = """
        def test_it(learner, reference):
            assert_distribution(learner.f(2000), lambda x: 1 - np.exp(-x / 2))
            assert_distribution(learner.f(2000), reference.f(2000))
            assert_mean(learner.f(2000) < 2, 1 - np.exp(-1), 0, 1)
    """
    task = exercise(source, checks)
    draw = "def f(n): return -{} * np.log(np.random.default_rng(1).random({}))".format
    assert task.passes(draw(2, "n")) and not task.passes(draw(2, 3))
    assert task.judge(draw(5, "n")).mistakes == []
    named = [task.judge(draw(0.5, "n")).mistakes, task.judge(draw(0.5, "n + 1")).mistakes]
    assert {mistake.id for found in named for mistake in found} == {"rate-for-mean"}


@pytest.mark.slow
def test_plots_are_compared_by_what_they_show(exercise):
    source = """
        import matplotlib.pyplot as plt
        def f(s):
            plt.bar(list(s.index), s.values)
            plt.ylabel("Share")
    """
    checks = """
        import pandas as pd
        def test_it(learner):
            shares = pd.Series({"sun": 0.7, "rain": 0.3})
            plot_of(learner.f.matches(shares)).assert_bars(shares)
    """
    task = exercise(source, checks)
    start = "import matplotlib.pyplot as plt\ndef f(s):\n    "
    assert task.passes(f"{start}s.sort_values().plot.bar(ylabel='%'); plt.show(); plt.close()")
    assert "no y label" in task.judge(f"{start}return s.plot.bar().figure").advice
    assert not task.passes(f"{start}plt.bar(['rain', 'sun'], s.values); plt.ylabel('%')")
    assert task.judge(f"{start}pass").score == 0


@pytest.mark.slow
def test_a_figure_in_a_variable_may_be_drawn_by_pandas(exercise):
    setup = """import pandas as pd, matplotlib.pyplot as plt
sales = pd.Series([1.0, 2, 4], pd.date_range("2026-01-31", periods=3, freq="ME"))"""
    source = "fig, axes = plt.subplots(2)\naxes[0].plot(sales)\naxes[1].hist(sales, 2)"
    checks = "def test_it(learner, reference):\n    assert_close(learner.fig, reference.fig)"
    task = exercise(source, checks, variables=["fig"], setup=setup)
    assert task.passes(setup, Solution(task.item).source())
    assert task.passes(setup, source.replace("axes[0].plot(sales)", "sales.plot(ax=axes[0])"))
    assert not task.passes(setup, source.replace("hist(sales", "hist(sales + 1"))
    assert not task.passes(setup, source.replace("plot(sales", "plot(sales.shift(1, 'ME')"))
    pyplot.close("all")


@pytest.mark.slow
def test_a_callback_that_runs_too_long_is_the_learners_limit(exercise):
    checks = """
        def test_it(learner):
            assert learner.f(lambda n: sum(1 for _ in range(n))) == 3
    """
    task = exercise("def f(g): return g(3)", checks)
    with Sandbox(confined=False) as sandbox:
        session = Session(sandbox, Limits(seconds=1), secret=False)
        session.run(RunCell("def f(g): return g(10**15)", quiet=True))
        assert task.judge(learner=session).status == "stopped"
        session.close()


def test_the_example_of_a_callback_can_be_rerun(exercise):
    checks = """
        def test_it(learner, data):
            a = data.uniform(2, 5)
            learner.f.matches(lambda x: a * x, lambda x: x + 1)
    """
    task = exercise("def f(g, h): return g(h(1))", checks)
    example = task.judge("def f(g, h): return h(g(1))").example
    *lines, last = example.splitlines()
    names = {"f": lambda g, h: g(h(1))}
    exec("\n".join(lines), names)
    assert np.isclose(eval(last, names), float(last.rpartition("be ")[2]))


@pytest.mark.parametrize(
    ("source", "check", "fault"),
    [
        ("def f(): return {'a': 1.5, 'b': 2}", "assert learner.f()['a'] == 1.5", "`f['b']` gets"),
        ("def f(): return [(1, 'x')]", "assert learner.f()[0][0] == 1", "`f[...][1]` gets"),
        ("def f(): return np.ones(2**22)", "learner.f.matches()", "limit of 16 MB"),
        ("def f(): return 1", "learner.g.matches()", "task.py does not define `g`"),
        ("def f(): return 1 / 0", "learner.f.matches()", "ZeroDivisionError at task.py:3"),
        ("def f(): return 1", "open('a.csv')", "test_task.py:5: .* under `files`"),
        ("def f(x): x.sort(); return 1", "learner.f.matches([2, 1])", "`.in_place"),
    ],
)
def test_verify_gives_the_place_and_the_remedy(exercise, source, check, fault):
    found = exercise(source, f"def test_it(learner):\n    {check}").faults()
    assert all(piece in found for piece in fault.split(" .* ")), found


def test_an_authors_own_fixtures_classes_and_parameters_work(exercise):
    checks = """
        closed = []
        @pytest.fixture
        def x(data):
            yield data.uniform(1, 2)
            closed.append(True)
        class TestIt:
            @pytest.mark.parametrize("k", [1, 2])
            def test_it(self, learner, x, k, monkeypatch):
                assert len(closed) % 2 == k - 1
                learner.f.matches(k * x)
    """
    task = exercise("def f(x): return -x", checks)
    assert task.passes("f = lambda x: -x") and task.passes("f = lambda x: 0 - x")
