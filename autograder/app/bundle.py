"""Packs a site's Python. It runs under Pyodide in Node.js, while `drillbook site` waits.

It first uses the app as learners will. That shows which exercises can run in a browser, and which
modules are worth compiling ahead.
"""

import json
import marshal
import pickle
import sys
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType
from typing import Any

import msgspec

from autograder.app import in_browser
from autograder.app.pictures import picture_html
from autograder.app.runner import CodeJob, CodeRunner
from autograder.app.study_app import PageCall, StudyApp
from autograder.errors import UserError
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.study.coding import starting_code

OUTPUT = Path("/output")
LIBRARIES = Path("/libraries")
_LEFT_OUT = [
    *("*/tests/*", "*.pyi", "*.pxd", "*.h", "*.a", "*/_examples/*", "*/numpy/f2py/*"),
    *(
        "*/numpy/*_tests.*.so",
        "*/numpy/_core/_simd.*",
        "*/pygments/lexers/*",
        "*/pygments/styles/*",
    ),
]
#: Parts of the standard library that are for terminals, processes, networks and old text files.
_OF_NO_USE = (
    "_pyrepl/",
    "dbm/",
    "http/",
    "multiprocessing/",
    "wsgiref/",
    "xmlrpc/",
    "email/",
    "encodings/mac_",
    "encodings/cp",
)
#: A compiled module's header which says that it is not to be checked against its source.
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_HAS_DOCSTRING = 0x4000000  # inspect.CO_HAS_DOCSTRING, from Python 3.14


class _AbsentModules:
    """An importer of last resort, which notes the packages that were asked for in vain."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        self.names.append(name.partition(".")[0])


def _find_missing(library: Library) -> dict[str, str]:
    """Try every item and picture. Say, for each that fails, what it needs."""
    runner, absent, missing = CodeRunner(library), _AbsentModules(), {}

    def works(record_id: str) -> bool:
        if record_id in library.pictures and record_id not in library.items:
            return bool(picture_html(library, record_id, {}))
        item = draw(library.items[record_id], 0)
        if item.kind == "exercise":
            source = f"{starting_code(item)}\n{item.parts[0].key_text(item)}"
            return runner.do(CodeJob("check", item.id, source))["verdict"]["status"] == "right"
        typed = [part for part in item.parts if part.form == "typed"]
        return all(part.judge(item, part.key_text(item)).status == "right" for part in typed)

    sys.meta_path.append(absent)
    for record_id in (*library.items, *library.pictures):
        absent.names.clear()
        try:
            failed = not works(record_id)
        except Exception:
            failed = True
        if failed:
            name = absent.names[-1] if absent.names else "Python outside a browser"
            missing[record_id] = {"sklearn": "scikit-learn"}.get(name, name)
    sys.meta_path.remove(absent)
    return missing


def _rehearse(app: StudyApp) -> Any:
    """Visit each kind of page, and miss a few answers. Return a new learner's home page."""
    welcome = app.answer(PageCall("page"))
    runner = CodeRunner(app.library)
    for item in {item.kind: item for item in app.playable.items.values()}.values():
        app.answer(PageCall("page", f"item/{item.id}"))
        view = app.answer(PageCall("page", f"quiz?item={item.id}"))["conversation"]
        for text in ["1.5", "1 +* (", "none"]:
            outcome = runner.do(CodeJob("check", item.id, text)) if "code" in view else {}
            app.answer(PageCall("preview", view["id"], text))
            view = app.answer(
                PageCall("send", view["id"], text, step=view["step"], outcome=outcome)
            )
    for route in ("", "library", "progress", "pictures", "interview/start"):
        app.answer(PageCall("page", route))
    app.answer(PageCall("export"))
    return welcome


def _compiled(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    is_ours = Path(path).is_relative_to(in_browser.ROOT)
    return _UNCHECKED + marshal.dumps(code if is_ours else _shortened(code))


def _shortened(code: CodeType) -> CodeType:
    """Cut each function's docstring down to its first paragraph, which saves a megabyte."""
    constants = [_shortened(c) if isinstance(c, CodeType) else c for c in code.co_consts]
    if code.co_flags & _HAS_DOCSTRING:
        constants[0] = str(constants[0]).partition("\n\n")[0]
    return code.replace(co_consts=tuple(constants))


def _files(used: set[str]) -> Iterator[tuple[str, bytes]]:
    """Yield the site's files. Of a library, a module that was imported comes only compiled."""
    for path in sorted(in_browser.ROOT.rglob("*")):
        if path.is_file():
            yield str(path), path.read_bytes()
            if str(path) in used:
                yield cache_from_source(str(path)), _compiled(path.read_bytes(), str(path))
    packages = {Path(name).parts[2] for name in used if Path(name).is_relative_to(LIBRARIES)}
    for path in sorted(LIBRARIES.rglob("*")):
        name = str(path)
        is_needed = path.parts[2] in packages or path.name == "METADATA"  # some ask their version
        if not (is_needed and path.is_file()):
            continue
        if name in used and path.suffix == ".py":
            yield f"{name}c", _compiled(path.read_bytes(), name)
        elif name in used or not any(fnmatch(name, pattern) for pattern in _LEFT_OUT):
            yield name, path.read_bytes()


def _write_standard_library(used: set[str]) -> None:
    source = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(OUTPUT / "stdlib", "w") as new:
        for name in old.namelist():
            path, content = f"{source}/{name}", old.read(name)
            if path not in used and name.startswith(_OF_NO_USE):
                continue
            if path in used:
                name, content = f"{name}c", _compiled(content, path)
            new.writestr(zipfile.ZipInfo(name), content)


def write_bundle(roots: list[str]) -> None:
    """Write `stdlib`, `files` and `report.json` to the output folder."""
    in_browser.COMPILED_TEMPLATES.mkdir()
    try:
        library = Library([Path(root) for root in roots])
    except UserError as error:
        sys.exit(str(error))
    missing = _find_missing(library)
    in_browser.CONTENTS.write_bytes(pickle.dumps((library, missing)))
    welcome = _rehearse(in_browser.study_app())
    in_browser.answer("warm-up", "")
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    _write_standard_library(used)
    files = dict(_files(used))
    # A line of JSON with each file's name and size, and then their contents.
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    (OUTPUT / "files").write_bytes(b"".join([index.encode(), b"\n", *files.values()]))
    report = {"missing": missing, "welcome": welcome if "conversation" in welcome else None}
    (OUTPUT / "report.json").write_bytes(msgspec.json.encode(report, enc_hook=str))
