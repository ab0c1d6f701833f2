"""Judge the labelled answers with drillbook and with sympy's `simplify`, side by side.

    python -m benchmarks.maths [--every N]

sympy is tuned. Each answer is first respelt in sympy's own syntax, untimed, so it misreads nothing;
its symbols carry their domains; and matrices are `MatrixSymbol`s. Each judge is then timed from the
answer's text to its verdict, with the key already read. Only cases that both can take count.
"""

import argparse
import operator
import signal
import statistics
import time
from collections.abc import Callable
from typing import Any

import sympy
from sympy.parsing import sympy_parser

from autograder.maths.compare.answer import compare
from autograder.maths.problems import Unreadable
from autograder.maths.read.keys import read_key
from autograder.maths.read.scope import Scope
from autograder.maths.tree import PRODUCTS, Node
from tests.maths.labelled import labelled

TIME_LIMIT = 5.0
_IMPLIED_PRODUCTS = (*sympy_parser.standard_transformations, sympy_parser.implicit_multiplication)
_ASSUMPTIONS = {"real": {"real": True}, "integer": {"integer": True, "positive": True}}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(PRODUCTS, operator.mul),
    **{name: getattr(operator, name) for name in ("add", "sub", "neg", "pow")},
    **{name: getattr(sympy, name) for name in ("sqrt", "exp", "log", "sign", "sin", "cos", "tan")},
    "div": operator.truediv,
    "abs": sympy.Abs,
    "max": sympy.Max,
    "min": sympy.Min,
    "factorial": sympy.factorial,
    "binom": sympy.binomial,
    "tanh": sympy.tanh,
    "relu": lambda x: sympy.Max(x, 0),
    "percent": lambda x: x / 100,
    "transpose": lambda x: x.T,
    "inverse": lambda x: x**-1,
    "trace": lambda x: sympy.Trace(x),
    "norm": lambda x: sympy.sqrt(sympy.Trace(x.T * x)),
}


class _Identity(sympy.Symbol):
    """Stands for I until a sum tells its size."""


class _Printer(sympy.StrPrinter):
    def _print_Identity(self, identity: Any) -> str:
        return f"Identity({identity.rows})"


def to_sympy(tree: Node, scope: Scope) -> Any:
    """Raises KeyError, among others, for what sympy has no form of."""
    if tree.op == "number":
        return sympy.Rational(tree.value)
    if tree.op == "constant":
        return {"e": sympy.E, "pi": sympy.pi}[tree.value]
    if tree.op == "identity":
        return _Identity("I")
    if tree.op == "name":
        kind, dimensions = scope.domains[tree.value]
        if not dimensions:
            return sympy.Symbol(tree.value, **_ASSUMPTIONS.get(kind, {"positive": True}))
        sizes = [to_sympy(Node("name", value=size), scope) for size in dimensions]
        return sympy.MatrixSymbol(tree.value, *[*sizes, 1][:2])
    if tree.op == "norm" and tree.value not in (None, "2", "F"):
        raise KeyError(tree.value)
    operands = [to_sympy(arg, scope) for arg in tree.args]
    sized = [x for x in operands if x.is_Matrix]
    if sized and tree.op in ("add", "sub"):
        eye = sympy.Identity(sized[0].rows)
        bare = _Identity("I")
        operands = [
            x.subs(bare, 1) * eye if x.has(bare) and not x.is_Matrix else x for x in operands
        ]
    return _OPERATIONS[tree.op](*operands)


def respelt(answer: Any) -> tuple[str, dict[str, Any]]:
    """The text that `parse_expr` reads as `answer`, and the meanings of its names."""
    atoms = answer.atoms(sympy.Symbol, sympy.MatrixSymbol, sympy.Identity)
    names = {atom.name: atom for atom in atoms if not isinstance(atom, sympy.Identity)}
    names = {name.replace("lambda", "lam"): atom for name, atom in names.items()}
    return _Printer().doprint(answer).replace("lambda", "lam"), names


def sympy_accepts(key: Any, text: str, names: dict[str, Any], sig: int | None) -> bool:
    answer = sympy.parse_expr(text, names, transformations=_IMPLIED_PRODUCTS)
    if sig and key != 0:
        half_unit = 5 * sympy.Integer(10) ** (sympy.floor(sympy.log(abs(key), 10).n()) - sig)
        return bool(abs(key - answer).n() <= half_unit)
    if key.is_Matrix != answer.is_Matrix or (key.is_Matrix and key.shape != answer.shape):
        return False
    gap = key - answer
    if gap.is_Matrix:
        return bool(sympy.simplify(gap.doit().expand()).is_ZeroMatrix)
    return bool(gap == 0 or sympy.simplify(gap) == 0)


def timed(judge: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[Any, float]:
    """The result, or None for a failure or a time-out, and the CPU seconds taken."""
    signal.setitimer(signal.ITIMER_REAL, TIME_LIMIT)
    start = time.thread_time()
    try:
        result = judge(*arguments, **options)
    except Exception:
        result = None
    signal.setitimer(signal.ITIMER_REAL, 0)
    return result, time.thread_time() - start


def _time_out(*_: object) -> None:
    raise TimeoutError


def measure(every: int) -> dict[str, list[tuple[str, bool, bool, float]]]:
    """For each judge and case: its kind, whether it is right, whether it passed, the seconds."""
    results: dict[str, list] = {"drillbook": [], "sympy": []}
    cases = [(group, *answer) for group in labelled() for answer in group.answers]
    for (expected, scope, sig, _), given, label in cases[::every]:
        if label not in ("right", "wrong"):
            continue
        try:
            trees = read_key(expected, scope)[0], read_key(given, scope)[0]
            key, answer = (to_sympy(tree, scope) for tree in trees)
        except (Unreadable, KeyError, TypeError, ValueError, AttributeError, NotImplementedError):
            continue
        kind = "numbers" if sig else "matrices" if scope.has_arrays else "scalars"
        compare(expected, "0", scope, sig=sig)
        ours, seconds = timed(compare, expected, given, scope, sig=sig, advise=False)
        results["drillbook"].append((kind, label == "right", ours.verdict == "right", seconds))
        passed, seconds = timed(sympy_accepts, key, *respelt(answer), sig)
        results["sympy"].append((kind, label == "right", bool(passed), seconds))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth case")
    signal.signal(signal.SIGALRM, _time_out)
    results = measure(parser.parse_args().every)
    print("| Cases | Judge | Count | Right verdicts | False accepts | Median ms | Longest ms |")
    print("|---|---|---|---|---|---|---|")
    for kind in ("scalars", "matrices", "numbers", "all"):
        for judge, rows in results.items():
            chosen = [row[1:] for row in rows if kind in (row[0], "all")]
            right = statistics.mean(truth == passed for truth, passed, _ in chosen)
            false_accepts = sum(passed and not truth for truth, passed, _ in chosen)
            times = [1000 * seconds for *_, seconds in chosen]
            print(
                f"| {kind} | {judge} | {len(chosen)} | {right:.1%} | {false_accepts} "
                f"| {statistics.median(times):.2f} | {max(times):.0f} |"
            )


if __name__ == "__main__":
    main()
