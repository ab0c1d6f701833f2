"""An exercise's data files, and copying them to where its code will run."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.errors import UserError
from autograder.files import write_whole
from autograder.pack.code import in_folder, pack_root
from autograder.pack.model import Item


def _names(item: Item) -> list[str]:
    return getattr(item.parts[0], "files", [])


def data_folder(item: Item) -> Path | None:
    """The folder with an exercise's files: its own, or the pack's `data/`. None if it has none."""
    if not _names(item):
        return None
    own = Path(item.origin).resolve()
    folders = own.parent, pack_root(own) / "data"
    for folder in folders:
        if all((folder / name).is_file() for name in _names(item)):
            return folder
    from autograder.pack.reader import error_at

    remedy = f"Put them all beside this file, or all in {folders[1]}."
    raise error_at(own, "parts[0].files", f"A data file is missing. {remedy}")


def data_files(items: Iterable[Item]) -> dict[str, Path]:
    """The files of these items, by the relative paths at which their code opens them."""
    found: dict[str, Path] = {}
    for item in items:
        for name in _names(item):
            path = Path(str(data_folder(item)), name)
            if (
                found.setdefault(name, path) != path
                and found[name].read_bytes() != path.read_bytes()
            ):
                raise UserError(f"{path} and {found[name]} differ, but have one name. Rename one.")
    return found


def copy_data(items: Iterable[Item], folder: Path, replace: bool = False) -> None:
    """Copy the items' files into a folder. A file that is there stays, unless `replace` is set."""
    for name, path in data_files(items).items():
        if replace or not (folder / name).exists():
            write_whole(folder / name, path.read_bytes())


@contextmanager
def data_supplied(items: Iterable[Item], folder: Path) -> Iterator[None]:
    """Put the files that a folder lacks into it for a while."""
    lacking = {folder / name: path for name, path in data_files(items).items()}
    lacking = {target: path for target, path in lacking.items() if not target.exists()}
    try:
        for target, path in lacking.items():
            write_whole(target, path.read_bytes())
        yield
    finally:
        for target in lacking:
            target.unlink(missing_ok=True)


@contextmanager
def beside_data(item: Item) -> Iterator[Path | None]:
    """Work in a temporary folder with copies of the item's files. Gives None if it has none."""
    if not _names(item):
        yield None
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, in_folder(folder):
        copy_data([item], Path(folder))
        yield Path(folder)
