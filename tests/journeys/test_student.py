import csv
import re

from playwright.sync_api import expect

from autograder.notebooks.cells import stamp_of
from autograder.notebooks.read import read_notebook
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from tests.commands import drillbook
from tests.journeys.jupyterlab import jupyterlab, run_cell, save, wait_for_kernel

WRONG = """def ridge_fit(X, y, lam):
    A = np.c_[np.ones(len(X)), X]
    beta = np.linalg.solve(A.T @ A + lam * np.eye(A.shape[1]), A.T @ y)
    return beta[1:], beta[0]"""
RIGHT = WRONG.replace("np.eye(A.shape[1])", "np.diag([0] + [1] * X.shape[1])")
PATIENCE = 40_000


def first_choice(path):
    items = (draw(load_library().item(each)) for each in stamp_of(read_notebook(path)).items)
    return next((i, i.parts[0]) for i in items if i.parts[0].choices() and len(i.parts) == 1)


def test_a_student_practises_then_hands_in(page, tmp_path):
    course, own, exchange = (tmp_path / name for name in ("course", "student", "exchange"))
    own.mkdir()
    exchange.mkdir()
    shared = f'c.Exchange.root = {str(exchange)!r}\nc.CourseDirectory.course_id = "ml"\n'
    drillbook("course", "init", course, "--assignment", "week1", "--items", "ridge")
    for folder in (course, own):
        with (folder / "nbgrader_config.py").open("a") as config:
            config.write(shared)
    for step in ("generate_assignment", "release_assignment"):
        drillbook("nbgrader", step, "week1", cwd=course)
    drillbook("start", cwd=own)

    page.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    with jupyterlab(own, tmp_path) as url:
        page.goto(url("lab/tree/practice/06-ridge.ipynb"))
        wait_for_kernel(page)
        expect(page.locator(".jp-RenderedMarkdown mjx-container").first).to_be_visible()
        run_cell(page, "autograder.live")
        verdict = run_cell(page, "def ridge_fit", WRONG)
        expect(verdict).to_contain_text(re.compile("penalized.intercept", re.IGNORECASE))
        verdict.get_by_role("button", name="Hint").click()
        expect(verdict).to_contain_text("Hint 1 of 3")
        run_cell(page, "def ridge_fit", RIGHT)
        expect(verdict).to_contain_text("Right: 5 of 5")
        expect(verdict.locator("details pre")).to_be_hidden()
        item, part = first_choice(own / "practice/06-ridge.ipynb")
        choice = run_cell(page, part.answer_names(item)[0] + " =")
        choice.get_by_role("button", name=part.key_text(item), exact=True).click()
        expect(choice).to_contain_text("Right: ")
        save(page)

        page.get_by_role("menuitem", name="Nbgrader").click()
        page.get_by_role("menuitem", name="Assignment List").click()
        page.get_by_role("button", name="Fetch", exact=True).click()
        page.locator("#fetched_assignments_list a", has_text="week1").first.click()
        page.locator("#fetched_assignments_list .list_item .list_item a", has_text="week1").click()
        page.wait_for_function("jupyterapp.shell.currentWidget.title.label === 'week1.ipynb'")
        wait_for_kernel(page)
        run_cell(page, "import numpy")
        run_cell(page, "def ridge_fit", RIGHT)
        expect(run_cell(page, "Visible examples").locator(".jp-OutputArea")).to_contain_text("pass")
        save(page)
        page.get_by_role("tab", name="Assignments").click()
        page.get_by_role("button", name="Submit").click()
        expect(page.locator("#submitted_assignments_list")).to_contain_text("week1")

    drillbook("check", own / "practice/06-ridge.ipynb", "--item", "ridge", "--item", item.id)
    drillbook("nbgrader", "collect", "week1", cwd=course)
    drillbook("grade", "week1", cwd=course)
    drillbook("nbgrader", "export", cwd=course)
    with (course / "grades.csv").open() as grades:
        assert [row["score"] for row in csv.DictReader(grades)] == ["5.0"]
