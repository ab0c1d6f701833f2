"""Runs `nbgrader generate_assignment`, which writes the notebooks that students get."""

import subprocess
import sys
from pathlib import Path

from autograder.course.plugin import expose_alembic
from autograder.errors import UserError


def generate_assignment(course: Path, name: str) -> None:
    """Write `release/NAME/` afresh, and store the assignment's cells in the gradebook."""
    expose_alembic()
    command = [sys.executable, "-m", "nbgrader", "generate_assignment", name, "--force"]
    done = subprocess.run(
        [*command, "--log-level=ERROR"],
        cwd=course,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode:
        # A traceback's frames are indented; its last line, which says what is wrong, is not.
        lines = [line for line in done.stderr.splitlines() if not line.startswith("      ")]
        said = "\n".join(line for line in lines if "Traceback (most" not in line)
        raise UserError(f"`nbgrader generate_assignment {name}` failed:\n{said}")
