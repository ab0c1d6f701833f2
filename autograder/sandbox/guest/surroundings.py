"""Gives a run the folders, import path and random numbers that a new kernel would have."""

import os
import random
import sys
import tempfile


def enter(root: str, folder: str) -> None:
    """Go to the working folder, and point all that remembers a folder at this run's."""
    os.chdir(folder)
    tempfile.tempdir = os.path.join(root or "/", "tmp")
    if root:
        os.environ["TMPDIR"] = tempfile.tempdir
    os.environ["PWD"] = folder
    os.environ["IPYTHONDIR"] = os.path.join(root or "/", ".ipython")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    # As in IPython, the notebook's folder goes between the standard library and the rest.
    installed = [path.endswith(("site-packages", "dist-packages")) for path in sys.path]
    sys.path.insert(installed.index(True) if any(installed) else 0, "")
    if "multiprocessing.process" in sys.modules:  # where a spawned process looks for such files
        vars(sys.modules["multiprocessing.process"])["ORIGINAL_DIR"] = folder


def seed_generators(seed: int) -> None:
    """Seed the generators that a fork inherits, or every student would draw the same numbers."""
    random.seed(seed)
    for name in ("numpy.random", "sympy.core.random"):
        if name in sys.modules:
            sys.modules[name].seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].default_generator.manual_seed(seed)
