"""The modes that nbgrader gives to what it writes, whatever the umask."""

import contextlib
import os
from pathlib import Path

from autograder.course.settings import CourseSettings


def file_mode(settings: CourseSettings, sections: str, unshared: int) -> int:
    """The `permissions` of these sections. nbgrader writes a mode's digits as a decimal number."""
    usual = 664 if settings.groupshared else unshared
    return int(str(settings.option(sections, "permissions", usual)), 8)


def set_permissions(settings: CourseSettings, folder: Path, mode: int) -> None:
    """Give a folder's files the mode. In a shared course, the group may write to its folders."""
    folders = []
    for parent, _, names in os.walk(folder):
        folders.append(Path(parent))
        for name in names:
            with contextlib.suppress(PermissionError):  # a colleague's, and shared already
                os.chmod(os.path.join(parent, name), mode)
    if settings.groupshared:
        above = [path for path in folder.parents if settings.root in path.parents]
        for path in folders + above:
            with contextlib.suppress(PermissionError):
                path.chmod(path.stat().st_mode | 0o2770)
