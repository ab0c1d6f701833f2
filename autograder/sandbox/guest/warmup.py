"""Does once, before any fork, the importing and first-use work that every notebook would repeat."""

import importlib
import importlib.util
import sys
import sysconfig
import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.sandbox import wire
from autograder.sandbox.guest.server import Guest
from autograder.values import pack

# Each runs if its library is loaded. They pull in what the library imports or builds on first use.
_FIRST_USES = {
    "numpy": """
import numpy as np, numpy.ma, numpy.random
X = np.random.default_rng(0).normal(size=(4, 3))
np.linalg.solve(X.T @ X + np.eye(3), X.mean(axis=0)), np.linalg.svd(X), np.allclose(X, X), X
""",
    "numpy.testing": "import numpy; numpy.testing.assert_allclose([1.0], [2.0])",
    "sympy": """
import sympy
x, y = sympy.symbols("x y", positive=True)
f = sympy.simplify(sympy.diff((x**2 + sympy.exp(y)) / (x + y), x) + sympy.log(x))
sympy.solve(x**2 - y, x), sympy.integrate(x * y, x), sympy.lambdify((x, y), f, "numpy")
sympy.factor(x**2 - y**2).subs(x, 2).evalf(), sympy.Matrix([[x, 1], [1, y]]).inv()
f
""",
    "pandas": """
import io, sys, pandas
table = pandas.read_csv(io.StringIO("a,b\\nx,1.5\\ny,2"))
if "matplotlib.pyplot" in sys.modules:
    import pandas.plotting._matplotlib
table.groupby("a").mean().describe()
""",
    "matplotlib.pyplot": """
import matplotlib.pyplot as plt, IPython.core.magics.execution, IPython.core.magics.pylab
plt.plot([0, 1], label="a"), plt.scatter([0], [1]), plt.hist([0, 1]), plt.title("a"), plt.legend()
plt.show()
""",
}


def preload(names: Iterable[str]) -> None:
    """Import installed modules only: a course's own may hold its solutions."""
    for name in names:
        with suppress(Exception, SystemExit), warnings.catch_warnings(action="ignore"):
            if _is_installed(name.partition(".")[0]):
                importlib.import_module(name)


def _is_installed(package: str) -> bool:
    spec = importlib.util.find_spec(package)
    if package == "autograder" or spec is None or spec.origin is None:
        return False
    path = Path(spec.origin)
    return (
        not spec.has_location
        or path.is_relative_to(sysconfig.get_path("stdlib"))
        or not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    )


def run_samples(guest: Guest) -> None:
    """Run sample cells and calls, then wipe what they left in the namespace."""
    shell: Any = guest.shell.ipython
    initial = dict(guest.names)
    for library, source in _FIRST_USES.items():
        if library in sys.modules:
            guest.run_cell(wire.RunCell(source))
    arguments = pack(((guest.names.get("X"), 1.0), {}))
    # Python rewrites a function's bytecode over its first runs, which in a fork copies the page.
    for _ in range(12):
        for source in ("def f(*args):\n    return args\n", "print(f(1))\nf(1)", "assert not f"):
            guest.run_cell(wire.RunCell(source))
        wire.frame(0, guest.call(wire.CallRequest("f", arguments)))
    guest.run_cell(wire.RunCell("%precision\nf("))
    shell.reset(new_session=False)
    for history in (guest.names["In"], shell.history_manager.input_hist_raw):
        del history[1:]
    shell.history_manager.db_input_cache.clear()
    shell.displayhook._ = shell.displayhook.__ = shell.displayhook.___ = ""
    guest.names.clear()
    guest.names.update(initial)
    shell.user_ns_hidden = dict(initial)
    guest.collector.reset()
