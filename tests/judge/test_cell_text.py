import nbformat
import pytest

from autograder.judge.cell_text import judge_typed
from autograder.notebooks.checking import check_file
from autograder.pack.draw import draw
from autograder.pack.library import Library
from tests.commands import EXAMPLE_PACK

LIBRARY = Library([EXAMPLE_PACK])
BRAKING = draw(LIBRARY.item("braking"))
NAME = BRAKING.parts[0].answer_names(BRAKING)[0]


def status(cell, value=None, earlier=()):
    cells = [text.replace("x", NAME) for text in (*earlier, cell)]
    return judge_typed(BRAKING, BRAKING.parts[0], value, cells).status


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('x = r"40', "right"),
        ('x = r40"', "unreadable"),
        ('x = r""40', "right"),
        ("x = “40”", "right"),
        ('x = r"40  # your answer goes between the quotes', "right"),
        ("x = 20^2/(2*5)", "right"),
        ('raise NotImplementedError()\nx = r"40"', "right"),
        ('x = r""  # your answer\n# YOUR CODE HERE\n400/10\nraise NotImplementedError()', "right"),
        ('x = r"41', "wrong"),
        ("x = speed * 2", "unreadable"),
        ('x = r""  # your answer\n# YOUR CODE HERE\nraise NotImplementedError()', "blank"),
        ('# x = r"40"\nx = None', "blank"),
    ],
)
def test_an_answer_that_python_did_not_hold_is_read_from_its_cell(cell, expected):
    assert status(cell) == expected


def test_a_value_is_judged_unless_its_text_means_something_else():
    assert status("x = 2^3 * 5", value=2 ^ 3 * 5) == "right"
    assert status("x = 40\nx += 1", value=41) == "wrong"
    assert status("x = distance(20)", value=40.0) == "right"
    assert status("x = distance(20)", value=80.0) == "wrong"


def test_a_broken_cell_does_not_keep_the_answer_of_an_earlier_run():
    assert status('x = r"41', value="40", earlier=['x = r"40"']) == "wrong"


def test_check_reads_broken_cells(tmp_path):
    items = [draw(LIBRARY.item(name)) for name in ("braking", "at-the-top", "highest-point")]
    cells = [
        f"{item.parts[0].answer_names(item)[0]} = {form.format(item.parts[0].key_text(item))}"
        for item, form in zip(items, ['r"{}', "{}", "{}"], strict=True)
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    nbformat.write(notebook, tmp_path / "work.ipynb")
    results = check_file(tmp_path / "work.ipynb", LIBRARY, [item.id for item in items])
    assert [result.verdicts[0].status for result in results] == ["right"] * 3
