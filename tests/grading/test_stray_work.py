"""Work that a student wrote outside the answer cells still counts."""

import copy
import json

import nbformat
import pytest
from nbgrader.utils import compute_checksum

from autograder.notebooks.read import dump_notebook, nbgrader_marks
from autograder.notebooks.repair import Template
from tests.grading.helpers import cell, find, graded
from tests.grading.test_repair import parsed, passed

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
QUESTION = "Explain in a sentence why the penalty makes the weights smaller."


def written(grade_id):
    return cell("YOUR ANSWER HERE", grade_id, "markdown", solution=True, grade=True, points=1)


def text(source):
    return cell(source, kind="markdown")


HANDED_OUT = {
    "setup": cell("base = 1\nsize = 3", "setup", locked=True),
    "ask-one": text("Set `one`."),
    "one": cell(STUB, "one", solution=True),
    "one-test": graded("one-test", "assert one == base"),
    "ask-two": text("Write `two`."),
    "two": cell("given = 2\ndef two():\n    raise NotImplementedError()", "two", solution=True),
    "two-test": graded("two-test", "assert two() == 2"),
    "ask-why": text(QUESTION),
    "why": written("why"),
    "ask-how": cell("And how?", "ask-how", "markdown", locked=True),
    "how": written("how"),
    "ask-plot": text("Draw it."),
    "plot": cell(STUB, "plot", solution=True, grade=True, points=1),
}
RIGHT = {"one": "one = 1", "two": "def two():\n    return 2"}
BOTH = ["one-test", "two-test"]


def repair(sources=(), after=(), without=(), handed_out=HANDED_OUT):
    """`after` holds the cells that the student put below each of the template's."""
    cells = []
    for name, given in handed_out.items():
        if name not in without:
            cells.append(
                copy.deepcopy(given) | {"source": dict(sources).get(name, given["source"])}
            )
        cells += dict(after).get(name, [])
    notebook, notes = Template(parsed(list(handed_out.values()))).repair(parsed(cells))
    nbformat.validate(json.loads(dump_notebook(notebook)))
    ids = [marks["grade_id"] for each in notebook["cells"] if (marks := nbgrader_marks(each))]
    assert len(ids) == len(set(ids)) == sum(bool(c["metadata"]) for c in handed_out.values())
    return notebook, " ".join(notes)


def passing(notebook):
    return [name for name in passed(notebook) if name.endswith("-test")]


def copy_of(name, source, handed_out=HANDED_OUT):
    return copy.deepcopy(handed_out[name]) | {"source": source}


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("why", {"after": {"why": [text("It costs more.")]}}),
        ("why", {"after": {"why": [cell(""), cell("# It costs more.")]}}),
        ("why", {"after": {"why": [cell("It costs more.", kind="raw")]}}),
        ("why", {"after": {"ask-why": [text("It costs more.")]}}),
        ("why", {"after": {"why": [text("It costs more.")]}, "sources": {"why": "See below."}}),
        ("why", {"after": {"why": [text("It costs more.")]}, "sources": {"why": ""}}),
        ("why", {"after": {"why": [cell("It costs more.")]}, "without": ["why"]}),
        ("why", {"sources": {"ask-why": f"{QUESTION} It costs more."}}),
        ("why", {"sources": {"ask-why": f"{QUESTION}\n\nIt costs more."}, "without": ["why"]}),
        ("why", {"after": {"setup": [text("On the third question: It costs more.")]}}),
        ("how", {"sources": {"ask-how": "And how?\n\nIt costs more."}}),
        ("how", {"after": {"how": [copy_of("ask-how", "It costs more.")]}}),
        ("plot", {"after": {"plot": [cell("print('It costs more.')")]}}),
    ],
)
def test_an_answer_outside_its_cell_reaches_the_marker(name, work):
    notebook, notes = repair(**work)
    assert "It costs more." in find(notebook, name)["source"]
    assert name in notes


def test_a_picture_comes_along_with_its_answer():
    picture = text("![](attachment:a.png)") | {"attachments": {"a.png": {"image/png": "AAAA"}}}
    notebook, _ = repair(after={"why": [picture]})
    assert "a.png" in find(notebook, "why")["attachments"]
    assert find(notebook, "how")["source"] == "YOUR ANSWER HERE"


@pytest.mark.parametrize(
    "work",
    [
        {},
        {"after": {"two-test": [cell("two()")], "why": [cell("")]}},
        {"sources": {"ask-why": QUESTION.replace("smaller", "smaler")}},
        {"after": {"setup": [text("Jane Doe")]}},
    ],
)
def test_unanswered_questions_stay_unanswered(work):
    notebook, notes = repair(**work)
    assert notes == ""
    assert find(notebook, "why")["source"] == find(notebook, "how")["source"] == "YOUR ANSWER HERE"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("setup", "import math\nbase = 1\nsize = 3"),
        ("setup", "base = 1; import math\nsize = 3"),
        ("setup", "base = 1\nsize = 3\nmath = __import__(\n    'math')"),
        ("setup", "base = 7\nsize = 3\nimport math"),
        ("setup", "import math\nbase = = 1"),
        ("one-test", "assert one == base\nimport math"),
    ],
)
def test_lines_added_to_a_locked_cell_still_run(name, source):
    notebook, notes = repair(RIGHT | {"two": "def two(): return math.isqrt(4)", name: source})
    assert passing(notebook) == BOTH
    assert find(notebook, name)["source"] == HANDED_OUT[name]["source"]
    assert "added to a locked cell" in notes


@pytest.mark.parametrize(
    "edits",
    [{"setup": "base = 5\nsize = 3"}, {"one-test": "assert one == 5"}, {"one-test": "pass"}],
)
def test_a_changed_line_of_a_locked_cell_is_set_back(edits):
    notebook, notes = repair({"one": "one = 5"} | edits)
    assert passing(notebook) == []
    assert "set back" in notes


def test_a_line_that_the_instructor_has_since_removed_does_not_run():
    old = copy_of("setup", "base = 1\nsize = 3\nbase += 1")
    old["metadata"]["nbgrader"]["checksum"] = compute_checksum(nbformat.from_dict(old))
    notebook, notes = repair(RIGHT, {"setup": [old]}, without=["setup"])
    assert (passing(notebook), notes) == (BOTH, "")


@pytest.mark.parametrize("without", [[], ["two"]])
@pytest.mark.parametrize("stub", [STUB, "answer = ..."])
def test_a_question_answered_in_a_copy_of_another_answers_cell(without, stub):
    same_name = HANDED_OUT | {
        "one": copy_of("one", stub),
        "one-test": graded("one-test", "assert answer == 1"),
        "two": copy_of("two", stub),
        "two-test": graded("two-test", "assert answer == 2"),
    }
    after = {"ask-two": [copy_of("one", "answer = 2")]}
    notebook, notes = repair({"one": "answer = 1"}, after, without, same_name)
    assert passing(notebook) == BOTH and "two" in notes
    assert [find(notebook, name)["source"] for name in RIGHT] == ["answer = 1", "answer = 2"]

    after = {"two": [copy_of("one", "answer = 3")]}  # used for a trial, after the real answer
    notebook, _ = repair({"one": "answer = 1", "two": "answer = 2"}, after, (), same_name)
    assert find(notebook, "one")["source"] == "answer = 1"


def test_a_written_answer_in_a_copy_of_another_goes_to_its_own_question():
    notebook, _ = repair({"why": "First."}, {"how": [copy_of("why", "Second.")]})
    assert [find(notebook, name)["source"] for name in ("why", "how")] == ["First.", "Second."]


def test_a_later_correction_of_an_answer_still_counts():
    notebook, _ = repair(RIGHT | {"one": "one = 9"}, {"two": [copy_of("one", "one = 1")]})
    assert passing(notebook) == BOTH


@pytest.mark.parametrize("kind", ["code", "markdown"])
@pytest.mark.parametrize("below", ["one-test", "ask-two", "two", "two-test"])
def test_code_beside_an_untouched_stub_is_its_answer(below, kind):
    after = {below: [cell("def two():\n    return given", kind=kind)]}
    assert passing(repair({"one": "one = 1"}, after)[0]) == BOTH


def test_an_answer_below_its_test_is_found_by_what_the_test_needs():
    notebook, _ = repair({"two": RIGHT["two"]}, {"one-test": [cell("one = 1")]})
    assert passing(notebook) == BOTH


def test_the_rest_of_a_function_in_a_new_cell_is_joined():
    work = RIGHT | {"two": "def two():\n    y = 2"}
    notebook, notes = repair(work, {"two": [cell("    return y"), cell("  print(1)")]})
    assert passing(notebook) == BOTH and "joined" in notes
    assert "print" not in find(notebook, "two")["source"]
