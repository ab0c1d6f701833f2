"""The reference passes, empty answers earn nothing, every field counts, each mistake is named."""

import io
from collections.abc import Callable, Iterator
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np

from autograder.authoring.verify.fields import unchecked_fields
from autograder.errors import UserError
from autograder.judge.code import CodeJudge
from autograder.pack.code import line_in, remedy_for
from autograder.pack.data import beside_data
from autograder.pack.fields import Fault
from autograder.pack.model import Item
from autograder.pack.solutions import KnownMistake
from autograder.sandbox.calls import Namespace
from autograder.sandbox.guest.source import compiled
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.host.session import Session
from autograder.sandbox.limits import Limits
from autograder.sandbox.objects import own_figures
from autograder.sandbox.wire import RunCell
from autograder.verdict import Verdict

#: Every course has hidden inputs of its own, so one lucky seed proves little.
SECRETS = ("first", "second", "third")
#: A body for each function, and a value for each variable.
_EMPTY_ANSWERS = (
    ("raise NotImplementedError", "..."),
    ("return None", "None"),
    ("return 0.0", "0.0"),
)


def faults(item: Item, sandbox: Callable[[], Sandbox]) -> Iterator[Fault]:
    judges = [CodeJudge(item, secret) for secret in SECRETS]
    first = judges[0]
    with beside_data(item) as folder:
        for judge in judges:
            judge.require_sound()
        yield from _example_faults(first)
        _require_complete_mistakes(first)
        if fault := _sandbox_fault(first, sandbox(), folder):
            yield fault
            return
        yield from _loose_checks(first)
        for judge in judges:
            for mistake in judge.solution.mistakes.values():
                yield from _mistake_faults(judge, mistake)


def _defined(judge: CodeJudge, source: str, filename: str = "<answer>") -> dict[str, Any]:
    """Run code after the exercise's set-up, as a learner's notebook would."""
    names: dict[str, Any] = {"np": np, "__name__": "__main__"}
    with redirect_stdout(io.StringIO()), own_figures() if judge.reference.draws else nullcontext():
        exec(judge.part.setup_code(), names)
        exec(compiled(source, filename), names)
    return names


def _verdict_on(judge: CodeJudge, source: str) -> Verdict:
    return judge.judge(Namespace(_defined(judge, source)), {}, [source])


def _example_faults(judge: CodeJudge) -> Iterator[Fault]:
    source = f"{judge.source}\n{judge.part.visible_examples()}"
    try:
        _defined(judge, source, "<examples>")
    except Exception as error:
        line = source.splitlines()[line_in("<examples>", error) - 1].strip()
        cause = f"{type(error).__name__}: {error}".rstrip(": ") + remedy_for(error)
        yield "parts[0].examples", f"The reference fails the examples at `{line}` ({cause})."


def _require_complete_mistakes(judge: CodeJudge) -> None:
    asked = [*judge.solution.functions, *judge.solution.variables]
    for known in judge.solution.mistakes.values():
        if known.replaces not in asked or not known.advice:
            remedy = (
                f"Name one of {', '.join(asked)} in `@mistake(...)`, and advise in the docstring."
            )
            place = f"{judge.reference.path}:{known.line}"
            raise UserError(f"{place}: The mistake `{known.id}` is incomplete. {remedy}")


def _sandbox_fault(judge: CodeJudge, sandbox: Sandbox, folder: Path | None) -> Fault | None:
    """Grade the reference as a student's answer is graded: in another process, with its limits."""
    if broken := judge.rules.broken([judge.source]):
        return "parts[0].rules", f"The reference breaks a rule. {broken.advice}"
    session = Session(sandbox, Limits(), folder, secret=False)
    try:
        cells = (f"import numpy as np\n{judge.part.setup_code()}", judge.source)
        for count, source in enumerate(cells, 1):
            result = session.run(RunCell(source, count, "answer", quiet=True))
            if result.stopped or result.raised:
                raised = result.raised
                cause = f"raised {raised.name}: {raised.message}" if raised else result.stopped
                return "parts[0]", f"Alone in a notebook's cell, the reference {cause}."
        verdict = judge.judge(session, {}, [judge.source])
    finally:
        session.close()
    if verdict.status == "right":
        return None
    failed = [f"“{c.title}”: {c.detail}" for c in verdict.checks if c.status == "failed"]
    return "parts[0]", f"The reference fails when it stands alone. {failed[0]} {verdict.advice}"


def _loose_checks(judge: CodeJudge) -> Iterator[Fault]:
    part = judge.reference.part
    for body, value in _EMPTY_ANSWERS:
        verdict = _verdict_on(judge, judge.solution.with_bodies(body, value))
        if verdict.score:
            passed = [f", in “{c.title}”" for c in verdict.checks if c.status == "passed"]
            empty = body if part.functions else value
            remedy = "Make every check depend on the result."
            yield "parts[0]", f"`{empty}` earns marks{''.join(passed[:1])}. {remedy}"
    for field in unchecked_fields(judge):
        if field not in part.unchecked:
            remedy = (
                f'Check it or, if any value is right, add `unchecked: ["{field}"]` to the part.'
            )
            yield "parts[0]", f"A wrong value for `{field}` gets full marks. {remedy}"
    if part.rules.growth and not judge.measures_growth:
        yield "parts[0].rules", "No check measures the growth. Add one that calls `.grows(...)`."


def _mistake_faults(judge: CodeJudge, mistake: KnownMistake) -> Iterator[Fault]:
    source = judge.solution.source(mistake.id)
    try:
        verdict = _verdict_on(judge, source)
    except Exception as error:
        place, cause = f"{judge.reference.path}:{mistake.line}", f"{type(error).__name__}: {error}"
        raise UserError(f"{place}: The mistake `{mistake.id}` does not run. {cause}") from None
    named = [found.id for found in verdict.mistakes]
    if verdict.status == "right":
        yield "parts[0]", f"The mistake `{mistake.id}` gets full marks. Add a check for it."
    elif judge.rules.broken([source]):
        remedy = "Rewrite or remove it, since feedback names a broken rule by itself."
        yield "parts[0].rules", f"The mistake `{mistake.id}` breaks a rule. {remedy}"
    elif mistake.id not in named:
        taken = f"is taken for `{named[0]}`" if named else "is caught but not named"
        yield "parts[0]", f"The mistake `{mistake.id}` {taken}. Add a check that sets it apart."
