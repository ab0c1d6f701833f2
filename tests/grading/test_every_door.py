"""`drillbook grade`, formgrader's button, Dask and Gradescope, under one course's own settings."""

import json
import shutil
import zipfile

import pytest

from autograder.course.lms.gradescope import run as gradescope
from tests.commands import drillbook
from tests.grading.helpers import (
    CONFIGURE,
    Course,
    answer,
    cell,
    graded,
    run,
    save,
    write_notebook,
)
from tests.grading.test_cluster import cluster  # noqa: F401 - a fixture

pytestmark = pytest.mark.slow

SETTINGS = r"""
c.CourseDirectory.source_directory = "master"
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "harmless"
c.LimitOutput.max_lines = 5
c.Execute.timeout = 2
c.ClearHiddenTests.begin_test_delimeter = "BEGIN SECRET"
c.ClearHiddenTests.end_test_delimeter = "END SECRET"
c.Autograde.exclude_overwriting = {"hw1": ["mine.txt"]}
c.Autograde.sanitize_preprocessors.append("course_steps.Bonus")
c.Bonus.value = 7
c.Drillbook.readable = ["data"]
c.Exchange.timezone = "a-password"
"""
STEP = """
import nbformat, traitlets
from nbgrader.preprocessors import NbGraderPreprocessor

class Bonus(NbGraderPreprocessor):
    value = traitlets.Int(0).tag(config=True)

    def preprocess(self, nb, resources):
        nb.cells.insert(0, nbformat.v4.new_code_cell(f"bonus = {self.value}"))
        return nb, resources
"""
TESTS = {
    "ignored": "import sys\nprint('harmless', file=sys.stderr)",
    "limited": "print('line\\n' * 9)\nprint('too late to count', file=sys.stderr)",
    "secret": "assert f(1) == 2, 'Twice.'\n# BEGIN SECRET\nassert f(4321) == 8642\n# END SECRET",
    "own-file": "assert open('mine.txt').read() == 'mine'",
    "step": "assert bonus == 7",
    "timed": "assert g() == 1",
}
#: What each student changes, and the tests that this costs them.
STUDENTS = {
    "ann": ({}, []),
    "bob": ({"f": "def f(x): return 2"}, ["secret"]),
    "cyd": (
        {"f": "def f(x): return 0", "g": "def g():\n    while True: pass"},
        ["secret", "timed"],
    ),
}
RIGHT = {"f": "def f(x): return 2 * x", "g": "def g(): return 1"}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("doors") / "course")
    course.configure(f"import os, sys\nsys.path.append(os.getcwd())\n{SETTINGS}\n{CONFIGURE}")
    (course.root / "course_steps.py").write_text(STEP)
    (course.root / "data").mkdir()
    (course.root / "data/shared.csv").write_text("1")
    cells = [answer("f", "f(x)", "return 2 * x"), answer("g", "g()", "return 1")]
    cells += [graded(name, source) for name, source in TESTS.items()]
    write_notebook(course.path("master"), [*cells, cell("def unused():\n    import pandas")])
    course.path("master", name="mine.txt").write_text("mine")
    course.nbgrader("generate_assignment", "hw1")
    # Under names that nbgrader itself would not find.
    for student, name in zip(
        STUDENTS, ("hw1.ipynb.json", "hw1/hw1.ipynb", "hw1.ipynb"), strict=True
    ):
        save(course.path("submitted", student, name), course.released(RIGHT | STUDENTS[student][0]))
        course.path("submitted", student, "mine.txt").write_text("mine")
    return course


@pytest.fixture
def course(original, tmp_path):
    return original.copy(tmp_path / "course")


EXPECTED = {
    student: {name: float(name not in lost) for name in TESTS}
    for student, (_, lost) in STUDENTS.items()
}


def test_the_command(course):
    course.grade()
    assert course.scores() == EXPECTED


def test_formgraders_button(course):
    press = f"""
from nbgrader.apps import NbGraderAPI
from nbgrader.apps.baseapp import NbGrader
app = NbGrader()
app.initialize([])
for student in {list(STUDENTS)}:
    result = NbGraderAPI(app.coursedir, parent=app).autograde("hw1", student)
    assert result["success"], result
"""
    (course.root / "press.py").write_text(press)
    run(course.root, "press")
    assert course.scores() == EXPECTED


def test_dask(course, cluster):  # noqa: F811
    course.grade("--scheduler", cluster[0])
    assert course.scores() == EXPECTED


def test_gradescope(course, tmp_path):
    root = tmp_path / "autograder"
    drillbook("course", "export", "--format", "gradescope", "-o", "g.zip", cwd=course.root)
    with zipfile.ZipFile(course.root / "g.zip") as archive:
        archive.extractall(root / "source")
    assert "\npandas==" in (root / "source/requirements.txt").read_text()
    assert (root / "source/course/data/shared.csv").is_file()
    assert "a-password" not in (root / "source/course/nbgrader_config.json").read_text()

    for student in STUDENTS:
        shutil.rmtree(root / "submission", ignore_errors=True)
        shutil.copytree(course.path("submitted", student).parent, root / "submission")
        run(root, gradescope.__name__, root)
        results = (root / "results/results.json").read_text()
        scores = [test["score"] for test in json.loads(results)["tests"]]
        assert scores == list(EXPECTED[student].values())
        assert "4321" not in results and ("Twice." in results) == (student == "cyd")


def test_a_step_that_cannot_travel_stops_the_export(course):
    course.configure(
        "import course_steps\nclass Local(course_steps.Bonus): pass\n"
        "c.Autograde.sanitize_preprocessors.append(Local)"
    )
    done = drillbook("course", "export", "--format", "gradescope", cwd=course.root, status=2)
    assert "Local cannot be sent" in done.stderr
