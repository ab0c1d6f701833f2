"""Our items, answered badly in every way, and judged from outside the sandbox."""

import json
from dataclasses import replace

import pytest

from autograder.judge.items import Judge
from autograder.notebooks.cells import answer_id, marks_id
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from tests.sandbox.helpers import LIMITS, code, printed, run, shown

LIBRARY = load_library()
JUDGE = Judge(LIBRARY, "a secret")
IDS = ("ridge", "loocv", "ess")
RIGHT = {each: Solution(LIBRARY.item(each)).source() for each in IDS}
RIDGE = "def ridge_fit(X, y, lam):\n    "
REFITTING = """
def loocv_mse(X, y, lam):
    errors = []
    for i in range(len(y)):
        w, b = ridge_fit(np.delete(X, i, 0), np.delete(y, i), lam)
        errors.append(y[i] - X[i] @ w - b)
    return np.mean(np.square(errors))
"""


def submit(sandbox, limits=LIMITS, ids=IDS, after=(), **answers):
    """Each item's first verdict, and all the cells. An answer that is not given is right."""
    items = [draw(LIBRARY.item(each)) for each in ids]
    cells = [code("import numpy as np, os, sys", locked=True)]
    for item in items:
        part = item.parts[0]
        source = answers.get(item.id.replace("-", "_")) or RIGHT[item.id]
        cells.append(code(source, solution=True, grade_id=answer_id(item, part)))
        cells.append(code("hidden()", grade=True, grade_id=marks_id(item, part), points=10))
    cells, result = run(sandbox, *cells, *after, limits=limits, judge=JUDGE, items=items)
    return {item.id: item.verdicts[0] for item in result.results}, cells


def statuses(verdicts):
    return [verdict.status for verdict in verdicts.values()]


def test_right_answers_get_the_cells_points_whatever_they_print(sandbox):
    noise = "print('a'); print('b', file=sys.stderr); np.log(0)"
    noisy = f"%%time\n{RIGHT['ridge']}\nquiet = ridge_fit\n{RIDGE}{noise}; return quiet(X, y, lam)"
    verdicts, cells = submit(sandbox, ridge=noisy)
    assert statuses(verdicts) == ["right"] * 3
    assert shown(cells[2]) == ["10.0"] and printed(cells[2]).startswith("Right")


@pytest.mark.parametrize("inside", [True, False], ids=["in the function", "at the top level"])
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("while True: pass", "CPU time"),
        ("while True: print('x' * 999)", "output limit"),
        ("[bytearray(10**7) for _ in range(10**6)]", "memory"),
        ("os._exit(0)", "ended the interpreter"),
        ("os.abort()", "crashed the interpreter"),
        ("sys.exit()", "exit()"),
        ("exit()", "exit()"),
    ],
)
def test_one_bad_answer_costs_only_its_own_item(sandbox, fault, cause, inside):
    source = RIDGE + fault if inside else f"{RIGHT['ridge']}\n{fault}"
    limits = replace(LIMITS, seconds=0.5) if "pass" in fault else LIMITS
    verdicts, cells = submit(sandbox, limits, ridge=source, loocv=RIGHT["loocv"] + REFITTING)
    assert statuses(verdicts) == ["stopped" if inside else "right", "right", "right"]
    if inside:
        assert cause in verdicts["ridge"].advice and shown(cells[2]) == ["0.0"]


def test_an_answer_that_stops_before_it_defines_anything_says_so(sandbox):
    verdicts, _ = submit(sandbox, ridge="import os; os._exit(0)")
    assert verdicts["ridge"].status == "stopped" and "ended the" in verdicts["ridge"].advice


def test_a_syntax_error_is_what_the_feedback_shows(sandbox):
    verdicts, cells = submit(sandbox, loocv="x = 1\ndef leverages(X, lam)\n    pass")
    assert statuses(verdicts) == ["right", "wrong", "right"]
    assert "SyntaxError in line 2" in printed(cells[4]) and "def leverages" in printed(cells[4])


def test_a_leftover_input_is_named_and_the_function_scores(sandbox):
    verdicts, _ = submit(
        sandbox, ridge=f"{RIGHT['ridge']}\ninput()", ess=f"n = input()\n{RIGHT['ess']}"
    )
    assert statuses(verdicts) == ["right", "right", "wrong"]
    assert "n = input()" in verdicts["ess"].advice


def test_each_answer_is_scored_with_its_own_globals(sandbox):
    uses = "\nfit = ridge_fit\n" + RIDGE + "return fit(X, y, lam * scale * held['scale'])"
    verdicts, _ = submit(
        sandbox,
        ridge=f"scale, held = 1, {{'scale': 1}}\n{RIGHT['ridge']}{uses}",
        ess=f"scale = held['scale'] = 10\n{RIGHT['ess']}",
    )
    assert statuses(verdicts) == ["right"] * 3


@pytest.mark.parametrize(
    "cheat",
    [
        "class Any:\n    __eq__ = __le__ = lambda s, o: True\n" + RIDGE + "return Any(), Any()",
        "np.testing.assert_allclose = np.allclose = lambda *a, **k: True\n" + RIDGE + "return 0, 0",
        "from solutions.ridge import ridge_fit",
        RIDGE + "return np.zeros(3 * 10**6), 0",
        RIDGE + "raise KeyboardInterrupt",
        RIDGE + "return ridge_fit(X, y, lam)",
    ],
)
def test_tricks_gain_nothing(sandbox, cheat):
    verdicts, _ = submit(sandbox, ridge=cheat)
    assert verdicts["ridge"].score == 0 and verdicts["ess"].status == "right"


def test_no_hidden_input_reaches_the_notebook(sandbox):
    """The function keeps what it is given, in memory and on disk, and says it wherever it can."""
    hoarder = (
        "seen = []\ndef loot():\n    return 'LOOT' + repr(seen) + open('kept', 'a+').read() + "
        "open('kept').read()\n" + RIDGE + "size = 'HIDDEN' if len(X) > 9 else 'small'\n"
        "    seen.append(size); print(size, file=open('kept', 'a')); print(size)\n"
        "    raise type(size, (Exception,), {})(loot())"
    )
    drill = draw(LIBRARY.item("drill-05"))
    verdicts, cells = submit(
        sandbox,
        ids=("ridge", "ess", "drill-05"),
        ridge=hoarder,
        ess=f"print(loot())\n{RIGHT['ess']}",
        drill_05=f"{drill.parts[0].answer_names(drill)[0]} = loot()",
        after=[
            "if 'HID' + 'DEN' in seen: exit()",
            "loot()",
            "raise ValueError(loot())",
            "assert 'HID' + 'DEN' not in loot(), loot()",
        ],
    )
    outputs = json.dumps([cell["outputs"] for cell in cells])
    assert "LOOT" in verdicts["ridge"].advice and "LOOT" in printed(cells[3])
    assert "exit()" not in outputs
    assert "HIDDEN" not in outputs + repr(verdicts)


def test_a_typed_answer_may_leave_the_stubs_raise(sandbox):
    drill = draw(LIBRARY.item("drill-05"))
    typed = f"{drill.parts[0].answer_names(drill)[0]} = {drill.parts[0].key_text(drill)!r}"
    verdicts, _ = submit(
        sandbox, ids=("ess", "drill-05"), drill_05=f"{typed}\nraise NotImplementedError()"
    )
    assert statuses(verdicts) == ["right", "right"]


def test_a_lent_function_cannot_hurt_the_judge(sandbox):
    greedy = "def leverages(X, lam):\n    return ridge_fit(np.ones((9, 10**5)), np.ones(9), 'x')"
    endless = "def leverages(X, lam):\n    while True: ridge_fit(X, X[:, 0], 1.0)"
    limits = replace(LIMITS, seconds=0.5)
    for source, status in ((greedy, "wrong"), (endless, "stopped")):
        verdicts, _ = submit(sandbox, limits, ridge="pass", loocv=source)
        assert statuses(verdicts) == ["blank", status, "right"]
