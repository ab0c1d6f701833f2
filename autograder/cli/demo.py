"""`drillbook demo`."""

import shlex
import time
from pathlib import Path

import click

_ROWS_SHOWN = 8


@click.command()
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path)
)
def demo(folder: Path | None) -> None:
    """Build a course, simulate a small class, grade it and report on it."""
    from rich.table import Table

    from autograder.cli.terminal import print_heading, say, show
    from autograder.course.demo import ASSIGNMENT, build_demo, free_folder
    from autograder.course.gradebook.grades import load_grades
    from autograder.course.grading.batch import grade_assignment
    from autograder.course.grading.feedback import write_feedback
    from autograder.course.grading.options import Options
    from autograder.course.report.page import write_report
    from autograder.course.settings import load_settings
    from autograder.sandbox.linux.support import refusal
    from autograder.text.verdicts import result_text

    folder = free_folder(folder)
    click.echo(f"Building an nbgrader course in {folder}, with a simulated class.")
    students = build_demo(folder)
    if cannot_confine := refusal():
        click.echo(f"{cannot_confine} The demo's notebooks are our own, so they run unconfined.")
    started = time.perf_counter()
    summary = grade_assignment(folder, ASSIGNMENT, Options(unconfined=bool(cannot_confine)))
    seconds = time.perf_counter() - started
    click.echo("\n".join([f"{summary.headline()} That took {seconds:.1f} s.", *summary.details()]))
    if summary.faults:
        raise SystemExit(2)

    grades = load_grades(load_settings(folder), ASSIGNMENT, results=True).students
    results = {student: grades[student].record.results for student in students}
    print_heading(f"Scores of the first {_ROWS_SHOWN} simulated students")
    table = Table("student", *(result.id for result in results[students[0]]), "total", box=None)
    for student in students[:_ROWS_SHOWN]:
        scores = [result.score for result in results[student]]
        table.add_row(student, *(f"{score:g}" for score in [*scores, sum(scores)]))
    show(table)

    diagnosed = (
        (student, result)
        for student in students
        for result in results[student]
        if result.mistakes and result.verdicts[0].example
    )
    student, result = next(diagnosed)
    print_heading(f"Feedback to {student} on {result.id}")
    click.echo(result_text(result))

    write_feedback(folder, ASSIGNMENT)
    report = folder / "report.html"
    print_heading("What to reteach")
    for lesson in write_report(folder, ASSIGNMENT, report):
        say(f"{lesson.column.title}: {lesson.title}, by {len(lesson.students)} students")
    click.echo(f"\nEach student's feedback page is under {folder / 'feedback'}.")
    click.echo(f"Open the class report: {report.resolve().as_uri()}")
    click.echo(f"Mark its written question: drillbook mark --course {shlex.quote(str(folder))}")
