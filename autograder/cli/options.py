"""Options that several commands share."""

from pathlib import Path

import click

pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="DRILLBOOK_PACKS",
    metavar="DIR",
    help="Use your own pack. May be repeated.",
)
course_option = click.option(
    "--course",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The course's folder, if it is not the current one.",
)
