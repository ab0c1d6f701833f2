"""Ordinary nbgrader assignments, with none of drillbook's items, and simulated classes for them."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from autograder.files import write_whole
from autograder.notebooks.read import Cell, dump_notebook, nbgrader_marks, read_notebook

POINTS = 2


@dataclass(frozen=True)
class Exercise:
    signature: str
    right: str
    wrong: str
    test: str

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    def answer(self, body: str) -> str:
        return f"def {self.signature}:\n    " + body.replace("\n", "\n    ")


@dataclass(frozen=True)
class Sheet:
    setup: str
    exercises: list[Exercise]


_NUMPY_AND_SYMPY = Sheet(
    "import numpy as np\nimport sympy as sp\nrng = np.random.default_rng(0)\n"
    "X, y = rng.normal(size=(40, 5)) + 1, rng.normal(size=40)",
    [
        Exercise(
            "standardize(X)",
            "return (X - X.mean(axis=0)) / X.std(axis=0)",
            "return (X - X.mean()) / X.std()",
            "Z = standardize(X)\nnp.testing.assert_allclose(Z.mean(axis=0), 0, atol=1e-9)\n"
            "np.testing.assert_allclose(Z.std(axis=0), 1)",
        ),
        Exercise(
            "least_squares(X, y)",
            "return np.linalg.solve(X.T @ X, X.T @ y)",
            "return X.T @ y / len(y)",
            "np.testing.assert_allclose(least_squares(X, y), np.linalg.lstsq(X, y)[0])",
        ),
        Exercise(
            "softmax(X)",
            "E = np.exp(X - X.max(axis=1, keepdims=True))\nreturn E / E.sum(axis=1, keepdims=True)",
            "return np.exp(X) / np.exp(X).sum()",
            "assert softmax(X).shape == X.shape\nassert np.allclose(softmax(X).sum(axis=1), 1)",
        ),
        Exercise(
            "distances(X)",
            "return np.sqrt(((X[:, None] - X[None]) ** 2).sum(axis=2))",
            "return ((X[:, None] - X[None]) ** 2).sum(axis=2)",
            "assert np.isclose(distances(X)[3, 7], np.linalg.norm(X[3] - X[7]))",
        ),
        Exercise(
            "gradient(w, x, t)",
            "return sp.diff((t - w * x) ** 2 + w**2, w)",
            "return 2 * x * (t - w * x) + 2 * w",
            'w, x, t = sp.symbols("w x t")\n'
            "assert sp.simplify(gradient(w, x, t) - 2 * (w - x * (t - w * x))) == 0",
        ),
        Exercise(
            "minimizer(a, b)",
            'w = sp.Symbol("w")\nreturn sp.solve(sp.diff((w - a) ** 2 + b * w**2, w), w)[0]',
            "return a / b",
            'a, b = sp.symbols("a b", positive=True)\n'
            "assert sp.simplify(minimizer(a, b) - a / (1 + b)) == 0",
        ),
    ],
)

_PLOTS_AND_TABLES = Sheet(
    "%matplotlib inline\nimport matplotlib.pyplot as plt\nimport numpy as np\nimport pandas as pd\n"
    "rng = np.random.default_rng(0)\n"
    'table = pd.DataFrame({"group": rng.choice(list("abc"), 200), "x": rng.normal(size=200)})\n'
    'table["y"] = 2 * table.x + rng.normal(size=200)\ntable.head()',
    [
        Exercise(
            "group_means(table)",
            'return table.groupby("group").mean()',
            'return table.groupby("group").sum()',
            "means = group_means(table)\ndisplay(means)\n"
            'assert np.isclose(means.x["a"], table.x[table.group == "a"].mean())',
        ),
        Exercise(
            "scatter(table)",
            'axes = plt.subplots()[1]\naxes.scatter(table.x, table.y)\naxes.set_xlabel("x")\n'
            "return axes",
            "axes = plt.subplots()[1]\naxes.scatter(table.x, table.y)\nreturn axes",
            'assert scatter(table).get_xlabel() == "x"',
        ),
        Exercise(
            "histogram(table)",
            "return table.y.plot.hist(bins=12)",
            "return table.y.plot.hist()",
            "assert len(histogram(table).patches) == 12",
        ),
    ],
)

_DATA_SCIENCE = Sheet(
    "%matplotlib inline\nimport matplotlib.pyplot as plt\nimport numpy as np\nimport pandas as pd\n"
    "from sklearn.ensemble import RandomForestRegressor\n"
    "rng = np.random.default_rng(0)\n"
    'table = pd.DataFrame(rng.normal(size=(1000, 4)), columns=list("abcd"))\n'
    'table["y"] = 2 * table.a - table.b**2 + rng.normal(size=1000)\n'
    'features = table[list("abcd")]\n'
    "model = RandomForestRegressor(60, random_state=0).fit(features, table.y)\n"
    'table["fitted"] = model.predict(features)\n'
    'table["group"] = rng.choice(list("xyz"), 1000)\ntable.describe()',
    [
        Exercise(
            "errors_by_group(table)",
            "return ((table.y - table.fitted) ** 2).groupby(table.group).mean()",
            "return (table.y - table.fitted).groupby(table.group).mean()",
            'rows = table[table.group == "x"]\n'
            'assert np.isclose(errors_by_group(table)["x"], np.mean((rows.y - rows.fitted) ** 2))',
        ),
        Exercise(
            "importances(model)",
            'shares = pd.Series(model.feature_importances_, list("abcd"))\n'
            "return shares.sort_values(ascending=False)",
            'return pd.Series(model.feature_importances_, list("abcd")).sort_values()',
            'assert importances(model).index[0] == "a"',
        ),
        Exercise(
            "residual_plot(table)",
            "axes = plt.subplots()[1]\naxes.scatter(table.fitted, table.y - table.fitted)\n"
            'axes.set_ylabel("residual")\nreturn axes',
            "axes = plt.subplots()[1]\naxes.scatter(table.fitted, table.y)\nreturn axes",
            'assert residual_plot(table).get_ylabel() == "residual"',
        ),
        _PLOTS_AND_TABLES.exercises[2],
    ],
)

SHEETS = {"plain": _NUMPY_AND_SYMPY, "plots": _PLOTS_AND_TABLES, "science": _DATA_SCIENCE}


def _cell(source: str, grade_id: str, **marks: object) -> Cell:
    defaults = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    metadata = {"nbgrader": {**defaults, "grade_id": grade_id, **marks}}
    cell = {"cell_type": "code", "id": grade_id, "source": source, "metadata": metadata}
    return cell | {"outputs": [], "execution_count": None}


def write_source(course: Path, name: str) -> None:
    cells = [_cell(SHEETS[name].setup, "setup", locked=True)]
    for exercise in SHEETS[name].exercises:
        solution = exercise.answer(f"### BEGIN SOLUTION\n{exercise.right}\n### END SOLUTION")
        test = f"### BEGIN HIDDEN TESTS\n{exercise.test}\n### END HIDDEN TESTS"
        cells.append(_cell(solution, exercise.name, solution=True))
        cells.append(_cell(test, f"{exercise.name}-test", grade=True, locked=True, points=POINTS))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}}
    notebook |= {"nbformat": 4, "nbformat_minor": 5}  # type: ignore[dict-item]
    write_whole(course / "source" / name / f"{name}.ipynb", dump_notebook(notebook))
    write_whole(course / "nbgrader_config.py", "c.CourseDirectory.course_id = 'benchmark'\n")


def simulate(course: Path, name: str, count: int, wrong: float = 0.3) -> None:
    """No two notebooks are the same."""
    notebook = read_notebook(course / "release" / name / f"{name}.ipynb")
    cells = {nbgrader_marks(cell)["grade_id"]: cell for cell in notebook["cells"]}
    for number in range(1, count + 1):
        random = Random(number)
        for exercise in SHEETS[name].exercises:
            body = exercise.wrong if random.random() < wrong else exercise.right
            mark = f"\n\nattempt = {random.randrange(10**9)}"
            cells[exercise.name]["source"] = exercise.answer(body) + mark
        folder = course / "submitted" / f"simulated-{number:03}" / name
        write_whole(folder / f"{name}.ipynb", dump_notebook(notebook))


def write_otter_tests(folder: Path, name: str) -> None:
    """The same tests, in Otter's format."""
    for exercise in SHEETS[name].exercises:
        write_whole(
            folder / "tests" / f"{exercise.name}.py",
            "from otter.test_files import test_case\n"
            f"OK_FORMAT = False\nname = {exercise.name!r}\n\n"
            f"@test_case(points={POINTS})\n"
            f"def test(env):\n    exec({exercise.test!r}, dict(env))\n",
        )
