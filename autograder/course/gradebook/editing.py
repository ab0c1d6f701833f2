"""Changes one of the JSON files that are kept beside the gradebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from autograder.files import write_whole

T = TypeVar("T")


@contextmanager
def editing(path: Path, read: Callable[[], T]) -> Iterator[T]:
    """Lock and read the file, then write it back if the block succeeded and changed it."""
    from filelock import FileLock  # slow to import, and only writers need it

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        content = read()
        before = msgspec.json.encode(content)
        yield content
        if (after := msgspec.json.encode(content)) != before:
            write_whole(path, after)
