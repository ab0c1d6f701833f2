"""Plain nbgrader courses, with no change to their configuration."""

import json
import sys
from datetime import timedelta

import pytest

from autograder.course.grading import pool
from autograder.course.grading.batch import grade_assignment
from autograder.course.grading.options import Options
from autograder.errors import UserError
from tests.grading.helpers import (
    FULL,
    RIGHT,
    Course,
    answer,
    cell,
    environment,
    find,
    graded,
    load,
    run,
    save,
    shown,
    write_notebook,
)

pytestmark = pytest.mark.slow

CONFIG = """
c.CourseDirectory.directory_structure = "{nbgrader_step}/{student_id}/{assignment_id}"
c.CourseDirectory.student_id_exclude = "staff"
c.Autograde.exclude_overwriting = {"hw1": ["mine.py"]}
c.AssignLatePenalties.plugin_class = "late.PointAnHour"
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "harmless"
c.LimitOutput.max_lines = 5
"""
LATE = """
from nbgrader.plugins import BasePlugin
class PointAnHour(BasePlugin):
    def late_submission_penalty(self, student_id, score, total_seconds_late):
        return total_seconds_late / 3600
"""


def rich_course(root):
    course = Course(root)
    course.configure(CONFIG)
    (root / "late.py").write_text(LATE)
    imports = "import asyncio, os, sys, helper, mine\nimport pandas as pd"
    first = [
        cell(f"%matplotlib inline\n{imports}\nimport matplotlib.pyplot as plt"),
        answer("total", "total(table)", "return table.x.sum()"),
        graded("data", "table = pd.read_csv('data/x.csv')\nassert total(table) == helper.SIX"),
        graded("table", "table"),
        graded("plot", "plt.plot(table.x);"),
        graded("awaits", "await asyncio.sleep(0)\nassert os.environ['NBGRADER_EXECUTION']"),
        graded("own-module", "assert mine.VALUE == 'edited'"),
        graded("partial", "float(total(table)) / 4", 2),
        graded("negative", "-1"),
        graded("false", "False"),
        graded("stderr", "print('bad', file=sys.stderr)"),
        graded("ignored", "print('harmless', file=sys.stderr)"),
        graded("long", "print('\\n'.join(map(str, range(50))))"),
        cell("with open('passed-on.txt', 'w') as file: file.write(str(total(table)))"),
        cell("Because.", "why", "markdown", solution=True, grade=True, points=3),
        cell("Draw it on paper.", "task", "markdown", task=True, locked=True, points=2),
    ]
    write_notebook(course.path("source"), first)
    second = [graded("passed-on", "assert open('passed-on.txt').read() == '6'")]
    write_notebook(course.path("source", name="hw2.ipynb"), second)
    files = {"data/x.csv": "x\n1\n2\n3\n", "helper.py": "SIX = 6", "mine.py": "VALUE = 'stub'"}
    for name, content in files.items():
        course.path("source", name=name).parent.mkdir(exist_ok=True)
        course.path("source", name=name).write_text(content)
    course.generate()
    with course.gradebook() as book:
        book.update_or_create_assignment("hw1", duedate="2020-01-01 12:00:00 UTC")

    right = {"total": "def total(table): return table.x.sum()", "why": "It is so."}
    course.hand_in("ann", right, timestamp="2020-01-01 06:30:00 America/Chicago")
    course.hand_in("ann", name="hw2.ipynb")
    course.path("submitted", "ann", "mine.py").write_text("VALUE = 'edited'")
    course.hand_in("bob", {"total": "def total(table): return 5"}, timestamp="2020-01-01 11:00:00")
    course.path("submitted", "bob", "helper.py").write_text("SIX = 5")
    course.path("submitted", "bob", "mine.py").write_text("VALUE = 'stub'")
    course.hand_in("staff", right)
    return course


def everything(course):
    with course.gradebook() as book:
        return {
            (submission.student_id, notebook.name): (
                submission.timestamp,
                notebook.late_submission_penalty,
                {g.name: (g.auto_score, g.needs_manual_grade) for g in notebook.grades},
                {comment.name: comment.auto_comment for comment in notebook.comments},
            )
            for submission in book.assignment_submissions("hw1")
            for notebook in submission.notebooks
        }


def test_the_gradebook_and_the_files_are_those_of_nbgrader(tmp_path):
    course = rich_course(tmp_path / "ours")
    theirs = course.copy(tmp_path / "theirs")
    theirs.nbgrader("autograde", "hw1")
    run(tmp_path, "autograder", "grade", "hw1", "--course", "ours")

    assert everything(course) == everything(theirs)
    assert everything(course)["ann", "hw1"][1] == 0.5
    assert course.scores()["ann"]["passed-on"] == 1
    files = [{n for n in each.files("autograded") if ".pyc" not in n} for each in (course, theirs)]
    assert files[0] == files[1]
    mine, reference = (load(each.path("autograded", "ann")) for each in (course, theirs))
    for grade_id in ("table", "plot"):
        kinds = [[set(o["data"]) for o in find(n, grade_id)["outputs"]] for n in (mine, reference)]
        assert kinds[0] == kinds[1]
    texts = ["".join(find(n, "long")["outputs"][0]["text"]) for n in (mine, reference)]
    assert texts[0] == texts[1]
    assert "2 unchanged and skipped" in theirs.grade()


def test_a_regrade_keeps_manual_work_and_no_stale_score(plain):
    plain.configure("c.LateSubmissionPlugin.penalty_method = 'zero'")
    for student in ("ann", "bob", "cy"):
        plain.hand_in(student, RIGHT | {"why": "So."}, timestamp="2020-01-02 00:00:00 UTC")
    plain.grade()
    with plain.gradebook() as book:
        book.update_or_create_assignment("hw1", duedate="2020-01-01 00:00:00 UTC")
        book.find_submission("hw1", "cy").extension = timedelta(days=2)
        book.find_grade("why", "hw1", "hw1", "ann").manual_score = 2.5
        book.find_comment("why", "hw1", "hw1", "ann").manual_comment = "Good."
        book.db.commit()
    assert "0 graded, 3 unchanged" in plain.grade()

    worse = plain.released({"double": RIGHT["double"]})
    worse["cells"].remove(find(worse, "square-test"))
    save(plain.path("submitted", "ann"), worse)
    plain.path("submitted", "bob").write_text("{")
    assert "1 graded, 1 not scored, 1 with a cell left for a person, 1 unchanged" in plain.grade()
    assert plain.scores()["ann"] == {"double-test": 1, "square-test": 0, "why": 0}
    assert plain.scores()["bob"] == dict.fromkeys(FULL)

    assert "1 graded." in plain.grade("--force", "--student", "cy")
    with plain.gradebook() as book:
        assert book.find_grade("why", "hw1", "hw1", "ann").score == 2.5
        assert book.find_comment("why", "hw1", "hw1", "ann").comment == "Good."
        assert book.find_submission("hw1", "ann").late_submission_penalty == 1  # 2.5 is held
        assert book.find_submission("hw1", "cy").late_submission_penalty == 0


def test_no_state_passes_between_students(plain):
    leave = "import builtins, os\nbuiltins.left = os.environ['LEFT'] = '1'\nopen('left', 'w')"
    look = "import builtins, os\nseen = {*dir(builtins), *os.environ, *os.listdir()}\n"
    look += "clean = not seen & {'left', 'LEFT'}"
    draw = "import random, numpy\nprint(random.random(), numpy.random.rand())"
    for student in ("a", "b", "c"):
        double = f"{look}\n{leave}\n{draw}\ndef double(x): return 2 * x * clean"
        plain.hand_in(student, RIGHT | {"double": double})
    plain.grade("--jobs", 1)
    assert plain.scores() == dict.fromkeys("abc", FULL)
    printed = [find(load(plain.path("autograded", s)), "double")["outputs"][0] for s in "abc"]
    assert len({number for output in printed for number in output["text"].split()}) == 6


def test_hooks_and_preprocessors_of_the_course_run(plain):
    (plain.root / "steps.py").write_text(
        "from nbgrader.preprocessors import NbGraderPreprocessor\n"
        "class Respell(NbGraderPreprocessor):\n"
        "    def preprocess_cell(self, cell, resources, index):\n"
        "        assert resources['nbgrader']['student'] != 'bob'\n"
        "        cell.source = cell.source.replace('dubble', 'double')\n"
        "        return cell, resources\n"
        "class Sign(NbGraderPreprocessor):\n"
        "    def preprocess(self, nb, resources):\n"
        "        nb.metadata.signed = True\n"
        "        return nb, resources\n"
    )
    plain.configure(
        "c.Autograde.sanitize_preprocessors.append('steps.Respell')\n"
        "c.Autograde.autograde_preprocessors.append('steps.Sign')\n"
        "c.Autograde.post_convert_hook = lambda student, **_: open(student + '.done', 'w').close()"
    )
    for student in ("ann", "bob"):
        plain.hand_in(student, RIGHT | {"double": "def dubble(x): return 2 * x"})
    assert "bob: the course's Respell raised AssertionError" in plain.grade(code=2)
    assert plain.scores() == {"ann": FULL, "bob": dict.fromkeys(FULL)}
    assert load(plain.path("autograded", "ann"))["metadata"]["signed"]
    assert [path.name for path in plain.root.glob("*.done")] == ["ann.done"]


def test_what_fails_the_source_notebook_too_is_no_students_zero(plain, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "two").write_text("2")
    source = load(plain.path("source"))
    reading = f"assert double(int(open({str(tmp_path / 'data' / 'two')!r}).read())) == 4"
    find(source, "double-test")["source"] = reading
    save(plain.path("source"), source)
    plain.generate().hand_in("ann", RIGHT)
    assert "c.Drillbook.readable" in plain.grade(code=2)
    assert not plain.records()["ann"].scored

    plain.hand_in("bob", RIGHT | {"square": "import not_a_package"})
    assert "bob: imports not_a_package" in plain.grade("--readable", tmp_path / "data")
    assert plain.scores() == {"ann": FULL, "bob": FULL | {"square-test": 0}}


def test_a_score_above_the_points_is_left_for_a_person(plain):
    source = load(plain.path("source"))
    find(source, "double-test")["source"] = "double(0.5)"
    save(plain.path("source"), source)
    plain.generate().hand_in("ann", RIGHT | {"double": "def double(x): return 7"})
    assert "double-test: its test gave 7 of 1 points" in plain.grade()
    assert plain.scores()["ann"] == FULL | {"double-test": None}


def test_another_languages_kernel_needs_the_flag(plain, tmp_path):
    kernel = tmp_path / "jupyter" / "kernels" / "other"
    kernel.mkdir(parents=True)
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"display_name": "Other", "language": "other"}
    (kernel / "kernel.json").write_text(json.dumps(spec | {"argv": argv, "env": {"OWN": "yes"}}))
    source = load(plain.path("source"))
    source["metadata"]["kernelspec"] = spec | {"name": "other"}
    save(plain.path("source"), source)
    plain.configure("c.ClearSolutions.code_stub = {'other': 'pass'}")
    env = environment(JUPYTER_PATH=tmp_path / "jupyter")
    plain.nbgrader("generate_assignment", "hw1", "--force", env=env)
    plain.hand_in("ann", RIGHT | {"double": RIGHT["double"] + "\nimport os\nos.environ['OWN']"})

    assert "--unconfined" in plain.grade(code=2, env=env)
    assert plain.scores() == {}
    plain.grade("--unconfined", env=env)
    assert plain.scores() == {"ann": FULL}
    assert "yes" in shown(load(plain.path("autograded", "ann")), "double")


def test_a_system_that_cannot_confine_stops_unless_told(plain, monkeypatch):
    monkeypatch.setattr(pool, "refusal", lambda: "There is no Landlock.")
    plain.hand_in("ann", RIGHT)
    with pytest.raises(UserError, match=r"no Landlock.\n.*--unconfined"):
        grade_assignment(plain.root, "hw1")
    assert plain.scores() == {}
    grade_assignment(plain.root, "hw1", Options(unconfined=True))
    assert plain.scores() == {"ann": FULL}


def test_other_layouts_and_a_missing_release(plain):
    plain.hand_in("ann smith", RIGHT)
    plain.configure(
        "c.CourseDirectory.directory_structure = '{nbgrader_step}/{assignment_id}/{student_id}'\n"
        "c.CourseDirectory.submitted_directory = 'in'\n"
        "c.CourseDirectory.release_directory = 'nowhere'\n"
        "c.CourseDirectory.db_url = 'sqlite:///marks.db'"
    )
    (plain.root / "in" / "hw1").mkdir(parents=True)
    plain.path("submitted", "ann smith").parent.rename(plain.root / "in" / "hw1" / "ann smith")
    (plain.root / "gradebook.db").rename(plain.root / "marks.db")
    plain.db_url = f"sqlite:///{plain.root / 'marks.db'}"
    plain.grade()
    assert plain.scores() == {"ann smith": FULL}
    assert "x + x" not in (plain.root / "autograded/hw1/ann smith/hw1.ipynb").read_text()


@pytest.mark.parametrize(
    ("damage", "arguments", "message"),
    [
        (lambda course: None, ["--student", "nobody"], "no such submission"),
        (lambda course: None, ["--notebook", "hw9"], "No notebook matches"),
        (lambda course: setattr(course, "assignment", "hw9"), [], "The course has: hw1"),
        (lambda course: course.configure("1 / 0"), [], "nbgrader_config.py, line"),
        (lambda course: course.configure("c.Drillbook.jobs = 0"), [], "jobs"),
        (lambda course: (course.root / "gradebook.db").unlink(), [], "there is no gradebook"),
        (lambda course: (course.root / "gradebook.db").write_text("x" * 999), [], "not a database"),
        (lambda course: course.path("source").write_text("{"), [], "cut short"),
        (lambda course: course.hand_in("ann", timestamp="soon"), [], "'soon' is not a time"),
    ],
)
def test_bad_input_gets_a_message(plain, damage, arguments, message):
    plain.hand_in("ann", RIGHT)
    damage(plain)
    said = plain.grade(*arguments, code=2)
    assert message in said
    assert "Traceback" not in said
