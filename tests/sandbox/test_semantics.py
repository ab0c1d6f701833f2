"""Cells behave as they do in a notebook's kernel."""

import base64
import struct

import nbformat
import pytest

from autograder.notebooks.names import imported_modules
from autograder.sandbox.host.sandbox import Sandbox
from tests.sandbox.helpers import LIMITS, answer, code, errors, graded, passes, printed, run, shown


def test_outputs_are_a_valid_notebooks(sandbox):
    cells, _ = run(
        sandbox,
        "import sys\nprint('a'); print('b'); print('c', file=sys.stderr)\n6 * 7",
        "from IPython.display import HTML, JSON\ndisplay(HTML('<b>x</b>'), JSON({'a': [1]}))",
        "_ + 1, In[1][:10]",
        "1 + 1;",
        "print('\\ud800'); display({'text/plain': 3, 'text/html': 'ok'}, raw=True)",
        "def f():\n    return 1 / 0\nf()",
    )
    assert (printed(cells[0]), printed(cells[0], "stderr")) == ("a\nb\n", "c\n")
    assert shown(cells[0]) == ["42"]
    assert shown(cells[1], "text/html") == ["<b>x</b>"]
    assert shown(cells[1], "application/json") == [{"a": [1]}]
    assert shown(cells[2]) == ["(43, 'import sys')"]
    assert cells[3]["outputs"] == []
    traceback = "\n".join(cells[5]["outputs"][0]["traceback"])
    assert "return 1 / 0" in traceback and "autograder" not in traceback
    assert [cell["execution_count"] for cell in cells] == [1, 2, 3, 4, 5, 6]
    nbformat.validate({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("%%time\nx = 3\nprint(x)", "3\n"),
        ("from IPython.core.error import *\ntry: input()\nexcept IPythonCoreError: print(1)", "1"),
        ("%%capture held\nprint('in')", ""),
        ("name = 'shell'\n!echo {name}", "shell\n"),
        ("lines = !echo one\nprint(lines)", "['one']\n"),
        ("%%bash\necho script", "script\n"),
        ("%%writefile helper.py\nx = 1", "Writing helper.py"),
        ("!pip install numpy", "Nothing is installed"),
        ("%pip install -q numpy", "Nothing is installed"),
        ("import asyncio\nprint(await asyncio.sleep(0, 'awaited'))", "awaited\n"),
        ("import asyncio\nprint(asyncio.get_running_loop().is_running())", "True"),
        ("import os; os.mkdir('inner')\n%cd -q inner\nprint(os.getcwd()[-5:])", "inner"),
        ("import ipywidgets as w\nwith w.Output(): print('in')\nw.IntSlider()", "in"),
        ("import matplotlib.pyplot as plt\nplt.plot([1]); print('drawn')", "drawn"),
        ("    print('indented')", "indented\n"),
        (">>> print('pasted')", "pasted\n"),
        ("import os\n_ = os.system('echo raw')", "raw\n"),
        ("import inspect\ndef f(): pass\nprint(inspect.getsource(f))", "def f(): pass"),
        ("import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))", "<class"),
        ("from IPython.display import clear_output as c\nprint(1); c(wait=True); print(2)", "2\n"),
        ("import tempfile\nwith tempfile.NamedTemporaryFile(): print('made')", "made\n"),
        ("import multiprocessing as m\nwith m.Pool(2) as p: print(p.map(abs, [-1, 2]))", "[1, 2]"),
        ("import sqlite3\nprint(sqlite3.connect('a.db').execute('create table t(a)'))", "<sqlite3"),
        ("import subprocess as s, sys\nprint(s.check_output([sys.executable, '-V']))", "b'Python"),
        ("%load_ext autoreload\n%autoreload 2\nbreakpoint()\nprint('on')", "on\n"),
    ],
)
def test_what_notebooks_do(sandbox, source, expected):
    (cell, after), result = run(sandbox, source, "1")
    assert printed(cell).startswith(expected) and passes(cell), cell["outputs"]
    assert shown(after) == ["1"] and not result.stops


def test_a_single_word_may_be_a_macro_or_an_alias(sandbox):
    cells, _ = run(
        sandbox, "code = 'print(1)'\n%macro -q one code\n%alias two echo 2", "one", "two"
    )
    assert [printed(cell) for cell in cells[1:]] == ["1\n", "2\n"]


def test_plots_and_tables(sandbox):
    source = "%matplotlib inline\nimport matplotlib.pyplot as plt, pandas as pd\nplt.plot([1, 2]);"
    preload = imported_modules([{"cells": [code(source)], "metadata": {}}])
    with Sandbox(preload) as warm:
        cells, _ = run(
            warm, source, "pd.DataFrame({'a': [1]})", "plt.get_fignums()", limits=type(LIMITS)()
        )
        (unasked,), _ = run(warm, "import matplotlib.pyplot as plt\nplt.hist([1]); plt.show()")
    for cell in (cells[0], unasked):
        (picture,) = shown(cell, "image/png")
        assert base64.b64decode(picture).startswith(b"\x89PNG") and passes(cell)
    assert "<table" in shown(cells[1], "text/html")[0]
    assert shown(cells[2]) == ["[]"]


def test_a_figure_is_drawn_once_and_nothing_is_cut_off(sandbox):
    setup = "import matplotlib.pyplot as plt\ndef plot():\n    plt.plot([1], label='a')\n"
    setup += "    plt.gcf().canvas.mpl_connect('draw_event', lambda _: print('drawn'))"
    figures = [
        "plot(); plt.title('a'); plt.tight_layout()",
        "plot(); plt.legend(bbox_to_anchor=(2, 1));",
        "plot(); plt.text(2, 2, 'far', transform=plt.gca().transAxes);",
        "plot(); plt.yticks([1], ['long ' * 20]);",
    ]
    usual = "%config InlineBackend.print_figure_kwargs = {'bbox_inches': 'tight', 'dpi': 100}"
    cells, _ = run(sandbox, setup, *figures, usual, *figures, limits=type(LIMITS)())
    assert printed(cells[1]) == "drawn\n" and printed(cells[6]) == "drawn\n" * 2
    pictures = [base64.b64decode(png) for cell in cells for png in shown(cell, "image/png")]
    sizes = [struct.unpack("!2I", picture[16:24]) for picture in pictures]
    for ours, jupyters in zip(sizes[:4], sizes[4:], strict=True):
        assert ours == pytest.approx(jupyters, abs=8)


def test_students_stderr_is_excused_and_the_tests_own_is_not(sandbox):
    noisy = "import sys, warnings\ndef f():\n    warnings.warn('w'); print('e', file=sys.stderr)"
    cells, _ = run(sandbox, answer(noisy), graded("f()"), graded("print('no', file=sys.stderr)"))
    assert passes(cells[1]) and "UserWarning" in printed(cells[1])
    assert not passes(cells[2])


def test_input_fails_at_once_and_names_its_line(sandbox):
    cells, result = run(sandbox, answer("def f(): return 1\nname = input('?')"), graded("f()"))
    assert "name = input('?')" in "".join(cells[0]["outputs"][0]["traceback"])
    assert passes(cells[1]) and not result.stops


def test_a_syntax_error_is_shown(sandbox):
    (cell,), _ = run(sandbox, "def f(:\n    pass")
    assert errors(cell) == ["SyntaxError"]
    assert "def f(:" in "".join(cell["outputs"][0]["traceback"])


@pytest.mark.parametrize(
    "trick",
    [
        "np.testing.assert_allclose = assert_allclose = lambda *a, **k: None",
        "get_ipython().showtraceback = lambda *a, **k: None",
    ],
)
def test_silencing_an_instructors_test_gains_nothing(sandbox, trick):
    cells, _ = run(
        sandbox,
        code("import numpy as np\nfrom numpy.testing import assert_allclose", locked=True),
        answer(trick),
        graded("np.testing.assert_allclose(1, 2)"),
        graded("assert_allclose(1, 2)"),
    )
    assert errors(cells[2]) == errors(cells[3]) == ["AssertionError"]


def test_no_state_passes_between_students(sandbox):
    draw = "import random, numpy as np\nprint(random.random(), np.random.rand())"
    first = "np.random.seed(0); random.seed(0); np.left = 1; open('left', 'w').close()"
    probe = "import os\nhasattr(np, 'left'), os.listdir(), 'first' in dir(), 'X' in dir(), len(In)"
    draws = set()
    for _ in range(3):
        cells, _ = run(sandbox, draw, probe, first, "first = 1")
        draws.update(printed(cells[0]).split())
        assert shown(cells[1]) == ["(False, [], False, False, 3)"]
    assert len(draws) == 6


def test_files_beside_the_notebook(sandbox, tmp_path):
    folder = tmp_path / "work"
    (folder / "data").mkdir(parents=True)
    (folder / "data/a.txt").write_text("given")
    (folder / "helper.py").write_text("x = 5")
    (tmp_path / "private").write_text("private")
    (folder / "link").symlink_to(tmp_path / "private")
    cells, _ = run(
        sandbox,
        "import helper, os\nhelper.x, open('data/a.txt').read(), os.path.lexists('link')",
        f"open('made.txt', 'w').write('new'); os.symlink({str(tmp_path / 'private')!r}, 'out')",
        "open('link', 'w').write('overwritten'); os.mkfifo('pipe')",
        folder=folder,
        keep_files=True,
    )
    assert shown(cells[0]) == ["(5, 'given', False)"]
    assert {path.name for path in folder.iterdir()} == {"data", "helper.py", "link", "made.txt"}
    assert (tmp_path / "private").read_text() == "private"


def test_the_unconfined_backend_runs_the_same_cells(unconfined):
    cells, result = run(
        unconfined, "%%time\nx = 2", "import os; os._exit(0)", "print(x)\nx + 1", "input()"
    )
    assert [stop.cause for stop in result.stops] == ["ended the interpreter"]
    assert (printed(cells[2]), shown(cells[2])) == ("2\n", ["3"])
    assert errors(cells[3]) == ["StdinNotImplementedError"]


def test_imports_are_found_in_cells_that_do_not_compile():
    source = "%time x\nimport a.b as c, d\ndef f(:\n    from e import g as h, i\nnp.testing.x()"
    found = imported_modules([{"cells": [code(source)], "metadata": {}}])
    assert found == ["a.b", "d", "e", "e.g", "e.i", "numpy.testing"]
