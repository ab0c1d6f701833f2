"""Runs a learner's code, in a process or a browser worker that can be thrown away."""

import builtins
import io
import linecache
import math
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, Literal

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from autograder.app.html import macros
from autograder.errors import GraderFault, UserError
from autograder.judge.items import Judge
from autograder.pack.data import beside_data
from autograder.pack.library import Library
from autograder.pack.model import Item

KEPT_OUTPUT = 20_000


class CodeJob(Struct, frozen=True):
    kind: Literal["prepare", "run", "check", "draw"]
    #: An exercise's id, or for `draw` a picture's.
    id: str
    source: str = ""
    #: For `draw`: the sliders' positions, and the learner's code for each exercise.
    positions: dict[str, float] = {}
    sources: dict[str, str] = {}


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, KEPT_OUTPUT - self.tell())])
        return len(text)


def execute(source: str, names: dict[str, Any], label: str, output: io.StringIO) -> str:
    """Run code in a namespace. Return a description of its error, or else ""."""
    from autograder.sandbox.calls import describe

    filename = f"<{label}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    try:
        with redirect_stdout(output), redirect_stderr(output):
            exec(compile(source, filename, "exec", dont_inherit=True), names)
    except BaseException as error:  # exit() too
        raised = describe(error, names)
        cause = f"{raised.name}: {raised.message}".removesuffix(": ")
        return f"{cause}\nLine {raised.line_number}: {raised.line}" if raised.line else cause
    return ""


@contextmanager
def _libraries_restored() -> Iterator[None]:
    """Undo slips such as `np.mean = 0` or `np.seterr(...)`, which would spoil every later run."""
    import numpy as np

    before = [(vars(module), dict(vars(module))) for module in (builtins, math, np, np.linalg)]
    try:
        with np.errstate():
            yield
    finally:
        for names, saved in before:
            names.update(saved)


class CodeRunner:
    def __init__(self, library: Library) -> None:
        self.library, self.judge = library, Judge(library)

    @_libraries_restored()
    def do(self, job: CodeJob) -> dict[str, Any]:
        """Return `html` to show, a `verdict` for the dialogue, or an `error`."""
        try:
            if job.kind == "draw":
                return {"html": self._draw(job)}
            if job.kind == "prepare":
                self._prepare(job.id)
                return {}
            item = self.library.item(job.id)
            with beside_data(item):
                if job.kind == "run":
                    return {"html": self._run(item, job.source)}
                return {"verdict": self._check(item, job.source)}
        except (UserError, GraderFault) as error:
            return {"error": str(error)}

    def _prepare(self, item_id: str) -> None:
        """Do all that does not depend on the learner's code, before its clock starts."""
        macros("events")
        if item := self.library.items.get(item_id):
            with suppress(GraderFault):  # the check itself will report it
                self.judge.code_judge(item).require_sound()

    def _run(self, item: Item, source: str) -> str:
        names, output = {"__name__": "__main__"}, _Output()
        error = execute(source, names, "your code", output)
        failed = (
            "" if error else execute(item.parts[0].visible_examples(), names, "examples", output)
        )
        return str(macros("events").ran(output.getvalue(), error, failed))

    def _check(self, item: Item, source: str) -> Any:
        from autograder.sandbox.calls import Namespace

        names = {"__name__": "answer"}
        error = execute(source, names, "your code", _Output())
        verdict = self.judge.judge_part(
            item, item.parts[0], Namespace(names, _Output()), (), [source]
        )
        if error and verdict.status == "blank":  # the error is why nothing is defined
            verdict = replace(verdict, status="wrong", advice=error)
        elif error and verdict.status != "right":
            verdict = replace(verdict, advice=f"{verdict.advice}\n{error}".strip())
        return to_builtins(verdict)

    def _draw(self, job: CodeJob) -> str:
        from autograder.app.pictures import picture_html

        own: dict[str, dict[str, Any]] = {item: {"__name__": "answer"} for item in job.sources}
        for item, source in job.sources.items():
            execute(source, own[item], "your code", _Output())
        with redirect_stdout(_Output()):
            return picture_html(self.library, job.id, job.positions, own)
