"""The running drillbook as a wheel, so that Gradescope grades with the very same code."""

import io
import re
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


def pinned_requirements() -> str:
    """drillbook's direct dependencies, at the versions installed here."""
    lines = []
    for requirement in metadata.requires("drillbook") or []:
        if ";" not in requirement:
            name = re.split(r"[^\w.-]", requirement)[0]
            with suppress(metadata.PackageNotFoundError):
                requirement = f"{name}=={metadata.version(name)}"
        if "extra ==" not in requirement:
            lines.append(f"{requirement}\n")
    return "".join(lines)
