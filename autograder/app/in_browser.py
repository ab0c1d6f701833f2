"""What a site's workers call, under Pyodide. Text in JSON goes in and comes out."""

import pickle
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from jinja2 import FileSystemBytecodeCache

from autograder.errors import GraderFault, UserError
from autograder.pack.library import Library
from autograder.templating import environment

if TYPE_CHECKING:
    from autograder.app.runner import CodeRunner
    from autograder.app.study_app import StudyApp

ROOT = Path("/site")
#: The library, read when the site was built, and what the site lacks for some of its records.
CONTENTS = ROOT / "contents.pickle"
COMPILED_TEMPLATES = ROOT / "templates"

environment().bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))


@cache
def _contents() -> tuple[Library, dict[str, str]]:
    return pickle.loads(CONTENTS.read_bytes())


@cache
def study_app() -> "StudyApp":
    from autograder.app.study_app import StudyApp

    return StudyApp(*_contents())


@cache
def _runner() -> "CodeRunner":
    from autograder.app.runner import CodeRunner

    return CodeRunner(_contents()[0])


def _do(name: str, body: str) -> Any:
    if name == "run":
        from autograder.app.runner import CodeJob

        return _runner().do(msgspec.json.decode(body, type=CodeJob))
    if name == "reopen":  # another tab has changed the stored files
        return study_app.cache_clear()
    if name == "warm-up":
        from autograder.app.study_app import warm_up

        return warm_up()
    from autograder.app.study_app import PageCall

    return study_app().answer(msgspec.json.decode(body, type=PageCall))


def answer(name: str, body: str) -> str:
    try:
        reply = {"result": _do(name, body)}
    except (UserError, GraderFault) as error:
        reply = {"error": str(error)}
    except Exception as error:
        reply = {"error": f"drillbook failed with {type(error).__name__}: {error}"}
    return msgspec.json.encode(reply, enc_hook=str).decode()
