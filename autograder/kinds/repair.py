"""Choose the edit that repairs the code of a `line` part. `bank verify` runs every version."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, Self

from msgspec import Meta, structs

from autograder.errors import UserError
from autograder.kinds.choice import ChoicePart, Option
from autograder.kinds.line import LinePart
from autograder.pack.code import import_solution, solution_file
from autograder.pack.fields import Fault, Text
from autograder.pack.model import Item

if TYPE_CHECKING:
    from autograder.pack.formulas import Formulas
    from autograder.pack.marks import Scenario


#: Stands in place of new code, for lines that are only removed.
DELETE = "delete"


class Edit(Option, frozen=True, kw_only=True):
    #: A draw writes it from `replace`, so that learners see exactly what was run.
    text: str = ""
    #: New code by line number, such as `4` or `4-6`. Without any, the option is to change nothing.
    replace: dict[str, Text] = {}

    def changes(self) -> list[tuple[int, int, str]]:
        """The first line, the last line and the new code of each change, from the top."""
        spans = [(lines.split("-"), code) for lines, code in self.replace.items()]
        return sorted((int(ends[0]), int(ends[-1]), code) for ends, code in spans)

    def described(self) -> str:
        paragraphs = []
        for first, last, code in self.changes():
            lines = f"line {first}" if first == last else f"lines {first} to {last}"
            if code == DELETE:
                paragraphs.append(f"Delete {lines}.")
            else:
                paragraphs.append(f"Replace {lines} with\n```python\n{code}\n```")
        return "\n".join(paragraphs) or "No change is needed."

    def applied(self, code: str) -> str:
        """The code after this edit. New lines are indented as the first that they replace."""
        lines = code.splitlines()
        for first, last, new in reversed(self.changes()):
            indent = lines[first - 1].removesuffix(lines[first - 1].lstrip())
            added = [] if new == DELETE else new.splitlines()
            lines[first - 1 : last] = [indent + line for line in added]
        return "\n".join(lines)


class RepairPart(ChoicePart, frozen=True, kw_only=True, tag="repair"):
    options: Annotated[list[Edit], Meta(min_length=2, max_length=8)]  # type: ignore[assignment]

    def computed(self, formulas: Formulas, at: str, fresh: bool) -> Self:
        options = [structs.replace(edit, text=edit.described()) for edit in self.options]
        return structs.replace(self, options=options)

    def unscorable(self) -> Fault | None:
        for index, edit in enumerate(self.options):
            for lines in edit.replace:
                if not re.fullmatch(r"[0-9]+(-[0-9]+)?", lines):
                    return f"options[{index}].replace", f"Write `4` or `4-6`, not `{lines}`."
        if all(edit.replace for edit in self.options):
            return "options", "Add an option without `replace`, which is to change nothing."
        return super().unscorable()

    def faults(self, item: Item) -> Iterator[Fault]:
        yield from super().faults(item)
        pointed = next((part for part in item.parts if isinstance(part, LinePart)), None)
        if pointed is None:
            yield "", "A `repair` part needs a `line` part, which holds the code. Add one."
            return
        right = next(edit for edit in self.options if edit.right)
        edited = {n for first, last, _ in right.changes() for n in range(first, last + 1)}
        if (edited or pointed.blame) and edited.isdisjoint(pointed.blame):
            yield "options", "The right option must change a line under `blame`, if there is any."
            return
        path = solution_file(item)
        if not (scenario := getattr(import_solution(path), "scenario", None)):
            yield "", f"The repair has no proof. Add `scenario(rng)` to solutions/{path.name}."
            return
        from threadpoolctl import threadpool_limits

        with threadpool_limits(1):  # on small data, threads only cost time
            messages = [_disproof(edit, pointed, scenario) for edit in self.options]
        yield from (("options", message) for message in messages if message)


def score_error(code: str, scenario: Callable[[Any], Scenario]) -> tuple[float, float]:
    """Run the code. Return the mean of its `score` less the honest one, and the tolerance."""
    import numpy as np

    errors: list[float] = []
    while True:
        case = scenario(np.random.default_rng(len(errors)))
        np.random.seed(len(errors))  # for code that shuffles without a seed of its own
        names = dict(case.names)
        exec(code, names)
        honest = case.honest(names) if callable(case.honest) else case.honest
        errors.append(float(names["score"] - honest))
        if len(errors) >= case.runs:
            return float(np.mean(errors)), case.tolerance


def _disproof(edit: Edit, pointed: LinePart, scenario: Callable[[Any], Scenario]) -> str:
    """Say how a version of the code fails to behave as its option claims."""
    version = "The code as it stands"
    if edit.replace:
        version = f"The code with the edit of line {' and '.join(edit.replace)}"
    try:
        error, tolerance = score_error(edit.applied(pointed.code), scenario)
    except UserError:
        raise
    except Exception as raised:
        return f"{version} raises {type(raised).__name__}: {raised}"
    found = f"{version} gives a `score` that is off by {error:.3g}"
    if edit.right and not abs(error) <= tolerance:
        return f"{found}. An honest score is within {tolerance:g}."
    # Where the code is sound, an edit is wrong because it is not needed, even if it does no harm.
    if pointed.blame and not edit.right and not abs(error) >= 2 * tolerance:
        return f"{found}. A fault must move it by {2 * tolerance:g}, twice the tolerance."
    return ""
