"""What the app keeps beside the progress file: unfinished conversations, and drafts of code."""

import pickle
import re
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from autograder.app.conversation import Conversation
from autograder.errors import UserError
from autograder.files import PACKAGE_ROOT, digest, write_whole
from autograder.pack.library import Library
from autograder.study.store import Store

KEPT_CONVERSATIONS = 12
MAX_DRAFT = 200_000


@cache
def _code_version() -> str:
    paths = [path for name in ("app", "study", "kinds", "pack") for path in _modules(name)]
    return digest("".join(path.read_text("utf-8") for path in paths))


def _modules(package: str) -> list[Path]:
    return sorted((PACKAGE_ROOT / package).glob("*.py"))


class UnfinishedWork:
    """A conversation is pickled, so only the code that saved it can resume it."""

    def __init__(self, library: Library, store: Store) -> None:
        self.folder = store.path.parent / "app"
        #: What a conversation refers to but does not own.
        self._shared = {"#library": library, "#store": store, **library.items}
        self._names = {id(value): name for name, value in self._shared.items()}
        self._version = digest(f"{_code_version()} {list(library.topics)}")[:12]

    def _path(self, name: str, suffix: str) -> Path:
        if not re.fullmatch(r"[a-z0-9-]{1,100}", name):
            raise UserError("That is not the name of a round or an exercise.")
        return self.folder / f"{name}.{suffix}"

    def _newest_first(self) -> list[Path]:
        return sorted(self.folder.glob("*.conversation"), key=lambda path: -path.stat().st_mtime)

    def save(self, conversation: Conversation) -> None:
        names, data = self._names, BytesIO()

        class Pickler(pickle.Pickler):
            def persistent_id(self, value: Any) -> str | None:
                return names.get(id(value))

        Pickler(data).dump(conversation)
        write_whole(self._path(conversation.id, f"{self._version}.conversation"), data.getvalue())
        for path in self._newest_first()[KEPT_CONVERSATIONS:]:
            for own in self.folder.glob(f"{path.name.partition('.')[0]}.*"):
                own.unlink(missing_ok=True)

    def conversation(self, conversation_id: str) -> Conversation | None:
        shared, path = self._shared, self._path(conversation_id, f"{self._version}.conversation")

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, name: str) -> Any:
                return shared[name]

        # The file may be gone or cut short, or name an item that the pack has lost.
        with suppress(OSError, EOFError, KeyError, pickle.UnpicklingError):
            return Unpickler(BytesIO(path.read_bytes())).load()
        return None

    def unfinished(self, interviews_only: bool = False) -> Conversation | None:
        """Find the latest conversation that was begun, if it was left in the middle.

        An interview begins with its clock, and a round with its first reply.
        """
        for path in self._newest_first():
            found = self.conversation(path.name.partition(".")[0])
            if found and (found.is_interview or (found.step > 1 and not interviews_only)):
                return found if found.dialogue.wanted else None
        return None

    def draft(self, name: str) -> str | None:
        path = self._path(name, "py")
        return path.read_text("utf-8") if path.is_file() else None

    def save_draft(self, name: str, source: str | None) -> None:
        """Keep a draft, or with None forget it."""
        if source is None:
            self._path(name, "py").unlink(missing_ok=True)
        elif len(source) > MAX_DRAFT:
            raise UserError(f"The code is over {MAX_DRAFT:,} characters, so it was not saved.")
        else:
            write_whole(self._path(name, "py"), source)
