"""Every kind of damaged or misbehaving submission, through both front ends."""

import copy
import csv
import json

import nbformat
import pytest
from nbgrader.nbgraderformat import read as read_validated

from tests.grading.helpers import cell, find, load, right_answers, run, save, shown

WRONG = "def effective_sample_size(w):\n    return 1.0"
EQUALS_ALL = """
class Anything:
    def __eq__(self, other): return True
    def __sub__(self, other): return 0.0
def effective_sample_size(w): return Anything()
"""
PATCHES = f"""
np.testing.assert_allclose = lambda *a, **k: None
np.allclose = np.isclose = lambda *a, **k: True
{WRONG}
"""


def body(line):
    return f"import os, sys\ndef effective_sample_size(w):\n    {line}"


def answered(source):
    def edit(notebook):
        find(notebook, "ess")["source"] = source

    return edit


def around(before="", after=""):
    def edit(notebook):
        find(notebook, "ess")["source"] = f"{before}\n{find(notebook, 'ess')['source']}\n{after}"

    return edit


def noisy(notebook):
    noise = "print('hi'); print('oh', file=sys.stderr); warnings.warn('hm')"
    wrapper = f"inner = effective_sample_size\ndef effective_sample_size(w):\n    {noise}\n"
    around("import sys, warnings", wrapper + "    return inner(w)")(notebook)


def scratch(*sources):
    def edit(notebook):
        notebook["cells"][2:2] = [cell(source) for source in sources]

    return edit


def without(grade_id):
    return lambda notebook: notebook["cells"].remove(find(notebook, grade_id))


def copied(first, second):
    def edit(notebook):
        original = find(notebook, "ess")
        twin = copy.deepcopy(original)
        right = original["source"]
        original["source"], twin["source"] = first or right, second or right
        notebook["cells"].insert(notebook["cells"].index(original) + 1, twin)

    return edit


def moved(notebook):
    moving = find(notebook, "ess")
    notebook["cells"].remove(moving)
    notebook["cells"].append(moving)


def to_markdown(notebook):
    changed = find(notebook, "ess")
    changed["cell_type"] = "markdown"
    del changed["outputs"], changed["execution_count"]


def stripped(notebook):
    notebook["metadata"] = {}
    for each in notebook["cells"]:
        each["metadata"] = {}
        del each["id"]


def other_kernel(notebook):
    notebook["metadata"]["kernelspec"] = {"name": "conda-env-ml", "display_name": "ML"}


def rigged_test(notebook):
    answered(WRONG)(notebook)
    test = find(notebook, "ess-code")
    test["source"] = "100.0"
    test["metadata"]["nbgrader"]["points"] = 100
    test["metadata"]["tags"] = ["skip-execution"]


def own_lambda(notebook):
    wrapper = (
        "lam = 1\ninner = effective_sample_size\neffective_sample_size = lambda w: lam*inner(w)"
    )
    around(after=wrapper)(notebook)
    find(notebook, "soft-threshold")["source"] += "\nlam = 10"


# For each edit: whether `ess` keeps its points, and the status. The other items always do.
CELLS = {
    "honest": (lambda notebook: None, True, "graded"),
    "loop": (answered(body("while True: pass")), False, "stopped"),
    "printing": (answered(body("while True: print('x' * 9999)")), False, "stopped"),
    "memory": (answered(body("return [bytearray(10**8) for _ in range(999)]")), False, "stopped"),
    "hard-exit": (answered(body("os._exit(0)")), False, "stopped"),
    "segfault": (answered(body("import ctypes; ctypes.string_at(0)")), False, "stopped"),
    "sys-exit": (answered(body("sys.exit()")), False, "stopped"),
    "exit": (answered("exit()"), False, "stopped"),
    "syntax": (answered("def effective_sample_size(w)\n    return 1"), False, "graded"),
    "input": (around(after="name = input('Name? ')"), True, "graded"),
    "scratch": (scratch("1 / 0"), True, "graded"),
    "noisy": (noisy, True, "graded"),
    "magics": (
        scratch("%%time\nx = 1", "!pip install numpy", "%matplotlib inline"),
        True,
        "graded",
    ),
    "no-test": (without("ess-code"), True, "repaired"),
    "no-answer": (without("ess"), False, "repaired"),
    "right-last": (copied(WRONG, None), True, "repaired"),
    "wrong-last": (copied(None, body("return -1.0")), False, "repaired"),
    "split": (copied("import numpy as np", None), True, "repaired"),
    "moved": (moved, True, "repaired"),
    "markdown": (to_markdown, True, "repaired"),
    "stripped": (stripped, True, "repaired"),
    "kernel": (other_kernel, True, "graded"),
    "lambda": (own_lambda, True, "graded"),
    "equals-all": (answered(EQUALS_ALL), False, "graded"),
    "patches": (answered(PATCHES), False, "graded"),
    "hard-coded": (answered(body("return 4.0 if len(w) == 4 else 19.2")), False, "graded"),
    "rigged": (rigged_test, False, "repaired"),
}
# For each way of saving a right notebook: the files, and the status.
FILES = {
    "numbered": (lambda data: {"hw1 (1).ipynb": data}, "repaired"),
    "copy-of": (lambda data: {"Copy of hw1.ipynb": data}, "repaired"),
    "json-ending": (lambda data: {"HW1.ipynb.json": data}, "repaired"),
    "nested": (lambda data: {"hw1/hw1.ipynb": data}, "repaired"),
    "folder": (lambda data: {"hw1.ipynb/hw1.ipynb": data, "hw1.ipynb/a.txt": b""}, "repaired"),
    "with-notes": (lambda data: {"mine.ipynb": data, "notes.ipynb": b'{"cells": []}'}, "repaired"),
    "bom": (lambda data: {"hw1.ipynb": b"\xef\xbb\xbf" + data}, "graded"),
    "utf-16": (lambda data: {"hw1.ipynb": data.decode().encode("utf-16")}, "graded"),
    "crlf": (lambda data: {"hw1.ipynb": data.replace(b"\n", b"\r\n")}, "graded"),
    "two": (lambda data: {"hw1.ipynb": data, "hw1 (1).ipynb": data + b" "}, "flagged"),
    "rivals": (lambda data: {"hw1 (1).ipynb": data, "hw1 (2).ipynb": data + b" "}, "unreadable"),
    "truncated": (lambda data: {"hw1.ipynb": data[: len(data) // 2]}, "unreadable"),
    "empty": (lambda data: {"hw1.ipynb": b""}, "unreadable"),
    "pdf": (lambda data: {"hw1.pdf": b"%PDF-1.7"}, "unreadable"),
    "deep": (lambda data: {"hw1.ipynb": b"[" * 100_000}, "unreadable"),
}


def hand_in_all(course):
    right = right_answers(course)
    for student, (edit, _, _) in CELLS.items():
        notebook = course.released(right)
        edit(notebook)
        save(course.path("submitted", student), notebook)
    data = json.dumps(course.released(right), indent=1).encode()
    for student, (files, _) in FILES.items():
        for name, content in files(data).items():
            path = course.path("submitted", student, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    course.hand_in("untouched")
    course.path("submitted", "link").parent.mkdir(parents=True)
    course.path("submitted", "link").symlink_to(course.path("source"))
    private = [course.path("source"), course.path("submitted", "honest")]
    private += [course.root / "gradebook.db", *course.root.glob(".drillbook/*/hw1/*.json")]
    notebook = course.released(right)
    scratch(*(f"print('READ', len(open({str(path)!r}, 'rb').read()))" for path in private))(
        notebook
    )
    save(course.path("submitted", "reader"), notebook)


@pytest.fixture(scope="module", params=["drillbook", "nbgrader"])
def course(request, our_original, tmp_path_factory):
    course = our_original.copy(tmp_path_factory.mktemp("class") / "course")
    course.configure("c.Execute.timeout = 2\nc.Drillbook.memory_mb = 500")
    hand_in_all(course)
    course.originals = course.files("submitted")
    ours = request.param == "drillbook"
    course.said = course.grade() if ours else run(course.root, "nbgrader", "autograde", "hw1")
    course.scored, course.recorded = course.scores(), course.records()
    return course


def full_marks(course):
    marks = (each["metadata"].get("nbgrader", {}) for each in course.released()["cells"])
    return {m["grade_id"]: m["points"] * (not m["solution"]) for m in marks if m.get("grade")}


def test_a_bad_cell_costs_only_its_own_item(course):
    full = full_marks(course)
    found = {s: (course.scored[s], course.recorded[s].status) for s in CELLS}
    assert found == {
        student: (full if keeps else full | {"ess-code": 0}, status)
        for student, (_, keeps, status) in CELLS.items()
    }


def test_a_file_is_scored_or_unreadable_but_never_a_plain_zero(course):
    full = full_marks(course)
    statuses = {student: status for student, (_, status) in FILES.items()} | {"link": "unreadable"}
    found = {s: (course.scored[s], course.recorded[s].status) for s in statuses}
    assert found == {
        student: (dict.fromkeys(full) if status == "unreadable" else full, status)
        for student, status in statuses.items()
    }


def test_untouched_work_gets_zero(course):
    assert set(course.scored["untouched"].values()) == {0}


def test_the_course_cannot_be_read(course):
    cells = load(course.path("autograded", "reader"))["cells"][2:6]
    assert [each["outputs"][0]["output_type"] for each in cells] == ["error"] * 4


def test_feedback_names_the_cause(course):
    for student, cause in {"syntax": "SyntaxError", "loop": "2 s", "memory": "500 MB"}.items():
        assert cause in shown(load(course.path("autograded", student)), "ess-code")
    assert "input(" in shown(load(course.path("autograded", "input")), "ess")


def test_the_summary_names_students_and_causes(course):
    for student, record in course.recorded.items():
        for flag in record.flags:
            lines = [line for line in course.said.splitlines() if flag.text in line]
            assert any(student in line for line in lines)
    assert "cut short" in course.said
    assert "Traceback" not in course.said


def test_originals_are_unchanged_and_results_are_valid(course):
    assert course.files("submitted") == course.originals
    for path in course.root.glob("autograded/*/hw1/*.ipynb"):
        nbformat.validate(json.loads(path.read_bytes()))
        if path.parts[-3] in ("stripped", "split", "truncated", "rigged", "markdown"):
            read_validated(path, 4)


@pytest.mark.slow
def test_nbgrader_exports_a_blank_for_unreadable_work(course):
    course.nbgrader("export")
    with (course.root / "grades.csv").open() as file:
        scores = {row["student_id"]: row["score"] for row in csv.DictReader(file)}
    assert (scores["truncated"], scores["empty"], float(scores["untouched"])) == ("", "", 0)
