"""`drillbook grade`."""

import contextlib
import math
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from autograder.cli.options import all_option, course_option


@click.command()
@click.argument("assignment")
@course_option
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="Submissions at a time.  [default: one for each core]",
)
@click.option("--student", metavar="ID", help="Only this student, or those matching a pattern.")
@click.option("--notebook", metavar="NAME", help="Only this notebook of the assignment.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    metavar="S",
    help="CPU seconds for each cell or call.  [default: the course's Execute.timeout, or 30]",
)
@click.option("--force", "-f", is_flag=True, help="Grade unchanged submissions again.")
@click.option(
    "--readable",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    metavar="DIR",
    help="A data folder that student code may read. May be repeated.",
)
@click.option(
    "--unconfined",
    is_flag=True,
    help="Run student code with your own rights: needed off Linux, and for other languages.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run the notebooks on this Dask cluster.")
@all_option
def grade(assignment: str, course: Path, everything: bool, **chosen: Any) -> None:
    """Grade an nbgrader assignment, confined and in parallel.

    Does what `nbgrader autograde` does, on any Python nbgrader course. It may be stopped at any
    moment: the next run grades the rest.
    """
    from autograder.course.grading.batch import grade_assignment
    from autograder.course.grading.options import Options

    if math.isnan(chosen["timeout"] or 0):  # it passes every range, and would lift the limit
        raise click.BadParameter("it is not a number.", param_hint="--timeout")
    assignment = Path(assignment).name  # as tab completion leaves it: `source/NAME/`
    try:
        with _progress_bar(assignment) as progress:
            summary = grade_assignment(course, assignment, Options(**chosen), progress)
    except KeyboardInterrupt:
        click.echo("Stopped. What was graded is saved, and the next run does the rest.", err=True)
        sys.exit(130)
    click.echo("\n".join([summary.headline(), *summary.details(everything)]))
    if summary.faults:
        sys.exit(2)


@contextlib.contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Draw a progress bar, on a terminal only, once there is something to grade."""
    with contextlib.ExitStack() as stack:
        bar = None

        def show(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and total and sys.stderr.isatty():
                bar = stack.enter_context(
                    click.progressbar(length=total, label=label, show_pos=True, file=sys.stderr)
                )
            if bar is not None:
                bar.update(done - bar.pos)

        yield show
