"""Fetches and caches other projects' code, at pinned versions, with the user's npm and pip."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from autograder.errors import UserError
from autograder.files import digest, write_whole

PYODIDE = "pyodide@314.0.8"
#: What Pyodide runs, and the tag of the wheels that it loads.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WHEELS = """
    flexcache==0.3 flexparser==0.4 pint==0.25.3
    fsrs==6.3.4 iniconfig==2.3.1 jinja2==3.1.6 lark==1.3.1 latex2mathml==3.81.1
    markdown-it-py==4.4.0 markupsafe==3.0.4 mdit-py-plugins==0.8.0 mdurl==0.1.2 mpmath==1.3.0
    msgspec==0.23.0 numpy==2.6.0 packaging==26.4 platformdirs==4.16.0 pluggy==1.7.0
    pygments==2.21.1 pylatexenc==2.11 pytest==9.2.0 pyyaml==6.0.5 typing-extensions==4.16.0
""".split()  # noqa: SIM905
EDITOR = """
    @codemirror/autocomplete@6.20.4 @codemirror/commands@6.11.2 @codemirror/lang-python@6.2.1
    @codemirror/language@6.13.2 @codemirror/state@6.7.6 @codemirror/streamparser@6.0.0
    @codemirror/view@6.45.0 @lezer/common@1.5.7 @lezer/highlight@1.2.5 @lezer/lr@1.4.15
    @lezer/python@1.1.22 @marijn/find-cluster-break@1.0.4 crelt@1.0.7 style-mod@4.1.5
    w3c-keyname@2.2.8
""".split()  # noqa: SIM905
_IMPORT = re.compile(r"""^((?:import|export) [^;]*? from )['"]([^'"]+)['"]""", re.MULTILINE)
_DOCUMENTATION = re.compile(r"^ */\*\*\n.*?\*/\n", re.MULTILINE | re.DOTALL)


def cache_folder(name: str, pins: Sequence[str]) -> Path:
    return user_cache_path("drillbook", appauthor=False) / f"{name}-{digest(str(pins))[:12]}"


def cached(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Create the folder with `fill`, unless it exists. It appears whole or not at all."""
    if not folder.is_dir():
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (new := Path(scratch, "new")).mkdir()
            fill(new)
            if not folder.is_dir():  # another command may have been quicker
                new.rename(folder)
    return folder


def run_tool(command: Sequence[Any], purpose: str, remedy: str, folder: Path | None = None) -> str:
    program = shutil.which(command[0])
    if not program:
        raise UserError(f"Cannot {purpose}: `{command[0]}` was not found. {remedy}")
    arguments = [program, *map(str, command[1:])]
    done = subprocess.run(
        arguments, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise UserError(f"Cannot {purpose}. {remedy} `{Path(program).name}` said:\n{said}")
    return done.stdout


def npm_packages(pins: Sequence[str], what: str) -> Iterator[dict[str, bytes]]:
    """Yield each package's files by name. None of its scripts is run."""
    remedy = "Install Node.js, which brings npm, and check that `npm ping` reaches your registry."
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--ignore-scripts", "--fetch-retries=1", *pins]
        run_tool(command, f"fetch {what}", remedy, Path(folder))
        for path in sorted(Path(folder).glob("*.tgz")):
            with tarfile.open(path) as archive:
                files = ((member.name, archive.extractfile(member)) for member in archive)
                yield {name.partition("/")[2]: file.read() for name, file in files if file}


def editor_folder() -> Path:
    return cache_folder("editor", EDITOR)


def editor() -> Path:
    """Fetch CodeMirror, as modules that a browser can import without a bundler."""

    def file_name(package: str) -> str:
        return f"{package.lstrip('@').replace('/', '-')}.js"

    def fill(folder: Path) -> None:
        for files in npm_packages(EDITOR, "the code editor (CodeMirror)"):
            about = json.loads(files["package.json"])
            source = files[about["exports"]["import"].removeprefix("./")].decode()
            source = _DOCUMENTATION.sub("", source)
            source = _IMPORT.sub(lambda found: f'{found[1]}"./{file_name(found[2])}"', source)
            licence = next((files[n].decode() for n in files if n.startswith("LICENSE")), "")
            notice = f"/* {about['name']} {about['version']} ({about['license']})\n{licence}*/\n"
            write_whole(folder / file_name(about["name"]), notice + source)

    return cached(editor_folder(), fill)


def pyodide() -> Path:
    def fill(folder: Path) -> None:
        for files in npm_packages([PYODIDE], f"Python for browsers ({PYODIDE})"):
            for name, content in files.items():
                write_whole(folder / Path(name).name, content)

    return cached(cache_folder("pyodide", [PYODIDE]), fill)


def libraries() -> Path:
    """Fetch the libraries that the site's Python imports."""

    def fill(folder: Path) -> None:
        # PyYAML and MarkupSafe have no wheel for Pyodide, but run without their compiled parts.
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        command += ["--only-binary=:all:", f"--python-version={PYTHON}", f"--target={folder}"]
        command += [f"--platform={PLATFORM}", "--platform=manylinux2014_x86_64", *WHEELS]
        remedy = (
            "This needs pip (`python -m ensurepip` adds it) and a package index that it reaches."
        )
        run_tool(command, "fetch NumPy and the site's other libraries", remedy)
        for path in folder.rglob("*linux-gnu.so"):
            path.unlink()

    return cached(cache_folder("libraries", [PLATFORM, *WHEELS]), fill)
