"""A course with a small simulated class, ready to grade."""

import itertools
import os
from pathlib import Path

from autograder.course.init import init_course, write_configuration
from autograder.course.release import generate_assignment
from autograder.course.settings import PLACES
from autograder.course.simulate import simulate_class
from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT
from autograder.pack.model import HEADER, Header
from autograder.pack.reader import read_record

ASSIGNMENT = "demo"
STUDENTS = 24


def free_folder(wanted: Path | None) -> Path:
    """Choose a new or empty folder. An earlier demo may hold the user's experiments."""
    if wanted is None:
        names = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        return next(path for name in names if not (path := Path(f"drillbook-demo{name}")).exists())
    if wanted.exists() and any(wanted.iterdir()):
        raise UserError(f"{wanted} is not empty. Name a new folder for the demo.")
    return wanted


def build_demo(folder: Path) -> list[str]:
    """Set the built-in pack's demo assignment, and return the ids of the simulated students.

    From here on, this process reads no Jupyter configuration but the course's.
    """
    folder.mkdir(parents=True, exist_ok=True)
    write_configuration(folder, PLACES)
    # The user's own course may have hooks and plug-ins, which must not meet simulated students.
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    init_course(folder, ASSIGNMENT, read_record(BUILTIN_ROOT / HEADER, Header).demo)
    generate_assignment(folder, ASSIGNMENT)
    return simulate_class(folder, ASSIGNMENT, STUDENTS)
