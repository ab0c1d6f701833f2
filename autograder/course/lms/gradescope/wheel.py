"""The running drillbook as a wheel, so that Gradescope grades with the very same code."""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata

from autograder.course.lms.archives import add_folder, new_zip
from autograder.files import BUILTIN_ROOT, PACKAGE_ROOT

_BUILTIN_FOLDERS = ("bank", "exercises", "solutions", "templates")
_TAG = "py3-none-any"


def build_wheel() -> tuple[str, bytes]:
    """Zip the installed package, which no build backend can do. Returns name and content."""
    installed = metadata.distribution("drillbook")
    stem = f"drillbook-{installed.version}"
    buffer = io.BytesIO()
    with new_zip(buffer) as wheel:
        add_folder(wheel, PACKAGE_ROOT, "autograder")
        if not BUILTIN_ROOT.is_relative_to(PACKAGE_ROOT):
            for name in _BUILTIN_FOLDERS:
                add_folder(wheel, BUILTIN_ROOT / name, f"autograder/builtin/{name}")
        info = f"{stem}.dist-info"
        for name in ("METADATA", "entry_points.txt"):
            wheel.writestr(f"{info}/{name}", installed.read_text(name) or "")
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_TAG}\n")
        listed = [*wheel.namelist(), f"{info}/RECORD"]
        wheel.writestr(f"{info}/RECORD", "".join(f'"{name}",,\n' for name in listed))
    return f"{stem}-{_TAG}.whl", buffer.getvalue()


def pinned_requirements(modules: Iterable[str], own: str) -> str:
    """List drillbook's dependencies and the modules' packages, at the versions installed here.

    `own` is the course's requirements.txt. It comes last, and decides the packages that it names.
    """
    providers = metadata.packages_distributions()
    wanted = [line for line in metadata.requires("drillbook") or [] if "extra ==" not in line]
    wanted += [name for module in modules for name in providers.get(module.split(".")[0], ())]
    listed = {"drillbook", *map(_package, own.splitlines())}
    lines = []
    for requirement in wanted:
        if (name := _package(requirement)) in listed:
            continue
        listed.add(name)
        if ";" not in requirement:
            with suppress(metadata.PackageNotFoundError):
                # No index has a local build, such as 2.5.1+cpu.
                requirement = f"{name}=={metadata.version(name).partition('+')[0]}"
        lines.append(f"{requirement}\n")
    return "".join(lines) + own


def _package(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement.strip())[0]).lower()
