"""The part of a course's configuration that decides a score, in a form that can travel."""

import inspect
import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from traitlets.config import Config
from traitlets.config.loader import LazyConfigValue

from autograder.course.grading.extensions import HOOKS, STEP_LISTS, listed_steps
from autograder.course.grading.options import EXECUTE, Choices, Options
from autograder.course.settings import AUTOGRADE, STEPS, CourseSettings
from autograder.errors import UserError

#: Sections that are copied whole. The others may hold passwords, and do not affect a score.
_SCORING = f"""{EXECUTE} Drillbook IgnorePattern LimitOutput ClearOutput ClearHiddenTests
    ClearMarkScheme NbGraderPreprocessor"""
_OF_THIS_MACHINE = ("jobs", "unconfined", "readable", "environment")


@dataclass
class PortableCourse:
    #: For `nbgrader_config.json`.
    config: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: Files and folders that grading needs, by their path from the course's root.
    files: dict[str, Path] = field(default_factory=dict)
    #: The modules of the course's preprocessors.
    modules: list[str] = field(default_factory=list)
    #: What could not come along.
    warnings: list[str] = field(default_factory=list)


def portable_course(settings: CourseSettings, assignment: str) -> PortableCourse:
    """Collect the options as the course set them, so that they resolve there as they do here."""
    choices = Choices(settings, Options())
    course = PortableCourse()
    for section in _SCORING.split():
        _copy_section(course, settings.config, section)
    course.config["Autograde"] = {
        "exclude_overwriting": settings.option(AUTOGRADE, "exclude_overwriting", {})
    }
    _add_folders(course, settings, assignment)
    _add_readable(course, settings, choices.readable)
    _add_preprocessors(course, settings)
    if hooks := [name for name in HOOKS if settings.sets(AUTOGRADE, name)]:
        course.warnings.append(f"The course's {' and '.join(hooks)} will not run on Gradescope.")
    if choices.environment:
        names = ", ".join(choices.environment)
        course.warnings.append(f"These environment variables will not be set there: {names}.")
    return course


def _copy_section(course: PortableCourse, config: Config, section: str) -> None:
    for name, value in dict(config.get(section, {})).items():
        if section == "Drillbook" and name in _OF_THIS_MACHINE:
            continue
        if isinstance(value, LazyConfigValue):
            value = value.get_value({} if "update" in value.to_dict() else [])
        try:
            plain = msgspec.to_builtins(value, builtin_types=(), enc_hook=os.fspath)
        except TypeError:
            course.warnings.append(f"{section}.{name} is not plain data, so it is left out.")
        else:
            course.config.setdefault(section, {})[name] = plain


def _add_folders(course: PortableCourse, settings: CourseSettings, assignment: str) -> None:
    """Keep the course's layout, since notebooks reach shared data by relative paths."""
    names = ("course_id", "directory_structure", "ignore", "max_file_size", "max_dir_size")
    directory = {name: getattr(settings, name) for name in names}
    for step in STEPS:
        folder = settings.root / getattr(settings, f"{step}_directory")
        directory[f"{step}_directory"] = _inside(settings, folder) or step
    for step in ("source", "release"):
        place = settings.directory_structure.format(
            nbgrader_step=directory[f"{step}_directory"], student_id=".", assignment_id=assignment
        )
        course.files[Path(place).as_posix()] = settings.folder(step, assignment)
    course.config["CourseDirectory"] = directory


def _add_readable(course: PortableCourse, settings: CourseSettings, readable: list[Path]) -> None:
    carried = course.config.setdefault("Drillbook", {}).setdefault("readable", [])
    for path in readable:
        if name := _inside(settings, path):
            course.files[name] = path
            carried.append(name)
        else:
            course.warnings.append(f"{path} lies outside the course, so it is not in the zip.")


def _add_preprocessors(course: PortableCourse, settings: CourseSettings) -> None:
    for name in STEP_LISTS:
        if not settings.sets(AUTOGRADE, name):
            continue
        steps = listed_steps(settings, name)
        course.config["Autograde"][name] = [_import_name(step) for step in steps]
        for step in steps:
            module = step.__module__.partition(".")[0]
            if module == "nbgrader":
                continue
            course.modules.append(module)
            file = Path(inspect.getfile(sys.modules[module]))
            path = file.parent if file.name == "__init__.py" else file
            if path.parent == settings.root:
                course.files[path.name] = path
                course.modules.remove(module)
            for base in step.mro():
                _copy_section(course, settings.config, base.__name__)


def _import_name(step: Any) -> str:
    kind = step if isinstance(step, type) else type(step)
    if getattr(sys.modules.get(kind.__module__), kind.__name__, None) is not step:
        raise UserError(
            f"The course's preprocessor {kind.__name__} cannot be sent to Gradescope, whose scores "
            "would then differ. Put its class in a module beside nbgrader_config.py, and list the "
            "class there, not an instance."
        )
    return f"{kind.__module__}.{kind.__name__}"


def _inside(settings: CourseSettings, path: Path) -> str:
    """The path from the course's root, or nothing if it leads elsewhere."""
    path = Path(os.path.normpath(path))
    is_inside = settings.root in path.parents
    return path.relative_to(settings.root).as_posix() if is_inside else ""
