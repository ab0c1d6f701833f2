"""Progress as a JSON file, for a backup or another machine. An import merges, and never removes."""

import json
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec

from autograder.errors import UserError
from autograder.files import write_whole
from autograder.study.goals import OWNER
from autograder.study.store import Review, Store

MAX_BYTES = 200 * 2**20


class Export(msgspec.Struct):
    format: Literal["drillbook-progress"]
    version: Literal[1]
    reviews: list[Review]
    exam: date | None = None
    #: The track, the minutes a day and the result of the placement quiz.
    goals: dict[str, str] = {}


def exported(store: Store) -> bytes:
    export = Export("drillbook-progress", 1, store.reviews(), store.exam(), store.notes(OWNER))
    return msgspec.json.encode(export) + b"\n"


def export_progress(store: Store, path: Path) -> int:
    if path.exists() and path.samefile(store.path):
        raise UserError(f"{path} is the progress file itself. Choose another name.")
    write_whole(path, exported(store))
    return store.count()


def import_progress(store: Store, path: Path) -> tuple[int, int]:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is larger than {MAX_BYTES >> 20} MB, the most that is imported.")
    return merge_export(store, path.read_bytes(), str(path))


def merge_export(store: Store, data: bytes, name: str) -> tuple[int, int]:
    """Merge an export. Return how many answers were new, and how many it holds."""
    try:
        export = msgspec.convert(json.loads(data), Export)
        added = store.merge(export.reviews)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise UserError(
            f"{name} is not a file from `drillbook progress --export` that this version can read "
            f"({error}). Nothing was imported."
        ) from None
    if export.exam and not store.exam():
        store.set_exam(export.exam)
    for name in export.goals.keys() - store.notes(OWNER).keys():
        store.set_note(OWNER, name, export.goals[name])
    return added, len(export.reviews)
