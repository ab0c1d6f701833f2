"""Times `drillbook mark` beside formgrader, in Chromium, on the same simulated written answers.

Run it as `python -m benchmarks.marking` on an idle machine. Both are driven by their fastest keys:
a score and Enter at the desk, a score and Ctrl-. in formgrader. The run fails unless every score
reaches the gradebook.
"""

import os
import re
import shutil
import sqlite3
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import click
from playwright.sync_api import Page, sync_playwright

from autograder.files import write_whole
from autograder.notebooks.read import Cell, Notebook, dump_notebook, read_notebook

DRILLBOOK = [sys.executable, "-m", "autograder"]
EXERCISES = 6
WORDS = ["bias", "variance", "penalty", "weights", "shrink", "noise", "fold", "error", "model"]
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
#: Formgrader's keys need MathJax, from the web. With this in its place it is spared typesetting.
NO_MATHJAX = "window.MathJax = {Hub: {Config() {}, Startup: {signal: {Interest() {}}}}}"
MARKED = "SELECT COUNT(*) FROM grade WHERE manual_score = 3"


def _cell(kind: str, source: str, grade_id: str = "", **marks: object) -> Cell:
    defaults = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    metadata = {"nbgrader": {**defaults, "grade_id": grade_id, **marks}} if grade_id else {}
    cell = {"cell_type": kind, "id": grade_id or "prompt", "source": source, "metadata": metadata}
    return cell | {"outputs": [], "execution_count": None} if kind == "code" else cell


def build_class(course: Path, size: int) -> None:
    """Write and grade a class that has one written answer, and then six exercises."""
    cells = [
        _cell("markdown", "What does a larger $\\lambda$ do to ridge's error?"),
        _cell("markdown", "Less variance, more bias.", "why", solution=True, grade=True, points=3),
    ]
    for n in range(EXERCISES):
        cells.append(_cell("code", f"def f{n}(x):\n    return x", f"f{n}", solution=True))
        cells.append(_cell("code", f"assert f{n}(2) == 2", f"t{n}", grade=True, points=1))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook: Notebook = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4}
    write_whole(course / "source/hw/hw.ipynb", dump_notebook(notebook | {"nbformat_minor": 5}))
    write_whole(course / "nbgrader_config.py", "c.CourseDirectory.course_id = 'benchmark'\n")
    _run(course, "nbgrader", "generate_assignment", "hw")
    notebook = read_notebook(course / "release/hw/hw.ipynb")
    for student in range(size):
        random = Random(student)
        prose = " ".join(random.choices(WORDS, k=80))
        notebook["cells"][1]["source"] = f"{prose} $\\hat w = d^2 / (d^2 + {student}\\lambda)$"
        for n in range(EXERCISES):
            result = f"x + {random.randrange(1, 20)}" if random.random() < 0.3 else "x"
            notebook["cells"][2 + 2 * n]["source"] = f"def f{n}(x):\n    return {result}"
        write_whole(course / f"submitted/simulated-{student}/hw/hw.ipynb", dump_notebook(notebook))
    _run(course, "grade", "hw")


def _run(course: Path, *arguments: str) -> None:
    subprocess.run([*DRILLBOOK, *arguments], cwd=course, check=True, capture_output=True)


def _query(course: Path, query: str) -> object:
    with closing(sqlite3.connect(course / "gradebook.db")) as gradebook:
        return gradebook.execute(query).fetchone()[0]


@contextmanager
def _server(course: Path, *arguments: str) -> Iterator[str]:
    """Start a command in the course, and yield the address that it prints."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    with tempfile.NamedTemporaryFile("w+") as log:
        command, environment = [*DRILLBOOK, *arguments], os.environ | {"PATH": path}
        server = subprocess.Popen(command, cwd=course, stdout=log, stderr=log, env=environment)
        try:
            pattern = re.compile(r"http://127\.0\.0\.1:[1-9]\S+token=\w+")
            while not (found := pattern.search(Path(log.name).read_text())):
                if server.poll() is not None:
                    raise click.ClickException(Path(log.name).read_text())
                time.sleep(0.02)
            yield found[0]
        finally:
            server.terminate()
            server.wait()


@contextmanager
def _timing(times: list[float]) -> Iterator[None]:
    began = time.perf_counter()
    yield
    times.append(time.perf_counter() - began)


def time_desk(page: Page, course: Path, count: int) -> list[float]:
    """Return the seconds to open the first answer, and then those from each answer to the next."""

    def wait_for(number: int) -> None:
        shown = f"document.querySelector('#strip .kicker')?.textContent.includes(' {number} of')"
        page.wait_for_function(f"() => {shown}")

    times: list[float] = []
    with _server(course, "mark", "hw", "--no-browser", "--port=0") as address:
        with _timing(times):
            page.goto(address)
            wait_for(1)
        for done in range(1, count + 1):
            with _timing(times):
                page.keyboard.press("a")
                page.keyboard.press("Enter")
                wait_for(done + 1)
    return times


def time_formgrader(page: Page, course: Path, count: int) -> list[float]:
    """As `time_desk`. Opening is that of one submission, without the list that leads to it."""

    def wait() -> None:
        page.wait_for_function("window.formgrader?.grades?.loaded && !window.isOld")
        page.locator("input#why").focus()

    times: list[float] = []
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    with _server(course, "jupyter", "server", *options) as address:
        page.set_extra_http_headers({"Authorization": f"token {address.partition('token=')[2]}"})
        page.set_default_timeout(60_000)
        page.add_init_script(NO_MATHJAX)
        first = _query(course, "SELECT MIN(id) FROM submitted_notebook")
        with _timing(times):
            page.goto(address.replace("?", f"formgrader/submissions/{first}/?"))
            wait()
        for _ in range(count):
            page.evaluate("window.isOld = true")
            with _timing(times):
                page.keyboard.press("3")
                page.keyboard.press("Control+.")
                wait()
    return times


@click.command()
@click.option("--students", "sizes", multiple=True, type=int, default=[300, 3000])
@click.option("--answers", default=20, help="How many answers to mark in each.")
@click.option("--keep", type=click.Path(path_type=Path), help="Keep and reuse the classes here.")
def main(sizes: list[int], answers: int, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[OFFLINE]
        )
        for size in sizes:
            original = (keep or Path(scratch)) / str(size)
            if not original.exists():
                build_class(original, size)
            for name, timed in (("drillbook mark", time_desk), ("formgrader", time_formgrader)):
                course = Path(shutil.copytree(original, Path(scratch) / f"{name} {size}"))
                opening, *steps = timed(browser.new_page(), course, answers)
                if _query(course, MARKED) != answers:
                    raise click.ClickException(f"{name} did not store every score.")
                median = statistics.median(steps)
                click.echo(
                    f"{size} students, {name}: opens in {opening:.2f} s; an answer takes "
                    f"{median * 1000:.0f} ms (median), at most {max(steps) * 1000:.0f} ms"
                )


if __name__ == "__main__":
    main()
