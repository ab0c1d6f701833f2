"""Turns what the sandbox refused into causes, with remedies, for which cells are left unscored."""

import json
import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from autograder.course.grading.jobs import Executed, Files, GradingSetup
from autograder.notebooks.names import imported_modules
from autograder.notebooks.read import Cell, nbgrader_marks
from autograder.sandbox.causes import Refusal
from autograder.sandbox.variables import is_provided

#: A cell's source, with a refusal that it met.
Refused = tuple[str, Refusal]

_READS_ENVIRONMENT = re.compile(r"environ|getenv|expandvars|%env\b")
_QUOTED_WORD = re.compile(r"""['"](\w+)['"]|%env +(\w+)""")
_SHELL_VARIABLE = re.compile(r"\$\{?([A-Z_][A-Z0-9_]+)")
# The shell is ipykernel's own, but there is no kernel application, server or parent around it.
_ABOUT_THE_KERNEL = re.compile(
    r"\.kernel\.|\bKernelApp\b|IPKernelApp\.|get_connection_|connect_info|list_running_servers"
    r"|ipynbname|Application\.instance|\.parents?\(\)|\.ppid\(\)|\bOutStream\b"
)
_NO_KERNEL = Refusal("asks about its kernel or parent process, which the sandbox has only in part")
_CONFIGURATION = "nbgrader_config.py"
_MOST_NAMED = 3


def refusals_of(run: Executed, files: Files, setup: GradingSetup) -> list[list[Refusal]]:
    """For each cell, what it was refused, with what its source shows."""
    cells = run.notebook["cells"]
    found = [list(run.refusals.get(index, ())) for index in range(len(cells))]
    for refusals, cell in zip(found, cells, strict=True):
        if cell.get("execution_count"):
            refusals += _evident_in(cell["source"], setup)
    for name, content in files.items():
        if found and name.endswith((".py", ".ipy", ".sh")):
            found[0] += _evident_in(content.decode(errors="replace"), setup)
    return found


def _evident_in(source: str, setup: GradingSetup) -> list[Refusal]:
    """What code asks for that no system call shows, and that it will not get."""
    found = [_NO_KERNEL] if _ABOUT_THE_KERNEL.search(source) else []
    return found + _withheld_variables(source, setup) if setup.confined else found


def _withheld_variables(source: str, setup: GradingSetup) -> list[Refusal]:
    names = set(_SHELL_VARIABLE.findall(source))
    if _READS_ENVIRONMENT.search(source):
        names |= {quoted or bare for quoted, bare in _QUOTED_WORD.findall(source)}
    return [
        Refusal(variable=name)
        for name in sorted(names)
        if name in os.environ and name not in setup.environment and not is_provided(name)
    ]


def doubts_about(
    run: Executed, files: Files, setup: GradingSetup, harmless: Collection[Refused] = ()
) -> dict[str, str]:
    """The cause for each graded cell that follows a refusal, unless it was not answered."""
    blank = {f"{r.id}-{v.part}" for r in run.results for v in r.verdicts if v.status == "blank"}
    met: set[Refusal] = set()
    doubts, cause = {}, ""
    for cell, refusals in zip(run.notebook["cells"], refusals_of(run, files, setup), strict=True):
        if new := {each for each in refusals if (cell["source"], each) not in harmless} - met:
            met |= new
            cause = _explain(met, setup, imported_modules([run.notebook]))
        grade_id = nbgrader_marks(cell).get("grade_id")
        if (
            cause
            and nbgrader_marks(cell).get("grade")
            and grade_id not in blank
            and _is_tried(cell)
        ):
            doubts[str(grade_id)] = cause
    return doubts


def _is_tried(cell: Cell) -> bool:
    errors = [output.get("ename") for output in cell.get("outputs", ())]
    return cell["cell_type"] == "code" and "NotImplementedError" not in errors


def _explain(refusals: Collection[Refusal], setup: GradingSetup, imported: list[str]) -> str:
    sentences = _explain_closed([each for each in refusals if each.closed], setup, imported)
    if names := sorted({each.variable for each in refusals if each.variable}):
        line = f"c.Drillbook.environment = {json.dumps([*setup.environment, *names])}"
        sentences.append(
            f"The code reads the environment variable {_listed(names)}, which student code cannot "
            f"see. If it is no secret, add this line to {_CONFIGURATION}: {line}"
        )
    sentences += [f"The code {each.text}." for each in sorted(refusals) if each.text]
    return " ".join(sentences[:_MOST_NAMED])


def _explain_closed(refusals: list[Refusal], setup: GradingSetup, imported: list[str]) -> list[str]:
    root = setup.root.resolve()
    private = {path.resolve() for path in setup.protected} - {root, *root.parents}
    private |= {root / _CONFIGURATION, *root.glob(".*")}
    wanted: set[Path] = set()
    sentences = set()
    for refusal in refusals:
        path = Path(refusal.closed)
        if path == root:  # it was listed: by an import, or by a pattern such as *.csv
            modules = [
                root / f"{m.partition('.')[0]}{end}" for m in imported for end in ("", ".py")
            ]
            if found := [each for each in modules if each.exists() and each not in private]:
                wanted.update(set(found) - set(setup.readable))
            else:
                sentences.add(
                    f"The code lists {root}, which is closed to student code. Move what it needs "
                    "into a folder of its own, and name that in c.Drillbook.readable."
                )
        elif not private.isdisjoint([path, *path.parents]):
            sentences.add(
                f"The code reads {path}, which is private to the course. If it is data, put it "
                "beside the source notebook and read it from there."
            )
        else:
            wanted.add(path if refusal.is_folder else _folder_to_open(path, root))
    if folders := sorted(str(path) for path in wanted if wanted.isdisjoint(path.parents)):
        names = [*map(str, setup.readable), *folders]
        remedy = (
            f"The code reads {_listed(folders)}, which is closed to student code. If it holds "
            f"nothing private, pass --readable or add this line to {_CONFIGURATION}: "
            f"c.Drillbook.readable = {json.dumps(names, ensure_ascii=False)}"
        )
        return [remedy, *sorted(sentences)]
    return sorted(sentences)


def _folder_to_open(file: Path, root: Path) -> Path:
    """A file's folder, or the file itself if that folder holds much else."""
    general = {root, *root.parents, *map(Path, (os.path.expanduser("~"), "/tmp", "/etc"))}
    return file if file.parent in general else file.parent


def _listed(names: Iterable[str]) -> str:
    return " and ".join(list(names)[:_MOST_NAMED])
