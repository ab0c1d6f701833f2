"""`course paper` and `course oral`."""

from pathlib import Path

import click

from autograder.cli.lms import EXISTING_FILE, open_assignment, output_option, show_summary
from autograder.cli.options import course_option, pack_option


@click.command()
@click.argument("name")
@click.option("--items", metavar="ID,ID,...", multiple=True, help="Its items, in order.")
@click.option(
    "--roster", type=EXISTING_FILE, help="A class list, for a paper with each name on it."
)
@click.option("--copies", type=click.IntRange(1, 5000), metavar="N", help="N unnamed versions.")
@click.option("--title", help="The heading of each paper.")
@click.option("--minutes", type=click.IntRange(1), metavar="M", help="The time allowed.")
@click.option("--seed", help="Draw the versions from this. By default it is random, and is kept.")
@course_option
@pack_option
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write; by default papers/NAME in the course.",
)
def paper(
    name: str,
    items: tuple[str, ...],
    roster: Path | None,
    copies: int | None,
    title: str | None,
    minutes: int | None,
    seed: str | None,
    course: Path,
    packs: tuple[Path, ...],
    output: Path | None,
) -> None:
    """Write an exam to print: a version for each student, and a separate key.

    NAME is an assignment, or a new name for the --items. Without --roster or --copies, the
    students are those of the course's gradebook.
    """
    from msgspec.structs import replace

    from autograder.course.init import choose_assignments, course_packs
    from autograder.course.printed.paper import KEY, PAPERS, list_candidates, write_paper
    from autograder.course.settings import load_settings
    from autograder.course.snapshot import AssignmentSnapshot
    from autograder.pack.library import load_library

    if roster and copies:
        raise click.UsageError("Give --roster or --copies, but not both.")
    settings, item_ids = load_settings(course), " ".join(items).replace(",", " ").split()
    if not item_ids and (snapshot := AssignmentSnapshot.load(settings.root, name)):
        library, assignment = snapshot.library, snapshot.manifest.assignment
    else:
        library = load_library([*course_packs(settings.root), *packs], with_builtin=True)
        (assignment,) = choose_assignments(library, settings.root, name, item_ids)
    candidates = list_candidates(settings, roster, copies)
    folder = output or course / "papers" / name
    assignment = replace(assignment, title=title or assignment.title)
    differ = write_paper(library, assignment, candidates, folder, seed, minutes)
    noun = "paper" if len(candidates) == 1 else "papers"
    click.echo(f"Wrote {len(candidates)} {noun} to {folder / PAPERS}. Print it from a browser.")
    click.echo(f"The answers and rubrics are in {folder / KEY}.")
    if len(candidates) > 1 and not differ:
        click.echo(
            "All are alike, since these items have no numbers to draw or options to shuffle."
        )


@click.command()
@click.argument("assignment", required=False)
@click.option("--student", default="*", metavar="ID", help="Only this student. `a*` works too.")
@click.option(
    "-n", "count", type=click.IntRange(1, 20), default=3, show_default=True, help="Questions each."
)
@course_option
@output_option
def oral(
    assignment: str | None, student: str, count: int, course: Path, output: Path | None
) -> None:
    """Write each student a page of oral questions on their own work and mistakes."""
    from autograder.course.gradebook.grades import load_grades
    from autograder.course.printed.oral import write_orals

    settings, assignment = open_assignment(course, assignment)
    path = output or Path(f"{assignment}-oral.html")
    grades = load_grades(settings, assignment, results=True)
    show_summary(write_orals(grades, path, student, count), path)
