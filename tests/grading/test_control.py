"""What the sandbox or the course causes never costs a student."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.grading.helpers import Course, answer, cell, environment, graded, write_notebook

pytestmark = pytest.mark.slow

WRONG = "def f(): return 41"


def course_with(root, model="return 42", test="assert f() == 42", given="pass", **answers):
    course = Course(root / "course")
    course.configure("c = get_config()")
    cells = [cell(given, "given", locked=True), answer("f", "f()", model), graded("test", test)]
    write_notebook(course.path("source"), cells)
    (course.root / "data").mkdir()
    (course.root / "data/a.txt").write_text("42")
    course.generate()
    for student, source in answers.items():
        course.hand_in(student, {"f": source})
    return course


def scores(course):
    return {student: cells.get("test") for student, cells in course.scores().items()}


def test_what_one_student_is_refused_is_left_until_the_line_is_added(tmp_path):
    data = tmp_path / "course/data"
    course = course_with(
        tmp_path,
        relative="def f(): return int(open('../../../data/a.txt').read())",
        globbed=f"import glob\ndef f(): return 42 * len(glob.glob('{data}/*'))",
        module="import sys; sys.path.append('../../..')\nfrom tools import f",
        variable="import os\ndef f(): return int(os.getenv('LEVEL', 0))",
        wrong=WRONG,
    )
    (course.root / "tools.py").write_text("def f(): return 42")
    course.grade(env=environment(LEVEL=42))
    left = dict.fromkeys(["relative", "globbed", "module", "variable"])
    assert scores(course) == left | {"wrong": 0}
    records = course.records()
    assert records["wrong"].flags == []
    assert records["globbed"].left["test"].endswith(f'c.Drillbook.readable = ["{data}"]')
    for students in (["relative", "variable"], ["module"]):
        for student in students:
            course.configure(
                re.search(r"c\.Drillbook.*", course.records()[student].left["test"])[0]
            )
        course.grade(env=environment(LEVEL=42))
    assert scores(course) == dict.fromkeys(left, 1) | {"wrong": 0}


def test_a_failed_assert_that_only_the_sandbox_causes_is_a_fault(tmp_path):
    test = "import os; assert os.getpid() > 2 and 'PIP_NO_INDEX' not in os.environ and f() == 42"
    course = course_with(tmp_path, test=test, ada="def f(): return 42", bob=WRONG)
    said = course.grade(code=2)
    assert scores(course) == {"ada": None, "bob": None}
    assert said.count("passes in nbgrader's kernel, but fails here") == 1
    assert not list(course.root.glob("autograded/.*"))


def test_a_source_that_reads_closed_data_names_the_line(tmp_path):
    given = "import glob; n = 42 * len(glob.glob('../../../data/*'))"
    course = course_with(tmp_path, "return n", given=given, ada="def f(): return n", bob=WRONG)
    said = course.grade(code=2)
    assert f'c.Drillbook.readable = ["{course.root / "data"}"]' in said
    course.grade("--readable", "data")
    assert scores(course) == {"ada": 1, "bob": 0}


def test_a_source_that_fails_everywhere_is_reported_with_its_error(tmp_path):
    given = "open('/absent/seaborn.mplstyle')\nn = 42"
    course = course_with(tmp_path, "return n", given=given, ada="def f(): return n")
    said = course.grade(code=2)
    assert "The source notebook fails here" in said and "seaborn" in said
    assert "readable" not in said and scores(course) == {"ada": None}


def test_a_source_without_a_model_answer_blocks_nobody(tmp_path):
    answers = {"ada": "def f(): return 42", "bob": "def f(): pass"}
    course = course_with(tmp_path, "pass", "assert f() + 1 == 43", **answers)
    assert "no model answer" in course.grade()
    assert scores(course) == {"ada": 1, "bob": 0} and course.records()["bob"].flags == []


def test_a_refusal_that_the_source_does_without_leaves_no_wrong_answer(tmp_path):
    course = course_with(tmp_path, given="import os; os.path.exists('../../../data')", bob=WRONG)
    course.grade()
    assert scores(course) == {"bob": 0}


@pytest.mark.parametrize("namespaces", [True, False])
def test_a_full_temporary_disk_never_replaces_a_score(tmp_path, namespaces):
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this system refuses namespaces")
    writes = "open('out', 'wb').write(bytes(5 * 10**6))\ndef f(): return 42"
    course = course_with(tmp_path, ada=writes)
    course.grade()
    (small := tmp_path / "small").mkdir()
    script = f"mount -t tmpfs -o size=1m none {small}"
    if not namespaces:
        script += " && echo 0 > /proc/sys/user/max_mnt_namespaces"
    command = ["unshare", "-rm", "sh", "-c", f'{script} && exec "$@"', "sh", sys.executable]
    done = subprocess.run(
        [*command, "-m", "autograder", "grade", "hw1", "--force"],
        cwd=course.root,
        env={**os.environ, "TMPDIR": str(small)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "No space left" in done.stderr, done
    assert scores(course) == {"ada": 1}
