"""A pack's folder -> its records. Large packs are cached, so that no command waits for YAML."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from autograder.errors import UserError
from autograder.files import PACKAGE_ROOT, digest, write_whole
from autograder.kinds import ItemFile
from autograder.pack import model
from autograder.pack.model import HEADER, Assignment, Header, Item, Lab, Picture, Topic, Track
from autograder.stored import require_format

_CACHED_FROM = 30  # files; fewer are read as quickly as a cache


class Contents(msgspec.Struct):
    """Records by the path of their file, relative to the pack."""

    signature: str
    header: Header
    items: dict[str, ItemFile] = {}
    topics: dict[str, Topic] = {}
    labs: dict[str, Lab] = {}
    pictures: dict[str, Picture] = {}
    assignments: dict[str, Assignment] = {}
    tracks: dict[str, Track] = {}


def require_pack(root: Path) -> None:
    if not (root / HEADER).is_file():
        raise UserError(
            f"{root} is not a pack: it has no {HEADER}. `drillbook bank new pack` creates one."
        )


def read_pack(root: Path) -> Contents:
    require_pack(root)
    names = record_files(root)
    signature = _signature(root, names)
    if len(names) < _CACHED_FROM:
        return _parse(root, names, signature)

    from platformdirs import user_cache_path

    cache = user_cache_path("drillbook", appauthor=False) / f"{digest(str(root))[:24]}.msgpack"
    with suppress(OSError, msgspec.DecodeError):
        contents = msgspec.msgpack.decode(cache.read_bytes(), type=Contents)
        if contents.signature == signature:
            return contents
    contents = _parse(root, names, signature)
    with suppress(OSError):
        cache.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the keys
        write_whole(cache, msgspec.msgpack.encode(contents))
    return contents


def record_files(root: Path) -> list[str]:
    found = []
    for top in ("bank", "exercises"):
        for folder, subfolders, files in os.walk(root / top):
            subfolders[:] = [name for name in subfolders if not name.startswith((".", "__"))]
            inside = Path(folder).relative_to(root).as_posix()
            found += [
                f"{inside}/{name}"
                for name in files
                if name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")
            ]
    return sorted(found)


def _signature(root: Path, names: list[str]) -> str:
    # The code that reads the files counts too: another release may read them differently.
    readers = [*PACKAGE_ROOT.glob("pack/*.py"), *PACKAGE_ROOT.glob("kinds/*.py")]
    paths = [*map(str, sorted(readers)), *(f"{root}/{name}" for name in names)]
    stats = zip(paths, map(os.stat, paths), strict=True)
    return digest(repr([(path, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in stats]))


def _parse(root: Path, names: list[str], signature: str) -> Contents:
    from autograder.pack.reader import error_at, read_record

    header = read_record(root / HEADER, Header)
    require_format(root / HEADER, header.format, model.FORMAT)
    if header.format > 1 and not header.id:
        raise error_at(root / HEADER, "format", "Add a line such as `id: my-pack`.")
    contents = Contents(signature, header)
    for name in names:
        path = root / name
        if name.startswith("bank/topics/"):
            contents.topics[name] = read_record(path, Topic)
        elif name.startswith("bank/tracks/") and header.format > 1:  # format 1 may have items there
            contents.tracks[name] = read_record(path, Track)
        elif name.startswith("bank/labs/"):
            contents.labs[name] = read_record(path, Lab)
        elif name.startswith("bank/pictures/") and name.endswith("/picture.yaml"):
            contents.pictures[name] = read_record(path, Picture)
        elif name.startswith("bank/assignments/"):
            contents.assignments[name] = read_record(path, Assignment)
        elif name != HEADER:
            item = read_record(path, ItemFile)
            if fault := _unscorable(item):
                raise error_at(path, *fault)
            contents.items[name] = msgspec.structs.replace(item, origin=str(path))
    return contents


def _unscorable(item: Item) -> tuple[str, str] | None:
    """The field and the fault that would make an item's scores meaningless."""
    for index, part in enumerate(item.parts):
        at = f"parts[{index}]"
        if any(other.id == part.id for other in item.parts[:index]):
            return f"{at}.id", f"Two parts have the id `{part.id}`. Rename one."
        if part.id in ("examples", "check") or part.id.endswith("-answer"):
            return f"{at}.id", f"`{part.id}` would clash with a notebook cell's id. Rename it."
        if fault := part.unscorable():
            return f"{at}.{fault[0]}", fault[1]
        if part.form == "code" and (item.kind != "exercise" or len(item.parts) > 1):
            return at, "A code part is the only part of an item of kind `exercise`."
        if item.kind == "exercise" and part.form != "code":
            return at, "An exercise has one part, of kind `code`."
    return None
