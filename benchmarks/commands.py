"""Times the commands that no other benchmark does, with our pack and with one ten times its size.

Run it as `python benchmarks/commands.py`. Each time is the median of three whole commands.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from startup import DRILLBOOK, until_exit, write_large_pack

from autograder.notebooks.read import dump_notebook
from autograder.notebooks.render import assignment_notebook
from autograder.pack.library import load_library
from autograder.pack.model import Assignment
from autograder.pack.solutions import Solution

COMMANDS = [
    "start {new}",
    "check {solved}",
    "hint ridge",
    "solution card-06",
    "compare x^2-1 (x-1)(x+1)",
    "bank list",
    "bank show drill-05",
    "bank export -o {new}",
    "course init {new}",
]
IN_A_NOTEBOOK = """
import json, sys, time, IPython, numpy as np
from autograder.live import check, use
use(sys.argv[2:])
exec(sys.argv[1])
times = []
for _ in range(2):
    began = time.perf_counter()
    check("ridge")
    times.append(time.perf_counter() - began)
print(json.dumps(times))
"""


def measure(folder: Path, solved: Path, wrong_answer: str, packs: list[str]) -> dict[str, float]:
    times = {}
    for command in COMMANDS:
        runs = []
        for _ in range(3):
            new = tempfile.mkdtemp(dir=folder)
            words = [word.format(new=new, solved=solved) for word in command.split()]
            runs.append(until_exit(*DRILLBOOK, *(f"--pack={pack}" for pack in packs), *words))
        times[command] = median(runs)
    script = [sys.executable, "-c", IN_A_NOTEBOOK, wrong_answer, *packs]
    first, later = json.loads(subprocess.check_output(script).splitlines()[-1])
    return times | {"a notebook's first check": first, "its later ones": later}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(DRILLBOOK_HOME=f"{folder}/home", XDG_CACHE_HOME=f"{folder}/cache")
        library = load_library()
        write_large_pack(library, folder / "pack")
        topic = [item.id for item in library.items.values() if item.topic == "ridge"]
        notebook = assignment_notebook(library, Assignment(id="a", title="a", items=topic), None)
        (solved := folder / "solved.ipynb").write_bytes(dump_notebook(notebook))
        wrong = Solution(library.item("ridge")).source("penalized-intercept")
        usual, large = (measure(folder, solved, wrong, packs) for packs in ([], [f"{folder}/pack"]))
        usual["bank verify"] = until_exit(*DRILLBOOK, "bank", "verify")
    print(f"{'seconds':30}{'our pack':>10}{'ten times':>11}")
    for name, seconds in usual.items():
        print(f"{name:30}{seconds:10.2f}" + (f"{large[name]:11.2f}" if name in large else ""))


if __name__ == "__main__":
    main()
