import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from autograder.kinds.code import CodePart
from autograder.notebooks.cells import slots, stamp_of
from autograder.notebooks.practice import write_practice
from autograder.notebooks.read import read_notebook
from autograder.notebooks.render import assignment_notebook, text_of
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.pack.model import Assignment
from autograder.pack.solutions import Solution
from tests.commands import EXAMPLE_PACK, drillbook

LIBRARY = load_library()


@pytest.fixture
def folder(tmp_path):
    write_practice(LIBRARY, tmp_path)
    return tmp_path


def fill(path, sources):
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        cell.source = sources.get(cell.metadata.get("nbgrader", {}).get("grade_id"), cell.source)
    nbformat.write(notebook, path)


def outputs_of(folder, setup, *sources):
    """What each cell shows in a real kernel, as text."""
    cells = [nbformat.v4.new_code_cell(source) for source in (setup, *sources)]
    notebook = nbformat.v4.new_notebook(cells=cells)
    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(notebook, allow_errors=True, resources=resources).execute()
    return [
        "\n".join(
            out.get("text") or "".join(out.get("traceback", "")) or out.data["text/plain"]
            for out in cell.outputs
        )
        for cell in notebook.cells[1:]
    ]


def test_every_item_and_lab_is_in_a_valid_notebook_that_holds_no_answer(folder):
    seen, labs = [], set()
    for path in sorted(folder.iterdir()):
        notebook = json.loads(path.read_bytes())
        nbformat.validate(notebook)
        text = "\n".join(cell["source"] for cell in notebook["cells"])
        assert "BEGIN SOLUTION" not in text and len(notebook["cells"]) <= 60
        assert all((folder / link).is_file() for link in re.findall(r"\]\((\S+ipynb)\)", text))
        for item in (draw(LIBRARY.item(item_id)) for item_id in stamp_of(notebook).items):
            seen.append(item.id)
            assert not item.solution or item.solution.strip() not in text
        labs |= {cell["metadata"].get("nbgrader", {}).get("grade_id") for cell in notebook["cells"]}
    assert sorted(seen) == sorted(LIBRARY.items)
    assert labs >= {f"lab-{lab}" for lab in LIBRARY.labs}


def test_start_never_overwrites(folder):
    path = folder / "06-ridge.ipynb"
    path.write_text("my work")
    assert "Wrote" not in drillbook("start", folder).stdout
    assert path.read_text() == "my work"


@pytest.mark.slow
def test_the_whole_bank_is_solvable_in_one_notebook(tmp_path):
    everything = Assignment(id="all", title="All", items=list(LIBRARY.items))
    path = tmp_path / "all.ipynb"
    path.write_text(json.dumps(assignment_notebook(LIBRARY, everything, "a-token")))
    nbformat.validate(nbformat.read(path, 4))
    result = json.loads(drillbook("check", path, "--json").stdout)
    assert result["score"] == result["max_score"] > 300


@pytest.mark.slow
def test_a_practice_notebook_scores_nothing_until_it_is_filled(folder):
    path = folder / "06-ridge.ipynb"
    assert json.loads(drillbook("check", path, "--json", status=1).stdout)["score"] == 0
    items = [draw(LIBRARY.item(item_id)) for item_id in stamp_of(read_notebook(path)).items]
    answers = {
        grade_id: Solution(slot.item).source()
        if isinstance(slot.part, CodePart)
        else text_of(
            "typed_answer", slot.part.answer_names(slot.item)[0], slot.part.key_text(slot.item)
        )
        for grade_id, slot in slots(items).items()
        if slot.kind == "answer"
    }
    fill(path, answers)
    drillbook("check", path)


@pytest.mark.slow
def test_checks_hints_and_derivations_in_a_real_kernel(tmp_path):
    written = write_practice(load_library([EXAMPLE_PACK]), tmp_path)
    assert [path.name for path in written] == ["00-start.ipynb", "01-motion.ipynb"]
    setup = f"from autograder.live import *\nuse(packs={[str(EXAMPLE_PACK)]})"
    blank, wrong, hint, right, unknown, hidden, _, ends, slip, derived = outputs_of(
        tmp_path,
        setup,
        'check("braking")',
        'braking_distance = "80"; check("braking")',
        'hint("braking")',
        'braking_distance = 20**2 / 10; check("braking")',
        'check("breaking")',
        'derive("highest-point", "")',
        'solution("highest-point")',
        'derive("highest-point", "")',
        'derive("highest-point", "u^2/g - u^2/(2g)\\nu^2/g")',
        'derive("highest-point", ["h = u^2/g - u^2/(2g)", "u^2/(2g)"])',
    )
    assert "Not answered" in blank and "Full speed throughout" in wrong and "Right" in right
    assert "Hint 1 of 1" in hint
    assert unknown.startswith("There is no item `breaking`. Did you mean braking")
    assert "Get from" not in hidden and "Get from" in ends
    assert "Line 2. u^2/g" in slip and "Right" in derived
    assert json.loads(drillbook("progress", "--json").stdout)["reviews"] == 5


def test_a_lab_takes_the_learners_code_from_another_notebook_or_says_what_to_finish(folder):
    ridge = folder / "06-ridge.ipynb"
    fill(ridge, {"ridge": Solution(LIBRARY.item("ridge")).source("no-intercept")})
    borrowed, missing, stand_in = outputs_of(
        folder,
        "import numpy as np\nfrom autograder.live import need",
        'need("ridge"); print(ridge_fit(np.eye(2), np.ones(2), 1.0)[1])',
        'need("ess"); print("plotted")',
        'need("ess", reference=True); print(effective_sample_size(np.ones(4)))',
    )
    assert "does not pass its checks yet" in borrowed and borrowed.strip().endswith("0.0")
    assert "ess (" in missing and "-shift.ipynb" in missing and "plotted" not in missing
    assert stand_in.strip() == "4.0"


def test_only_what_the_folder_lacks_is_written_again(folder):
    second = folder / "06b-ridge.ipynb"
    items = stamp_of(read_notebook(second)).items
    second.unlink()
    assert [path for path, new in write_practice(LIBRARY, folder).items() if new] == [second]
    assert stamp_of(read_notebook(second)).items == items


@pytest.mark.slow
def test_every_untouched_notebook_runs_to_its_end_and_shows_no_key(folder):
    """In one kernel, as each notebook begins afresh."""
    notebooks = [nbformat.read(path, 4) for path in sorted(folder.iterdir())]
    cells = [cell for each in notebooks for cell in each.cells if cell.cell_type == "code"]
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    whole = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(whole, resources={"metadata": {"path": str(folder)}}).execute()
    outputs = [output for cell in cells for output in cell.outputs]
    assert not [output for output in outputs if output.output_type != "display_data"]
    shown = " ".join(output.data.get("text/html", "") for output in outputs)
    assert "worked solution" not in shown and "model answer" not in shown
    assert json.loads(drillbook("progress", "--json").stdout)["reviews"] == 0


@pytest.mark.slow
def test_an_answer_is_judged_as_its_cell_runs_and_earlier_functions_are_at_hand(folder):
    scratch = 'open("scratch-was-run", "w").close()\ndef helper(X): return X - X.mean(axis=0)\n'
    ridge = nbformat.read(folder / "06-ridge.ipynb", 4)
    source = Solution(LIBRARY.item("ridge")).source().replace('"""\n', '"""\n    helper(X)\n', 1)
    ridge.cells.append(nbformat.v4.new_code_cell(scratch + source))  # below the untouched stub
    nbformat.write(ridge, folder / "06-ridge.ipynb")
    loocv = """
def leverages(X, lam):
    fits = [ridge_fit(X, unit, lam) for unit in np.eye(len(X))]
    return np.array([X[i] @ w + b for i, (w, b) in enumerate(fits)])
def loocv_mse(X, y, lam):
    w, b = ridge_fit(X, y, lam)
    return np.mean(((y - X @ w - b) / (1 - leverages(X, lam))) ** 2)"""
    called, judged, stand_in, stub, stopped = outputs_of(
        folder,
        'import numpy as np\nfrom autograder.live import *\nbegin("loocv df")',
        "print(ridge_fit(np.eye(2), np.ones(2), 1.0)[1])",
        loocv,
        'need("ess", reference=True)',
        'check("ess")',
        "import autograder.live.timer as t; t.TimedNamespace.__init__.__defaults__ = (0.3,)\n"
        "def effective_df(X, lam, intercept=False):\n    while True: pass",
    )
    assert (called.strip(), stand_in) == ("1.0", "") and "Right: 5 of 5" in judged
    assert "Not answered" in stub and "may never end" in stopped
    assert not (folder / "scratch-was-run").exists()
    home = next(
        path for path in folder.glob("08*") if "loocv" in stamp_of(read_notebook(path)).items
    )
    fill(home, {"loocv": loocv})
    drillbook("check", home, "--item", "loocv")


@pytest.mark.slow
def test_a_lab_waits_for_code_and_warns_of_a_fault(folder):
    lab = "%%lab weak-directions\nprint('plotted', ridge_fit(np.eye(2), np.ones(2), 1.0)[1])"
    solution = Solution(LIBRARY.item("ridge"))
    _, waiting, _, warned, _, plotted = outputs_of(
        folder,
        'import numpy as np\nfrom autograder.live import begin\nbegin("ridge")',
        *(solution.stub, lab, solution.source("no-intercept"), lab, solution.source(), lab),
    )
    assert "waits for your own code" in waiting and "plotted" not in waiting
    assert "may mislead" in warned and "plotted 0.0" in warned
    assert plotted.strip() == "plotted 1.0"


@pytest.mark.slow
def test_a_cell_that_python_cannot_run_is_judged_from_its_text(tmp_path):
    setup = f"from autograder.live import *\nbegin('braking', packs={[str(EXAMPLE_PACK)]})"
    doubtful, wrong, right = outputs_of(
        tmp_path,
        setup,
        'braking_distance = r"40 or 80',
        'braking_distance = "80"',
        "braking_distance = 40 metres",
    )
    assert "Not sure" in doubtful and "Full speed" in wrong and "Right" in right
    assert json.loads(drillbook("progress", "--json").stdout)["reviews"] == 2


def test_check_finds_an_answer_in_a_later_cell_and_keeps_to_the_item_asked_for(tmp_path):
    *_, path = write_practice(load_library([EXAMPLE_PACK]), tmp_path)
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell('braking_distance = "40"'))
    nbformat.write(notebook, path)
    fill(path, {"highest-point-velocity-answer": "highest_point_velocity = u - g t"})
    for item, status in (("braking", 0), ("highest-point", 1)):
        printed = drillbook("check", path, "--item", item, "--pack", EXAMPLE_PACK, status=status)
        assert "Right: 1 of 1" in printed.stdout and "SyntaxError" not in printed.stdout
