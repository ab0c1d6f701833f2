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
    assert status('x = """40\n+ 1"""', value="40\n+ 1") == "wrong"
    assert status('x = 41\n"""\nx = 40\n"""', value=41) == "wrong"
    assert status("x = distance(20)", value=40.0) == "right"
    assert status("x = distance(20)", value=80.0) == "wrong"


@pytest.mark.parametrize(
    "later",
    ["y, x = 9, 9", "y = 1; x = 9", "y = x = 9", "x: int = 9", "x -= 31", "for x in [9]: 0"],
)
def test_the_text_does_not_stand_in_for_a_value_that_was_set_later(later):
    assert status(later, value=9, earlier=["x = 40"]) == "wrong"
    assert status(f"x = 40\n{later}", value=9) == "wrong"
    assert status("x = 2^3 * 5", value=13, earlier=[later]) == "right"


@pytest.mark.parametrize("later", ["x[0] = 9", "x.append(9)"])
def test_the_text_does_not_stand_in_for_a_value_changed_in_place(later):
    assert status(later, value=[9], earlier=["x = [40]"]) != "right"
    assert status("print(x, end='')", value=13, earlier=["x = 2^3 * 5"]) == "right"


def test_check_finds_an_answer_after_a_semicolon(tmp_path):
    cell = nbformat.v4.new_code_cell(f'speed = 20; {NAME} = "40"')
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "work.ipynb")
    [result] = check_file(tmp_path / "work.ipynb", LIBRARY, ["braking"])
    assert result.verdicts[0].status == "right"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("x = u**2/(2*g)", "right"),
        ("square = u**2\nx = square/(2*g)", "unreadable"),
        ("x = u/(2*g)\nx = u*x", "unreadable"),
        ("u = u**2\nx = u**2/(2*g)", "unreadable"),
        ("x = 0.2", "wrong"),
    ],
)
def test_a_formula_that_python_worked_out_on_trial_numbers_is_asked_for_again(cell, expected):
    item = draw(LIBRARY.item("highest-point"))
    part = item.parts[2]
    cells = ["u, g = 2, 10", cell.replace("x", part.answer_names(item)[0])]
    assert judge_typed(item, part, 0.2, cells).status == expected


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
