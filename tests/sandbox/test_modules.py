"""Modules that were loaded ahead of time behave as if they had not been."""

import pytest

from autograder.sandbox.host.sandbox import Sandbox
from tests.sandbox.helpers import errors, run, shown

LOADED = (
    "[m in sys.modules for m in ('numpy', 'scipy', 'scipy.linalg', 'statistics', 'autograder')]"
)


@pytest.fixture(scope="module")
def warm(sandbox):
    with Sandbox(preload=["scipy.linalg", "statistics"]) as box:
        yield box


def test_a_module_appears_when_it_is_imported_with_what_it_needs(warm):
    cells, _ = run(
        warm, f"import sys\n{LOADED}", f"import scipy\n{LOADED}", f"scipy.linalg.inv\n{LOADED}"
    )
    assert [shown(cell)[0] for cell in cells] == [
        "[False, False, False, False, False]",
        "[True, True, False, False, False]",
        "[True, True, True, False, False]",
    ]


@pytest.mark.parametrize(
    "source",
    [
        "import importlib.util as u; u.find_spec('scipy').origin.endswith('__init__.py')",
        "import importlib, statistics as s; old = s.mean; importlib.reload(s).mean is not old",
        "import sys, statistics as a; del sys.modules['statistics']; a != __import__('statistics')",
        "import pkgutil; b'def mean' in pkgutil.get_data('numpy', '_core/fromnumeric.py')",
        "import numpy, pickle; bool(pickle.loads(pickle.dumps(numpy.ones(1))) == 1)",
        "from importlib.resources import files; (files('numpy') / 'version.py').is_file()",
        "import statistics; type(statistics.__spec__.loader).__name__ == 'SourceFileLoader'",
    ],
)
def test_the_import_system_works_as_usual(warm, source):
    (_, cell), _ = run(warm, "import importlib", source)
    assert shown(cell) == ["True"], cell["outputs"]


def test_files_beside_the_notebook_go_after_the_standard_library(warm, unconfined, tmp_path):
    for name in ("autograder", "statistics"):
        (tmp_path / f"{name}.py").write_text("mine = True")
    for sandbox in (warm, unconfined):
        cells, _ = run(
            sandbox,
            "open('scipy.py', 'w').write('mine = True')\nimport autograder, scipy, statistics\n"
            "[hasattr(module, 'mine') for module in (autograder, scipy, statistics)]",
            "import scipy.linalg",
            folder=tmp_path,
        )
        assert shown(cells[0]) == ["[True, True, False]"]
        assert errors(cells[1]) == ["ModuleNotFoundError"]


def test_the_shell_is_ipykernels(warm):
    (cell,), _ = run(warm, "type(get_ipython())")
    assert shown(cell) == ["ipykernel.zmqshell.ZMQInteractiveShell"]
