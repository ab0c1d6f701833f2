"""Each step of a derivation agrees with what sympy derives, or with what an experiment measures."""

import inspect
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.authoring.verify import Fault
from autograder.judge.answers import compared, scope_of
from autograder.maths.compare.answer import evaluate
from autograder.pack.code import import_solution, python_name, solution_file
from autograder.pack.marks import Experiment
from autograder.pack.model import ExpressionPart, Item, NumberPart

_NEED_PROOFS = {"card": (NumberPart, ExpressionPart), "problem": (ExpressionPart,)}
_READS_TEXT = re.compile(r"\b(sympify|parse_expr|parse_latex|load_library|evaluate)\(")


def faults(item: Item) -> Iterator[Fault]:
    path = solution_file(item)
    module = import_solution(path) if path.is_file() else None
    for index, part in enumerate(item.parts):
        if not isinstance(part, NumberPart | ExpressionPart):
            continue
        at, name = f"parts[{index}]", f"prove_{python_name(part.id)}"
        if proof := getattr(module, name, None):
            if message := _disproof(item, part, proof):
                yield f"{at}.key", f"`{name}` {message}"
        elif isinstance(part, _NEED_PROOFS.get(item.kind, ())):
            yield at, f"This step has no proof. Add `{name}(rng)` to solutions/{path.name}."


def _disproof(item: Item, part: NumberPart | ExpressionPart, proof: Any) -> str:
    if _READS_TEXT.search(inspect.getsource(proof)):
        return "reads a formula from text. Derive the result from the premises instead."
    try:
        found = proof(np.random.default_rng(0))
    except Exception as error:
        return f"raises {type(error).__name__}: {error}"
    if not (isinstance(found, Experiment) or type(found).__module__.startswith("sympy.")):
        return "must return an Experiment or a sympy expression."
    if not _fits(item, part, part.key, found):
        result = found.observed if isinstance(found, Experiment) else found
        return f"finds {result}, which is not the key. Correct one of them."
    for mistake in part.mistakes:
        if _fits(item, part, mistake.answer, found):
            return f"fits the mistake `{mistake.id}` as well as the key. Make it sharper."
    return ""


def _fits(item: Item, part: NumberPart | ExpressionPart, answer: Any, found: Any) -> bool:
    if not isinstance(found, Experiment):
        if isinstance(part, ExpressionPart):
            return compared(item, part, answer, str(found)).equal
        found = Experiment(np.array(found, dtype=float))
    if isinstance(part, ExpressionPart):
        answer = evaluate(answer, scope_of(item), found.at)
    claimed, observed = np.squeeze(answer), np.squeeze(np.asarray(found.observed, dtype=float))
    scale = np.abs(observed).max() if np.any(claimed) else 1.0
    return claimed.shape == observed.shape and bool(
        np.abs(claimed - observed).max() <= found.tolerance * scale
    )
