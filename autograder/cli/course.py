"""`drillbook course init`."""

from pathlib import Path
from typing import Literal

import click

from autograder.cli.options import pack_option

hints_option = click.option(
    "--hints",
    type=click.Choice(["feedback", "release"]),
    help="Where students get the items' hints. The default is in their feedback.",
)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--assignment", metavar="NAME", help="Add only this assignment.")
@click.option("--items", metavar="ID,ID,...", multiple=True, help="Its items and labs, in order.")
@click.option("--seed", help="Draw fresh numbers, as `bank show --seed` does.")
@hints_option
@click.option("--update", is_flag=True, help="Take the pack's edits into an existing assignment.")
@pack_option
def init(
    folder: Path,
    assignment: str | None,
    items: tuple[str, ...],
    seed: str | None,
    hints: Literal["feedback", "release"] | None,
    update: bool,
    packs: tuple[Path, ...],
) -> None:
    """Create an nbgrader course, or add to one.

    Without --assignment, it adds the ready assignments.
    """
    from autograder.course.init import init_course
    from autograder.course.settings import load_settings

    item_ids = " ".join(items).replace(",", " ").split()
    outcomes = init_course(folder, assignment, item_ids, seed, packs, update, hints)
    for name, outcome in outcomes.items():
        click.echo(f"{outcome.capitalize()} {name}")
    if changed := [name for name, outcome in outcomes.items() if outcome != "kept"]:
        settings, name = load_settings(folder), changed[0]
        where = "" if folder.samefile(".") else f", in {folder}"
        if settings.students("submitted", name):
            click.echo(f"Next{where}: drillbook grade {name}")
        elif not settings.folder("release", name).exists():
            click.echo(f"Next{where}: drillbook nbgrader generate_assignment {name}")
