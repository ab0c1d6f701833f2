"""What a student's feedback shows, on drillbook's page and on nbgrader's."""

import html
import json
import os
import re
import stat

import pytest

from autograder.course.grading.feedback import write_feedback
from autograder.course.grading.hiding import hidden_regions, hide_tests
from autograder.course.settings import load_settings
from tests.grading.helpers import (
    CONFIGURE,
    RIGHT,
    Course,
    answer,
    cell,
    find,
    graded,
    load,
    right_answers,
    run,
    save,
    write_notebook,
)


def hidden(code, indent=""):
    return f"{indent}### BEGIN SECRET\n{code}\n{indent}### END SECRET"


UNITTEST = """\
import unittest
class Checks(unittest.TestCase):
    def test_it(self): self.assertEqual(f(31337), 5)
unittest.main(argv=[""], exit=False)"""

#: Each of these would show the hidden input 31337 if nothing were done.
LEAKS = {
    "warning": hidden("import numpy as np\nassert np.float64(31337) / 0 > f(1)"),
    "unittest": hidden(UNITTEST),
    "print": hidden("f(31337);"),
    "display": hidden("from IPython.display import HTML\ndisplay(HTML('<b>31337</b>'))"),
    "message": hidden("assert f(1) == 5, 'try 31337'"),
    "chained": hidden("try:\n    {}[31337]\nexcept KeyError:\n    assert False"),
    "made-up-name": hidden("raise type('Wrong31337', (Exception,), {})()"),
    "syntax": hidden("assert f(31337) ="),
    "file": hidden("open('log.txt', 'w').write(str(31337));"),
    "visible-after": hidden("x = 31336 + 1") + "\nassert f(1) == 5, x",
    "loop": "x = 0\nfor n in (1, 2):\n    assert n == 1, x\n" + hidden("    x = 31336 + 1", "    "),
}
ADVICE = {
    "first": 'assert f(1) == 5, f"Advice {f(1)}."\n' + hidden("assert f(31337) == 5"),
    "after": hidden("f(31337)") + '\nassert f(1) == 5, "Advice two."',
    "in-a-call": "\nf('Advice three.')\n" + hidden("f(31337);"),
}
STUDENT = """\
seen = []
def f(x):
    seen.append(x)
    print("called with", x)
    if isinstance(x, str):
        raise ValueError(x)
    return x"""


def text_of(path):
    return html.unescape(re.sub(r"<[^>]+>", "", path.read_text(encoding="utf-8")))


def both_pages(course, student):
    """The text of nbgrader's page and of drillbook's, and what nbgrader logged."""
    log = run(course.root, "nbgrader", "generate_feedback", "hw1", "--force")
    theirs = text_of(course.path("feedback", student, "hw1.html"))
    (ours,) = write_feedback(course.root, "hw1", [student], course.root / "pages")[student]
    return theirs, text_of(ours), log


@pytest.mark.slow
def test_no_hidden_output_reaches_a_student_and_visible_advice_does(tmp_path):
    course = Course(tmp_path)
    course.configure(f"c = get_config()\n{CONFIGURE}")
    course.configure(
        "c.ClearHiddenTests.begin_test_delimeter = 'BEGIN SECRET'\n"
        "c.ClearHiddenTests.end_test_delimeter = 'END SECRET'\n"
        "c.GenerateFeedback.preprocessors = ['nbgrader.preprocessors.GetGrades',\n"
        "    'nbconvert.preprocessors.CSSHTMLHeaderPreprocessor']"
    )
    tests = [graded(name, source) for name, source in (ADVICE | LEAKS).items()]
    write_notebook(course.path("source"), [answer("f", "f(x)", "return 5"), *tests])
    course.configure("c.Drillbook.check_source = False")
    course.nbgrader("generate_assignment", "hw1")
    notebook = course.released({"f": STUDENT})
    later = ["print(seen)", "print(*In, sep='\\n')", "print('my own', 6 * 7)"]
    notebook["cells"] += [cell(source) | {"id": f"own{n}"} for n, source in enumerate(later)]
    save(course.path("submitted", "ann"), notebook)
    course.grade()

    *pages, log = both_pages(course, "ann")
    for page in pages:
        assert "31337" not in page and "31336" not in page
        for said in ("AssertionError: Advice 1.", "Error: Advice two.", "Error: Advice three."):
            assert said in page
        assert "AssertionError in a hidden test" in page and "my own 42" in page
    assert not course.path("feedback", "ann", "log.txt").exists()
    assert "WARNING" not in log


@pytest.mark.parametrize(("line", "shown"), [(1, True), (3, False)])
def test_the_traceback_of_nbgraders_own_kernel(tmp_path, line, shown):
    lines = ["assert f(1), 'Advice.'", "### BEGIN HIDDEN TESTS", "assert f(31337), 'Advice.'"]
    frame = [f"{'----> ' if n == line else '      '}{n} {text}" for n, text in enumerate(lines, 1)]
    traceback = [f"\x1b[36mCell\x1b[39m In[2], line {line}\n" + "\n".join(frame), "AssertionError"]
    error = {"ename": "AssertionError", "evalue": "Advice.", "traceback": traceback}
    test = graded("t", "\n".join([*lines, "### END HIDDEN TESTS"]))
    test["outputs"] = [{"output_type": "error", **error}]
    hide_tests({"cells": [test]}, hidden_regions(load_settings(tmp_path)))
    assert "31337" not in json.dumps(test)
    assert ("Advice." in json.dumps(test["outputs"])) == shown


@pytest.mark.slow
def test_every_score_on_a_page_is_the_gradebooks(ours):
    source = load(ours.path("source"))
    find(source, "ess-code")["metadata"]["nbgrader"]["points"] = 10
    why = cell("Because.", "why", "markdown", solution=True, grade=True, points=3)
    folded = cell("<details><summary>Open</summary>\n\nSo $x^2$.\n\n</details>", kind="markdown")
    source["cells"] += [why | {"id": "why"}, folded | {"id": "folded"}]
    save(ours.path("source"), source)
    ours.nbgrader("generate_assignment", "hw1", "--force")
    released = ours.path("release").read_text(encoding="utf-8")
    assert "has 20 points" in released and "(10 points)" in released

    unclear = {"drill-05-df-answer": "drill_05_df = 'about so many'", "why": "No idea."}
    ours.hand_in("ann", right_answers(ours) | unclear)
    ours.hand_in("bob")
    ours.path("submitted", "bob").write_text("")
    ours.grade()
    with ours.gradebook() as book:
        grade = book.find_grade("drill-05-df", "hw1", "hw1", "ann")
        grade.manual_score, grade.needs_manual_grade = 1, False
        book.find_comment("ess", "hw1", "hw1", "ann").manual_comment = r"**Good** $\lambda$"
        book.db.commit()

    theirs, page, _ = both_pages(ours, "ann")
    for text in (theirs, page):
        assert "Right: 10 of 10" in text and "Scored by a person: 1 of 1" in text
        assert "0 of 1\n" not in text and "Could not be read" not in text
    assert "Not scored yet" in theirs and "17 of 20 so far" in page
    assert "Good λ" in page and "<details>" not in page
    assert not ours.path("feedback", "bob", "hw1.html").exists()


@pytest.mark.slow
def test_pages_get_nbgraders_modes_whatever_the_umask(plain):
    plain.hand_in("ann", RIGHT, timestamp="2027-01-01 10:00:00 UTC")
    plain.grade()
    before = os.umask(0o027)
    try:
        for setting, mode in (("", 0o644), ("c.CourseDirectory.groupshared = True", 0o664)):
            plain.configure(setting)
            (page,) = write_feedback(plain.root, "hw1")["ann"]
            assert {stat.S_IMODE(path.stat().st_mode) for path in page.parent.iterdir()} == {mode}
    finally:
        os.umask(before)
    assert all(folder.stat().st_mode & 0o2070 == 0o2070 for folder in page.parents[:3])
