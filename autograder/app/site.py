"""Writes the app as static files, whose Python runs in the visitor's browser."""

import gzip
import hashlib
import json
import re
import shutil
import tempfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from autograder.app import outside
from autograder.app.local import POLICY as APP_POLICY
from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT, PACKAGE_ROOT, write_whole
from autograder.pack.library import Library
from autograder.sandbox.limits import CHECK_SECONDS
from autograder.templating import render
from autograder.web.handlers import POLICY, shared_folders

_TEMPLATES = BUILTIN_ROOT / "templates"
_WORKER = "service-worker.js"
#: All but the page and the service worker is in one folder, which is named after its content.
_VERSION = re.compile(r"drillbook-[0-9a-f]{12}")
#: Python's surroundings in the browser.
_ENVIRONMENT = {
    "PYTHONPATH": "/site:/libraries",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONNODEBUGRANGES": "1",  # for smaller compiled modules
    "DRILLBOOK_HOME": "/progress",
}
_IGNORED = shutil.ignore_patterns("__pycache__", ".*")


@dataclass(frozen=True)
class WrittenSite:
    size: int
    #: What the site lacks for each item or picture that cannot run in it.
    missing: dict[str, str]


def write_site(library: Library, folder: Path) -> WrittenSite:
    """Write the site into a folder that is empty or holds an earlier one."""
    earlier = [path for path in folder.glob("drillbook-*") if _VERSION.fullmatch(path.name)]
    if not earlier and any((folder / name).exists() for name in ("index.html", _WORKER)):
        raise UserError(
            f"{folder} holds another site, whose index.html would be lost. Choose a new folder."
        )
    with tempfile.TemporaryDirectory() as scratch:
        files, report = _python_files(library, Path(scratch))
    shared = shared_folders()
    for name, source in {"app": _TEMPLATES / "app/static", "editor": outside.editor()}.items():
        files |= {f"{name}/{path.name}": path.read_bytes() for path in sorted(source.iterdir())}
    files |= {
        f"web/{path.name}": path.read_bytes()
        for path in sorted(shared["web"].iterdir())
        if path.suffix != ".j2"
    }
    for font in re.findall(r"fonts/([\w-]+)\.ttf", files["web/look.css"].decode()):
        files[f"fonts/{font}.woff"] = _compressed_font(shared["fonts"] / f"{font}.ttf")
    files["web/look.css"] = files["web/look.css"].replace(b".ttf", b".woff")

    version = f"drillbook-{hashlib.sha256(b''.join(files.values())).hexdigest()[:12]}"
    policy = {**POLICY, **APP_POLICY}
    del policy["frame-ancestors"]  # it has no effect in a page's own tag
    site = {
        "policy": "; ".join(f"{name} {value}" for name, value in policy.items()),
        "data": {"welcome": report["welcome"], "version": version, "env": _ENVIRONMENT},
    }
    page = render("app/index.html.j2", static=version, site=site, seconds=CHECK_SECONDS)
    settings = json.dumps(
        {"version": version, "files": [name for name in files if not name.endswith(".txt")]}
    )
    files = {f"{version}/{name}": content for name, content in files.items()}
    # These come last, so that a visitor never gets a page whose files are not there yet.
    files["index.html"] = page.encode()
    files[_WORKER] = (
        f"self.site = {settings};\n".encode() + (_TEMPLATES / "app" / _WORKER).read_bytes()
    )
    for name, content in files.items():
        write_whole(folder / name, content)
    for path in earlier:
        if path.name != version:
            shutil.rmtree(path)
    return WrittenSite(sum(map(len, files.values())), report["missing"])


def _python_files(library: Library, scratch: Path) -> tuple[dict[str, bytes], Any]:
    """Return Pyodide, our code with its libraries, and the report of `bundle.py`."""
    pyodide, libraries = outside.pyodide(), outside.libraries()
    (output := scratch / "output").mkdir()
    order = {
        "pyodide": str(pyodide),
        "mounts": {"/site": scratch / "site", "/libraries": libraries, "/output": output},
        "roots": _stage(library, scratch / "site"),
        "env": _ENVIRONMENT,
    }
    write_whole(scratch / "order.json", json.dumps(order, default=str))
    shutil.copyfile(_TEMPLATES / "app/bundle.js", scratch / "bundle.mjs")
    command = ["node", scratch / "bundle.mjs", scratch / "order.json"]
    outside.run_tool(command, "prepare the site's Python", "This needs Node.js 20 or later.")

    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {"pyodide-lock.json": json.dumps(lock).encode(), "licences.txt": _licences(libraries)}
    files["pyodide.js"] = (pyodide / "pyodide.mjs").read_bytes()
    large = {"wasm": pyodide / "pyodide.asm.wasm", "script": pyodide / "pyodide.asm.mjs"}
    for name, path in (large | {"stdlib": output / "stdlib", "files": output / "files"}).items():
        # Many hosts would not compress these, and some would unpack a file named .gz on the way.
        files[f"{name}.bin"] = gzip.compress(path.read_bytes(), 6, mtime=0)
    report = json.loads((output / "report.json").read_bytes())
    return {f"python/{name}": content for name, content in files.items()}, report


def _stage(library: Library, folder: Path) -> list[str]:
    """Lay the package and the packs out as the browser will have them. Return the packs' roots."""
    package = folder / "autograder"
    unused = shutil.ignore_patterns("__pycache__", "builtin", "authoring", "cli", "course", "live")
    shutil.copytree(PACKAGE_ROOT, package, ignore=unused)
    for name in ("app", "live", "notebook"):
        ignored = shutil.ignore_patterns("static", "*.js")
        shutil.copytree(_TEMPLATES / name, package / "builtin/templates" / name, ignore=ignored)
    places = {BUILTIN_ROOT: "autograder/builtin"}
    places |= {root: f"packs/{number}" for number, root in enumerate(library.own_roots, 1)}
    for root, place in places.items():
        for top in ("bank", "exercises", "solutions"):
            if (root / top).is_dir():
                shutil.copytree(root / top, folder / place / top, ignore=_IGNORED)
    return [f"/site/{places[root]}" for root in library.roots]


def _compressed_font(path: Path) -> bytes:
    with TTFont(path, recalcTimestamp=False) as font:
        font.flavor = "woff"
        font.save(packed := BytesIO())
    return packed.getvalue()


def _licences(libraries: Path) -> bytes:
    texts = [b"Pyodide is under the Mozilla Public License 2.0, and Python under the PSF License."]
    for path in sorted(libraries.glob("*.dist-info/**/*")):
        if path.is_file() and re.match(r"LICEN[CS]E|COPYING", path.name):
            texts.append(
                f"{path.relative_to(libraries).as_posix()}\n\n".encode() + path.read_bytes()
            )
    return b"\n\n\n".join(texts)
