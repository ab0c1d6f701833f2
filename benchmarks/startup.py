"""How long a learner waits, as a ratio to `python -c "import numpy, sympy"` in the same run.

    python benchmarks/startup.py [--runs N]

Exits 1 if a median misses its target. The large case has a pack ten times the built-in one, made
of renamed copies, and 50,000 simulated answers.
"""

import argparse
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import pexpect

from autograder.files import BUILTIN_ROOT
from autograder.pack.code import solution_file
from autograder.pack.library import Library, load_library
from autograder.pack.solutions import Solution
from autograder.study import clock
from autograder.study.store import Review, Store

DRILLBOOK = [sys.executable, "-m", "autograder"]
BASELINE = "import numpy, sympy"
REVIEWS = 50_000
COPIES = 9


def write_large_pack(library: Library, root: Path) -> None:
    (root / "bank").mkdir(parents=True)
    header = "format: 2\nid: large\ntitle: Large\nbuiltin: true\n"
    (root / "bank/pack.yaml").write_text(header, encoding="utf-8")
    shutil.copytree(BUILTIN_ROOT / "solutions", root / "solutions")
    for picture in BUILTIN_ROOT.glob("bank/*/*.png"):
        shutil.copy(picture, root / "bank")
    for item in library.items.values():
        text = library.file_of(item.id).read_text(encoding="utf-8")
        for copy in range(COPIES):
            name = f"copy{copy}-{item.id}"
            renamed = re.sub(r"(?m)^id: .*", f"id: {name}", text, count=1)
            (root / f"bank/{name}.yaml").write_text(renamed, encoding="utf-8")
            if (code := solution_file(item)).is_file():
                shutil.copy(code, root / f"solutions/copy{copy}_{code.name}")


def store_reviews(library: Library) -> None:
    """Three years of answers, to nine items in ten."""
    random = Random(0)
    items = random.sample(list(library.items.values()), len(library.items) * 9 // 10)
    start = clock.now() - 1000 * clock.DAY
    reviews = []
    for number in range(REVIEWS):
        item, right = random.choice(items), random.random() < 0.8
        at = start + number * 1000 * clock.DAY / REVIEWS
        reviews.append(
            Review(
                id=f"{random.getrandbits(64):016x}",
                item=item.id,
                part=item.parts[0].id,
                at=at,
                utc_offset=0,
                position=at,
                source="quiz",
                given="(X'X + lambda I)^-1 X'y",
                status="right" if right else "wrong",
                score=float(right),
                max_score=1.0,
                self_scored=False,
                hints=0,
                mistakes="" if right else f"mistake-{random.randrange(4)}",
                rating=3 if right else 1,
            )
        )
    Store().merge(reviews)


def until_exit(*command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def until_prompt() -> float:
    """In a terminal, until the first question's prompt takes input."""
    start = time.perf_counter()
    quiz = pexpect.spawn(DRILLBOOK[0], [*DRILLBOOK[1:], "quiz"], timeout=120)
    quiz.expect_exact(b"\x1b[?25h")  # the line editor has drawn itself, and shows the cursor
    waited = time.perf_counter() - start
    quiz.close(force=True)
    return waited


def child_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(title: str, answer: Path, runs: int) -> bool:
    check = ["check", str(answer), "--item", "ridge"]
    cases: dict[str, tuple[float, Callable[[], float]]] = {
        BASELINE: (1.0, partial(until_exit, sys.executable, "-c", BASELINE)),
        "--help": (0.5, partial(until_exit, *DRILLBOOK, "--help")),
        "quiz, first prompt": (1.0, until_prompt),
        "quiz, piped": (1.0, partial(until_exit, *DRILLBOOK, "quiz")),
        "progress": (1.0, partial(until_exit, *DRILLBOOK, "progress")),
        "check, one exercise": (1.75, partial(until_exit, *DRILLBOOK, *check)),
    }
    wall: dict[str, list[float]] = {name: [] for name in cases}
    cpu: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(runs + 1):  # interleaved, so that load falls on all alike
        for name, (_, run) in cases.items():
            before = child_cpu()
            wall[name].append(run())
            cpu[name].append(child_cpu() - before)
    print(f"\n{title}\n{'':22}{'ms':>6}{'ratio':>7}{'target':>8}{'CPU ratio':>11}")
    met = True
    for name, (target, _) in cases.items():
        # The first run fills the caches.
        ratio, by_cpu = (median(t[name][1:]) / median(t[BASELINE][1:]) for t in (wall, cpu))
        met &= ratio <= target
        print(
            f"{name:22}{1000 * median(wall[name][1:]):6.0f}{ratio:7.2f}{target:8.2f}{by_cpu:11.2f}"
        )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(
            DRILLBOOK_HOME=f"{folder}/home", XDG_CACHE_HOME=f"{folder}/cache", TERM="xterm"
        )
        library = load_library()
        answer = folder / "answer.py"
        source = Solution(library.item("ridge")).source()
        answer.write_text(f"import numpy as np\n\n{source}\n", encoding="utf-8")
        met = measure(f"{len(library.items)} items, a fresh profile", answer, runs)

        write_large_pack(library, folder / "pack")
        os.environ["DRILLBOOK_PACKS"] = str(folder / "pack")
        library = load_library([folder / "pack"])
        store_reviews(library)
        met &= measure(f"{len(library.items)} items, {REVIEWS} stored answers", answer, runs)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
