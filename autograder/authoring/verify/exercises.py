"""The reference passes, the stub and empty answers earn nothing, and each mistake is named."""

import io
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from autograder.judge.code import CodeJudge
from autograder.pack.fields import Fault
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.solutions import Solution
from autograder.sandbox.calls import Namespace
from autograder.verdict import Verdict

#: Every course has hidden inputs of its own, so one lucky seed proves little.
SECRETS = ("first", "second", "third")
_EXAMPLES = "<examples>"
_EMPTY_ANSWERS = ("raise NotImplementedError", "return None", "return 0.0")


def faults(library: Library, item: Item) -> Iterator[Fault]:
    part = item.parts[0]
    examples, functions = part.visible_examples(), part.answer_names(item)
    solution = Solution(item)
    reference = solution.source()
    try:
        with redirect_stdout(io.StringIO()):
            exec(compile(examples, _EXAMPLES, "exec"), _defined(reference))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == _EXAMPLES and frame.lineno]
        at = f" at `{examples.splitlines()[lines[0] - 1].strip()}`" if lines else ""
        cause = f"{type(error).__name__}: {error}".rstrip(": ")
        yield "parts[0].examples", f"The reference fails the examples{at} ({cause})."
    for known in solution.mistakes.values():
        if known.replaces not in functions or not known.advice:
            remedy = "Name one of these functions in `@mistake(...)`, and advise in the docstring."
            yield "parts[0].functions", f"The mistake `{known.id}` is incomplete. {remedy}"
            return
    judges = [CodeJudge(item, secret) for secret in SECRETS]

    def verdict_on(judge: CodeJudge, source: str) -> Verdict:
        return judge.judge(Namespace(_defined(source)), {})

    for body in _EMPTY_ANSWERS:
        if verdict_on(judges[0], solution.filled(dict.fromkeys(functions, body))).score:
            yield "parts[0]", f"`{body}` earns marks. Make every check depend on the result."
    for judge in judges:
        if (verdict := verdict_on(judge, solution.source())).status != "right":
            yield "parts[0]", f"The reference fails when it stands alone. {verdict.advice}"
            return
        for mistake in solution.mistakes:
            verdict = verdict_on(judge, solution.source(mistake))
            named = [found.id for found in verdict.mistakes]
            if verdict.status == "right":
                yield "parts[0]", f"The mistake `{mistake}` gets full marks. Add a check for it."
            elif mistake not in named:
                taken = f"is taken for `{named[0]}`" if named else "is caught but not named"
                yield (
                    "parts[0]",
                    f"The mistake `{mistake}` {taken}. Add a check that sets it apart.",
                )


def _defined(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {"np": np}
    exec(source, names)
    return names
