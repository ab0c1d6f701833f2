"""A course's folders and database, read from its configuration without importing nbgrader."""

import ast
import contextlib
import glob
import os
import re
import sys
import traceback
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, get_args

from jupyter_core.paths import jupyter_config_path
from traitlets.config.loader import (
    Config,
    DeferredConfigString,
    JSONFileConfigLoader,
    LazyConfigValue,
)
from traitlets.config.loader import PyFileConfigLoader as PyLoader

from autograder.errors import UserError

Step = Literal["source", "release", "submitted", "autograded", "feedback"]
STEPS: tuple[Step, ...] = get_args(Step)

#: The options that say where a course's files, grades and exchanged work are kept.
PLACES = ("root", "db_url", "course_id", *(f"{step}_directory" for step in STEPS))

_DIRECTORY = "CourseDirectory NbGrader"
#: The sections of a configuration that reach nbgrader's `Autograde`.
AUTOGRADE = "Autograde AutogradeApp BaseConverter"

_IGNORED = [".ipynb_checkpoints", "*.pyc", "__pycache__", "feedback"]


@dataclass(frozen=True)
class CourseSettings:
    """The options of nbgrader's `CourseDirectory`, under their own names and defaults."""

    root: Path
    db_url: str
    #: Everything that the configuration files set.
    config: Config = field(repr=False)
    course_id: str = ""
    student_id: str = "*"
    student_id_exclude: str = ""
    notebook_id: str = "*"
    directory_structure: str = os.path.join("{nbgrader_step}", "{student_id}", "{assignment_id}")
    source_directory: str = "source"
    release_directory: str = "release"
    submitted_directory: str = "submitted"
    autograded_directory: str = "autograded"
    feedback_directory: str = "feedback"
    groupshared: bool = False
    ignore: list[str] = field(default_factory=_IGNORED.copy)
    max_file_size: int = 100_000
    max_dir_size: int = 100_000

    def folder(self, step: Step, assignment: str, student: str = ".") -> Path:
        return self.root / self.directory_structure.format(
            nbgrader_step=getattr(self, f"{step}_directory"),
            student_id=student,
            assignment_id=assignment,
        )

    def students(self, step: Step, assignment: str) -> list[str]:
        """The ids of those who have a folder for the assignment, in order."""
        pieces = str(self.folder(step, assignment, "\0")).split("\0")
        layout = re.compile("(.+)".join(map(re.escape, pieces)))
        folders = filter(os.path.isdir, glob.glob("*".join(map(glob.escape, pieces))))
        return sorted({match[1] for path in folders if (match := layout.fullmatch(path))})

    def option(self, sections: str, name: str, default: Any) -> Any:
        """An option from the first of the space-separated sections that sets it."""
        return _option(self.config, sections, name, default)

    def sets(self, sections: str, name: str) -> bool:
        return any(name in self.config.get(section, ()) for section in sections.split())


def load_settings(course: Path) -> CourseSettings:
    """Read the files that `nbgrader` would read if it were started in that folder."""
    course = Path(os.path.abspath(course))
    if not course.is_dir():
        raise UserError(f"{course}: there is no such course folder.")
    config, _ = _read_configuration(course)
    return _settle(course, config)


def load_own_settings(course: Path) -> tuple[CourseSettings, list[str]]:
    """The settings of a course that is to keep to its folder, which need not exist yet.

    A user's or a site's configuration may name another course. The options by which it does are
    left at their defaults, and their names are returned.
    """
    course = Path(os.path.abspath(course))
    config, own = _read_configuration(course)
    shared = {
        name: value
        for name in PLACES
        if (value := _option(config, _DIRECTORY, name, None))
        and _option(own, _DIRECTORY, name, None) is None
    }
    is_another = (course / shared.get("root", ".")).resolve() != course.resolve()
    ignored = [
        name
        for name, value in shared.items()
        if is_another or not (course / value).resolve().is_relative_to(course.resolve())
    ]
    for name in ignored:
        for section in _DIRECTORY.split():
            config[section].pop(name, None)
    return _settle(course, config), ignored


def _read_configuration(course: Path) -> tuple[Config, Config]:
    """Everything that the configuration files set, and the part that the folder's own files do."""
    # A course's plug-ins are modules beside its configuration, imported by name later on.
    if str(course) not in sys.path:
        sys.path.append(str(course))
    config, own = Config(), Config()
    with contextlib.chdir(course if course.is_dir() else "."):
        for name in ("jupyter_config", "nbgrader_config"):
            for folder in reversed(jupyter_config_path()):
                config.merge(_read_files(Path(folder), name))
            found = _read_files(course, name)
            own.merge(Config({section: dict(found[section]) for section in _DIRECTORY.split()}))
            config.merge(found)
    return config, own


def _settle(course: Path, config: Config) -> CourseSettings:
    root = Path(os.path.abspath(course / _option(config, "CourseDirectory", "root", ".")))
    if root != course and root.is_dir():
        with contextlib.chdir(course if course.is_dir() else root):
            config.merge(_read_files(root, "nbgrader_config"))
    values = {
        name: _option(config, _DIRECTORY, name, _IGNORED if name == "ignore" else None)
        for name in option_names()
    }
    return settings_from(root, config, values)


def option_names() -> list[str]:
    return [
        option.name for option in fields(CourseSettings) if option.name not in ("root", "config")
    ]


def settings_from(root: Path, config: Config, values: dict[str, Any]) -> CourseSettings:
    given = {name: value for name, value in values.items() if value is not None}
    url = given.pop("db_url", "") or "sqlite:///gradebook.db"
    if url.startswith("sqlite:///"):  # nbgrader opens a relative path from the course's root
        url = f"sqlite:///{root / url.removeprefix('sqlite:///')}"
    return CourseSettings(root, url, config, **given)


def _option(config: Config, sections: str, name: str, default: Any) -> Any:
    for section in sections.split():
        if section in config and name in config[section]:
            value = config[section][name]
            # `c.Section.name.append(...)` is stored as a change to apply to the default.
            if isinstance(value, LazyConfigValue):
                return default if default is None else value.get_value(default)
            if isinstance(value, DeferredConfigString) and not isinstance(default, str):
                with contextlib.suppress(ValueError, SyntaxError):  # from nbgrader's command line
                    return ast.literal_eval(value.capitalize())
            return value
    return default


def _read_files(folder: Path, name: str) -> Config:
    config = Config()
    for loader, suffix in ((PyLoader, ".py"), (JSONFileConfigLoader, ".json")):
        path = folder / f"{name}{suffix}"
        if not path.is_file():
            continue
        try:
            config.merge(loader(path.name, str(folder)).load_config())
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(path)]
            place = f"{path}, line {lines[-1]}" if lines else str(path)
            raise UserError(f"{place}: {type(error).__name__}: {error}") from error
    return config
