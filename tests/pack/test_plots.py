"""An item's plot: its keys can be read off it, and every front end shows the draw's own."""

import base64
import io
import json
import re

import numpy as np
import pytest
from PIL import Image

from autograder.app.study_app import PageCall, StudyApp
from autograder.notebooks import render
from autograder.pack.chart_text import drawing_text
from autograder.pack.code import import_solution, solution_file
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.pack.plot import drawing_from_data
from tests.commands import drillbook

LIBRARY = load_library()
PLOTS = [item for item in LIBRARY.items.values() if item.plot]


def in_characters(item, width=80):
    return drawing_text(drawing_from_data(item.drawing), width)


@pytest.mark.parametrize("source", PLOTS, ids=lambda item: item.id)
def test_every_draw_fits_a_terminal_and_has_distinct_options(source):
    for seed, width in enumerate((40, 60, 80, 200)):
        item = draw(source, seed)
        assert max(map(len, in_characters(item, width).splitlines())) <= min(width, 80)
        assert all(len(set(part.choices())) == len(part.choices()) for part in item.parts)
        assert "<<" not in item.solution


@pytest.mark.parametrize(
    ("item_id", "letter"), [("plot-06", "V"), ("plot-07", "V"), ("plot-09", "M")]
)
def test_the_lowest_letter_in_a_terminal_stands_alone_over_the_key(item_id, letter):
    for seed in range(15):
        item = draw(LIBRARY.item(item_id), seed)
        rows, ticks = in_characters(item).split("└")
        lowest = [row for row in rows.splitlines() if letter in row][-1]
        assert lowest.count(letter) == 1
        numbers = re.finditer(r"\d+", ticks.splitlines()[1])
        under = min(numbers, key=lambda number: abs(number.start() - lowest.index(letter)))
        assert item.parts[0].judge(item, under[0]).status == "right"


@pytest.mark.slow
def test_the_lasso_path_is_scikit_learns():
    from sklearn.linear_model import Lasso

    start, gram = [1.7, -3.7, 2.7, -0.8], np.eye(4)
    gram[0, 1] = gram[1, 0] = 0.3
    X = np.linalg.cholesky(gram).T
    weights = import_solution(solution_file(LIBRARY.item("plot-12"))).weights
    for penalty in (1, 3, 6):
        theirs = Lasso(penalty / 8, fit_intercept=False, tol=1e-10).fit(X, X @ start).coef_
        assert weights(start, 0.3, penalty) == pytest.approx(theirs, abs=1e-5)


def test_a_notebook_holds_a_picture_of_its_own_draw(monkeypatch):
    cells = [render.statement_cell(draw(LIBRARY.item("plot-06"), seed)) for seed in (1, 2)]
    first, second = (cell["attachments"]["plot.png"]["image/png"] for cell in cells)
    assert first != second and "(attachment:plot.png)" in cells[0]["source"]
    assert Image.open(io.BytesIO(base64.b64decode(first))).width == 500
    monkeypatch.setattr(render, "CAN_WRITE_PNG", False)
    assert "data:image/svg+xml" in render.statement_cell(draw(LIBRARY.item("plot-06")))["source"]


def test_the_app_shows_the_plot(tmp_path, monkeypatch):
    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path))
    app = StudyApp(LIBRARY)
    assert "<svg" in app.answer(PageCall("page", "item/opener-05"))["html"]
    assert "<svg" in "".join(
        app.answer(PageCall("page", "quiz?item=plot-01"))["conversation"]["log"]
    )


@pytest.mark.slow
def test_commands_and_personal_versions_show_the_plot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "T: training" in drillbook("bank", "show", "plot-06").stdout
    assert json.loads(drillbook("bank", "show", "plot-06", "--json").stdout)["drawing"]["panels"]
    drillbook("course", "init", ".", "--assignment", "hw", "--items", "plot-06,fault-01")
    drillbook("nbgrader", "generate_assignment", "hw")
    (tmp_path / "class.csv").write_text("id\na\nb\nc\nd\n", "utf-8")
    drillbook("course", "versions", "hw", "class.csv")

    from autograder.course.snapshot import AssignmentSnapshot

    snapshot = AssignmentSnapshot.load(tmp_path, "hw")
    pictures = set()
    for student in "abcd":
        cells = json.loads((tmp_path / f"versions/hw/{student}/hw.ipynb").read_bytes())["cells"]
        (shown,) = (cell["attachments"] for cell in cells if "attachments" in cell)
        assert shown == render.figure_attachments(snapshot.items(student)[0])
        pictures.add(str(shown))
    assert len(pictures) > 1
