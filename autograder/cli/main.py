"""The `drillbook` command. Each subcommand is imported only when it is asked for."""

import io
import os
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from autograder.cli.options import pack_option
from autograder.errors import GraderFault, UserError


class LazyGroup(click.Group):
    def __init__(self, *args: Any, lazy: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.lazy = lazy

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.lazy, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.lazy:
            return super().get_command(ctx, cmd_name)
        module, attribute = self.lazy[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"autograder.cli.{module}"), attribute)
        return command


@click.group(
    cls=LazyGroup,
    lazy={
        "start": "practice:start",
        "check": "check:check",
        "hint": "practice:hint",
        "solution": "practice:solution",
        "primer": "practice:primer",
        "quiz": "study:quiz",
        "interview": "study:interview",
        "progress": "study:progress",
        "app": "app:app",
        "site": "app:site",
        "compare": "compare:compare",
        "demo": "demo:demo",
        "grade": "grade:grade",
        "mark": "mark:mark",
        "nbgrader": "tools:nbgrader",
        "jupyter": "tools:jupyter",
    },
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="drillbook")
@pack_option
def drillbook(packs: tuple[Path, ...]) -> None:
    """Auto-graded exercises and interview drills.

    New here? Try `drillbook quiz`, `drillbook start` or, as an instructor, `drillbook demo`.
    """
    if packs:  # so that --pack may stand before the subcommand as well as after it
        os.environ["DRILLBOOK_PACKS"] = os.pathsep.join(str(pack.resolve()) for pack in packs)


@drillbook.group(
    cls=LazyGroup,
    lazy={
        "init": "course:init",
        "status": "term:status",
        "release": "term:release",
        "process": "term:process",
        "versions": "lms:versions",
        "import": "lms:import_",
        "export": "lms:export",
        "report": "lms:report",
        "paper": "printed:paper",
        "oral": "printed:oral",
        "roster": "arrangements:roster",
        "due": "arrangements:due",
        "late": "arrangements:late",
        "extend": "arrangements:extend",
        "excuse": "arrangements:excuse",
        "partners": "arrangements:partners",
        "weight": "term:weight",
        "total": "term:total",
    },
)
def course() -> None:
    """Create an nbgrader course; move work and grades."""


@drillbook.group(
    cls=LazyGroup,
    lazy={
        "list": "bank:list_",
        "show": "bank:show",
        "verify": "bank:verify",
        "new": "bank:new",
        "schema": "bank:schema",
        "export": "export:export",
    },
)
def bank() -> None:
    """Browse, verify, extend and export a pack."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe, and so Git Bash, a code page that has no λ.
            is_piped = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_piped else None, errors="replace")
    try:
        drillbook(prog_name="drillbook")
    except (UserError, GraderFault, OSError) as error:
        cause = str(error)
        if isinstance(error, OSError) and error.filename:
            cause = f"{error.filename}: {error.strerror}"
        click.echo(f"Error: {cause}", err=True)
        sys.exit(2)
