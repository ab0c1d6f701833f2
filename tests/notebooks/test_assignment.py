"""A released assignment in a student's hands: Run All, Validate and `drillbook check`."""

import json
import shutil

import nbformat
import pytest
from nbclient import NotebookClient
from nbgrader.validator import Validator

from autograder.course.grading.feedback import write_feedback
from autograder.course.init import init_course
from autograder.notebooks.answer_forms import answer_form, read_answer
from autograder.notebooks.cells import missing_items, stamp_of
from autograder.notebooks.read import read_notebook
from autograder.notebooks.render import assignment_notebook
from autograder.notebooks.titles import cell_titles
from autograder.pack.draw import draw_token
from autograder.pack.library import load_library
from autograder.pack.model import Assignment
from tests.commands import EXAMPLE_PACK, drillbook
from tests.grading.helpers import Course, answer, cell, graded, load, right_answers, save

LIBRARY = load_library()
ITEMS = ["at-the-top", "braking", "highest-point", "distance"]
OWN = [
    cell("## Means (2 points)\n\nWrite it.", kind="markdown"),
    answer("gm", "gm(a, b)", "return (a * b) ** 0.5"),
    graded("gm-t", "assert gm(1, 4) == 2"),
    cell("Why is it below the usual mean?", kind="markdown"),
    cell("Concavity.", "why", "markdown", solution=True, grade=True, points=1),
]
FAULTY = {
    "at-the-top-acceleration-answer": 'at_the_top_acceleration = r"Z',
    "braking-distance-answer": 'braking_distance = r"forty-ish, or so I think"',
    "highest-point-time-answer": 'highest_point_time = r"2u/g"',
    "highest-point-height-answer": 'highest_point_height = r""',
    "distance": "def distance_travelled(*arguments):\n    return 0",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("assignment") / "course"
    init_course(root, "hw1", ITEMS, packs=[EXAMPLE_PACK])
    course = Course(root)
    source = load(course.path("source"))
    source["cells"] += [each | {"id": f"own{n}"} for n, each in enumerate(OWN)]
    save(course.path("source"), source)
    course.nbgrader("generate_assignment", "hw1")
    return course


def written(course, folder, changes=()):
    right = right_answers(course) | {"gm": "def gm(a, b): return 2", "why": "Since."}
    save(folder / "hw1.ipynb", course.released(right | dict(changes)))
    return folder / "hw1.ipynb"


@pytest.mark.slow
def test_check_says_what_is_not_ready_and_gives_no_score(course, tmp_path):
    printed = drillbook("check", written(course, tmp_path)).stdout
    assert "Ready to hand in." in printed and "Read as: 40" in printed and "Total" not in printed

    faulty = written(course, tmp_path, FAULTY | {"why": "YOUR ANSWER HERE", "gm": "gm = max"})
    report = json.loads(drillbook("check", faulty, "--json", status=1).stdout)
    said = {a["id"]: a["message"] for a in report["answers"] if not a["ready"]}
    assert "score" not in report and len(said) == 6
    assert "SyntaxError" in said["at-the-top-acceleration"]
    assert "may not be read" in said["braking-distance"]
    assert said["highest-point-height"] == said["why"] == "Not answered yet."
    assert "assert " in said["distance-code"] and "gm(1, 4)" in said["gm-t"]

    with_pack = drillbook("check", written(course, tmp_path), "--pack", EXAMPLE_PACK).stdout
    assert "Total: 9 of 9" in with_pack


@pytest.mark.slow
def test_validate_fails_where_the_work_is_blank_wrong_or_unreadable(course, tmp_path):
    assert Validator().validate(str(written(course, tmp_path))) == {}
    failed = Validator().validate(str(written(course, tmp_path, FAULTY)))["failed"]
    errors = [each["raw_error"] for each in failed]
    assert [error.split()[0] for error in errors] == [
        "at-the-top-acceleration",
        "braking-distance",
        "highest-point-height",
        "distance-code",
    ]
    assert "assert " in errors[-1]


@pytest.mark.slow
def test_an_untouched_notebook_runs_to_its_end_without_drillbook(tmp_path):
    init_course(
        tmp_path, "hw1", ["drill-05", "ridge", "soft-threshold", "lasso-descent", "penalty-paths"]
    )
    course = Course(tmp_path)
    course.nbgrader("generate_assignment", "hw1")
    notebook = nbformat.from_dict(course.released({"drill-05-df-answer": "drill_05_df = '2'"}))
    notebook.cells.insert(
        0, nbformat.v4.new_code_cell("import sys; sys.modules['autograder'] = None")
    )
    NotebookClient(notebook).execute()
    said = [out.text for each in notebook.cells for out in each.get("outputs", ())]
    assert said.count("Not answered yet.\n") == 4
    assert "With drillbook installed" in said[1] and "Finish the exercises" in said[-1]


@pytest.mark.slow
def test_every_key_of_the_bank_is_readable_by_its_form_and_absent_from_it():
    for item in LIBRARY.items.values():
        drawn, other = draw_token(item, None), draw_token(item, "another")
        for part, other_part in zip(drawn.parts, other.parts, strict=True):
            if part.form == "typed":
                form, key = answer_form(drawn, part), part.key_text(drawn)
                assert form == answer_form(other, other_part), item.id
                assert read_answer(form, key)[0], (item.id, part.id, read_answer(form, key))
                assert len(key) < 6 or repr(key) not in repr(form), (item.id, part.id)


def test_an_authors_item_is_never_scored_against_ours_of_the_same_id(tmp_path):
    pack = shutil.copytree(EXAMPLE_PACK, tmp_path / "pack")
    drill = pack / "bank/drills/braking.yaml"
    drill.rename(drill.with_name("drill-05.yaml"))
    for path in (drill.with_name("drill-05.yaml"), pack / "bank/assignments/week1.yaml"):
        path.write_text(path.read_text("utf-8").replace("braking", "drill-05"), "utf-8")
    theirs = load_library([pack])
    notebook = assignment_notebook(theirs, Assignment(id="a", title="A", items=["drill-05"]), None)
    assert missing_items(stamp_of(notebook), LIBRARY) == ["drill-05"]
    assert missing_items(stamp_of(notebook), theirs) == []


def test_a_copy_of_a_built_in_item_is_ours_and_hints_can_be_released(tmp_path):
    hint = LIBRARY.item("ess").parts[0].hints[0].strip()
    for name, hints in (("a", None), ("b", "release")):
        init_course(tmp_path, name, ["ess", "drill-05"], hints=hints)
        notebook = read_notebook(tmp_path / f"source/{name}/{name}.ipynb")
        assert stamp_of(notebook).own == []
        assert any(hint in each["source"] for each in notebook["cells"]) == bool(hints)
    assert init_course(tmp_path, "b") == {"b": "kept"}


@pytest.mark.slow
def test_feedback_has_hints_and_readable_titles(course, tmp_path):
    course = course.copy(tmp_path / "course")
    written(course, course.path("submitted", "ann").parent, {"braking-distance-answer": ""})
    course.grade()
    page = write_feedback(course.root, "hw1")["ann"][0].read_text("utf-8")
    assert "How long does it take to stop" in page and "Velocity is the derivative" not in page
    assert ">Means<" in page and ">Why is it below" in page and ">gm-t<" not in page


def test_titles_of_an_instructors_own_cells():
    cells = [cell("# Homework", kind="markdown"), *OWN[1:], *OWN[:1], graded("last", "")]
    assert cell_titles(cells) == {
        "gm-t": "Tests of gm",
        "why": "Why is it below the usual mean?",
        "last": "Means",
    }
