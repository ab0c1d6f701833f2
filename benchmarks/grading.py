"""Times `drillbook grade` beside `nbgrader autograde`, and Otter, on simulated classes.

Run it as `python benchmarks/grading.py [SCENARIO...]` on an idle Linux machine. Each time is for
a whole command, start-up included, on a fresh copy of the course. nbgrader runs with its own
kernel and defaults. The run fails if any cell's score differs between the two.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import click
import plain_courses
import psutil

from autograder.course.simulate import simulate_class

CORE = "ridge,soft-threshold,loocv,df,ess"
SCENARIOS = ["core", "plain", "plots", "science", "lab5", "quiz5", "homework2"]
DRILLBOOK = [sys.executable, "-m", "autograder"]
NBGRADER = [sys.executable, "-m", "nbgrader"]

_PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])
_SCORES = """
    SELECT submitted_assignment.student_id, base_cell.name, grade.auto_score FROM grade
    JOIN base_cell ON base_cell.id = grade.cell_id
    JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id
"""

Scores = dict[tuple[str, str], float | None]


@dataclass
class Timing:
    seconds: float
    #: The largest sum of PSS over the command's processes, sampled four times a second.
    peak_mb: float


def timed(command: list[str], folder: Path, path: str = _PATH) -> Timing:
    with tempfile.TemporaryFile() as log:
        began, peak = time.perf_counter(), 0
        environment = {**os.environ, "PATH": path}
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, env=environment)
        with ThreadPoolExecutor(1) as waiter:
            ended = waiter.submit(lambda: (process.wait(), time.perf_counter() - began))
            while not wait([ended], timeout=0.25).done:
                peak = max(peak, _memory(process.pid))
        status, seconds = ended.result()
        if status:
            log.seek(0)
            raise click.ClickException(
                f"{' '.join(command)} failed:\n{log.read().decode()[-3000:]}"
            )
    return Timing(seconds, peak / 2**20)


def _memory(pid: int) -> int:
    total = 0
    with suppress(psutil.Error):
        leader = psutil.Process(pid)
        for process in [leader, *leader.children(recursive=True)]:
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
    return total


class Class:
    """A course with a simulated class, from which each run takes a fresh copy."""

    def __init__(self, scratch: Path, name: str, size: int) -> None:
        self.name, self.course, self.copy = name, scratch / "course", scratch / "copy"
        self.course.mkdir()
        if name in plain_courses.SHEETS:
            plain_courses.write_source(self.course, name)
        else:
            chosen = ["--assignment", name, "--items", CORE] if name == "core" else []
            timed([*DRILLBOOK, "course", "init", ".", "--seed", "benchmark", *chosen], self.course)
        timed([*NBGRADER, "generate_assignment", name], self.course)
        simulate = plain_courses.simulate if name in plain_courses.SHEETS else simulate_class
        simulate(self.course, name, size)
        self.students = sorted(os.listdir(self.course / "submitted"), key=lambda s: (len(s), s))

    def _fresh(self, count: int) -> None:
        shutil.rmtree(self.copy, ignore_errors=True)
        left_out = self.students[count:]
        shutil.copytree(
            self.course, self.copy, ignore=lambda at, _: left_out * (Path(at).name == "submitted")
        )
        os.sync()

    def _scores(self) -> Scores:
        with closing(sqlite3.connect(self.copy / "gradebook.db")) as gradebook:
            return {(student, cell): score for student, cell, score in gradebook.execute(_SCORES)}

    def drillbook(self, count: int, *options: str) -> tuple[Timing, Scores]:
        self._fresh(count)
        return timed([*DRILLBOOK, "grade", self.name, *options], self.copy), self._scores()

    def nbgrader(self, count: int) -> tuple[Timing, Scores]:
        self._fresh(count)
        config = self.copy / "nbgrader_config.py"
        lines = config.read_text().splitlines(keepends=True)
        config.write_text("".join(line for line in lines if "autograder" not in line))
        return timed([*NBGRADER, "autograde", self.name], self.copy), self._scores()

    def otter(self, count: int, program: Path) -> tuple[Timing, dict[str, float]]:
        """`otter run` takes one submission at a time. `otter grade` would need Docker."""
        self._fresh(0)
        path = os.pathsep.join([str(program.parent), os.defpath])
        plain_courses.write_otter_tests(self.copy, self.name)
        timed([str(program), "generate"], self.copy, path)
        timings, totals = [], {}
        for student in self.students[:count]:
            notebook = self.course / "submitted" / student / self.name / f"{self.name}.ipynb"
            timings.append(timed([str(program), "run", str(notebook)], self.copy, path))
            results = json.loads((self.copy / "results.json").read_text())
            totals[student] = sum(test.get("score", 0) for test in results["tests"])
        return Timing(sum(t.seconds for t in timings), max(t.peak_mb for t in timings)), totals


def require_equal(ours: Scores, theirs: Scores, who: str) -> None:
    students = {student for student, _ in theirs}
    cells = theirs.keys() | {key for key in ours if key[0] in students}
    different = sorted(key for key in cells if ours.get(key, "none") != theirs.get(key, "none"))
    if different or not theirs:
        shown = [f"{key}: {ours.get(key)} and {theirs.get(key)}" for key in different[:5]]
        raise click.ClickException(f"Scores differ from those of {who}: {'; '.join(shown)}")


def row(label: str, students: int, timing: Timing, remark: str = "") -> None:
    figures = f"{students:>8} {timing.seconds:>9.2f} {timing.peak_mb:>8.0f}"
    click.echo(f"  {label:<28}{figures}  {remark}".rstrip())


def compare(group: Class, students: int, sample: int, otter: Path | None) -> None:
    ours, scores = group.drillbook(students)
    serial, serial_scores = group.drillbook(students, "--jobs", "1")
    require_equal(scores, serial_scores, "--jobs 1")
    unconfined, unconfined_scores = group.drillbook(students, "--unconfined")
    require_equal(scores, unconfined_scores, "--unconfined")
    single, theirs_single = group.drillbook(1)[0], group.nbgrader(1)[0]
    theirs, their_scores = group.nbgrader(sample)
    require_equal(scores, their_scores, "nbgrader")

    extrapolated = f"extrapolated from {sample} students" if sample < students else ""
    if extrapolated:
        each = (theirs.seconds - theirs_single.seconds) / (sample - 1)
        theirs.seconds += each * (students - sample)
    row("nbgrader autograde", students, theirs, extrapolated)
    for options, timing in {"": ours, "--jobs 1": serial, "--unconfined": unconfined}.items():
        ratio = f"{theirs.seconds / timing.seconds:.1f}x" + " (extrapolated)" * bool(extrapolated)
        row(f"drillbook grade {options}", students, timing, ratio)
    row("nbgrader autograde", 1, theirs_single)
    row("drillbook grade", 1, single, f"{theirs_single.seconds / single.seconds:.1f}x")
    if otter and group.name == "plain":
        timing, totals = group.otter(sample, otter)
        for student, total in totals.items():
            if total != sum(score or 0 for (who, _), score in scores.items() if who == student):
                raise click.ClickException(f"Otter gives {student} another score: {total}.")
        timing.seconds *= students / sample
        ratio = f"{timing.seconds / ours.seconds:.1f}x drillbook's time"
        row(
            "otter run, one by one",
            students,
            timing,
            "; ".join(filter(None, [ratio, extrapolated])),
        )
    graded = [score for score in scores.values() if score is not None]
    click.echo(
        f"  {len(their_scores)} cell scores equal; mean {sum(graded) / len(graded):.2f} a cell"
    )


@click.command(help=__doc__)
@click.argument("scenarios", nargs=-1, type=click.Choice(SCENARIOS))
@click.option("--students", type=click.IntRange(min=2), default=300, show_default=True)
@click.option(
    "--baseline-students",
    type=click.IntRange(min=2),
    help="Time the other graders on only this many, and extrapolate.  [default: all]",
)
@click.option(
    "--large",
    type=click.IntRange(min=0),
    default=3000,
    show_default=True,
    help="Also time drillbook alone on this many, for core and plain. 0 leaves it out.",
)
@click.option(
    "--otter",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Also time Otter on plain: the `otter` program of an environment of its own, which "
    "holds otter-grader, ipykernel, numpy and sympy.",
)
def main(
    scenarios: tuple[str, ...],
    students: int,
    baseline_students: int | None,
    large: int,
    otter: Path | None,
) -> None:
    click.echo(f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}")
    for name in scenarios or SCENARIOS:
        click.echo(f"{name:<30}{'students':>8} {'seconds':>9} {'peak MB':>8}")
        largest = large if name in ("core", "plain") else 0
        with tempfile.TemporaryDirectory() as scratch:
            group = Class(Path(scratch), name, max(students, largest))
            sample = min(baseline_students or students, students)
            compare(group, students, sample, otter.absolute() if otter else None)
            if largest:
                row("drillbook grade", largest, group.drillbook(largest)[0])


if __name__ == "__main__":
    main()
