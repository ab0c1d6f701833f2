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
all_option = click.option(
    "--all", "everything", is_flag=True, help="List every student, however long the list."
)
zone_option = click.option(
    "--zone", metavar="NAME", help="The course's time zone from now on, such as Europe/Paris."
)
