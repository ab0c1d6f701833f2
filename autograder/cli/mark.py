"""`drillbook mark`."""

from pathlib import Path
from typing import Any

import click

from autograder.cli.options import course_option
from autograder.cli.serving import run_server, server_options


@click.command()
@click.argument("assignment", required=False)
@course_option
@server_options
def mark(assignment: str | None, course: Path, **server: Any) -> None:
    """Mark written answers by question, in a browser.

    Works on any nbgrader course that has been graded. Each mark goes straight into the
    gradebook, and several people can mark at once.
    """
    from autograder.course.desk.desk import Desk
    from autograder.course.gradebook.assignments import choose_assignment
    from autograder.course.settings import load_settings
    from autograder.web.desk import desk_app

    settings = load_settings(course)
    run_server(desk_app(Desk(settings, choose_assignment(settings, assignment))), **server)
