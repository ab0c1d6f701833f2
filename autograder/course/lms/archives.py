"""Writing zip files."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.files import write_whole


def new_zip(buffer: io.BytesIO) -> zipfile.ZipFile:
    return zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False)


@contextmanager
def writing_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    """The file appears only once it is complete."""
    buffer = io.BytesIO()
    with new_zip(buffer) as archive:
        yield archive
    write_whole(path, buffer.getvalue())


def add_folder(archive: zipfile.ZipFile, folder: Path, name: str) -> None:
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if path.is_file() and {"__pycache__", ".ipynb_checkpoints"}.isdisjoint(inside.parts):
            archive.write(path, f"{name}/{inside.as_posix()}")
