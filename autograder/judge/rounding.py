"""Tells a rounding error in the reference's result from a number that is truly tiny.

The reference is run again on inputs that are changed in their last digits. A true number then
moves in its own last digits, and a rounding error becomes a different one.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from functools import partial
from io import StringIO
from typing import Any

import numpy as np
from msgspec.structs import replace

from autograder.judge.passed import PassedObjects
from autograder.judge.reference import Reference, Replay, Step
from autograder.pack.statements import bound_names
from autograder.sandbox.calls import CallRequest, CallResult
from autograder.values import pack, unpack
from autograder.values.arrays import is_small, numbers
from autograder.values.fields import mapped

#: A rounding error can come out the same by chance, but seldom this many times.
_RUNS = 6
#: Relative changes. A very sensitive number is steady only under the finer one.
_NUDGES = (1e-10, 1e-14)
_SINGLE_PRECISION_NUDGE = 1e-6


def _nudged(value: Any, nudge: float, run: int) -> Any:
    """Change the last digits of a value's floats. Equal numbers stay equal, and 0 and 1 stay."""

    def visit(path: str, part: Any) -> Any:
        dtype = str(getattr(part, "dtype", type(part).__name__)).lower()
        if not ("float" in dtype or "complex" in dtype) or not _flat(part).size:
            return part
        is_double = dtype.endswith(("float", "float64", "complex", "128"))
        size = nudge if is_double else _SINGLE_PRECISION_NUDGE
        entries = np.nan_to_num(_flat(part).real.astype(float)).reshape(np.shape(part))
        factor = 1 + size * np.sin(np.frexp(entries)[0] * 1e6 * run) * (abs(entries) != 1)
        if hasattr(part, "new_tensor"):
            return (part.detach() * part.new_tensor(factor)).requires_grad_(part.requires_grad)
        return (
            (part * factor).astype(part.dtype) if hasattr(part, "dtype") else part * float(factor)
        )

    return mapped(value, "", visit)


def _flat(part: Any) -> np.ndarray:
    array = numbers(part.detach() if hasattr(part, "detach") else part)
    return np.zeros(0) if array is None else array.ravel()


def _all_numbers(result: CallResult) -> np.ndarray:
    found = [np.zeros(0)]

    def visit(path: str, part: Any) -> Any:
        found.append(_flat(part))
        return part

    mapped(result.value, "", visit)
    return np.concatenate(found)


def _conditions(
    values: np.ndarray, runs: Callable[[float], Iterator[np.ndarray]]
) -> tuple[np.ndarray, np.ndarray]:
    """Measure the small values. `runs` gives all the values again, for each run with a nudge."""
    sizes = np.nan_to_num(np.abs(values), posinf=0)
    small = np.flatnonzero(is_small(sizes))
    small = small[np.argsort(sizes[small])]
    found = np.full(len(small), np.nan)
    for nudge in _NUDGES:
        if np.isfinite(found).all():
            break
        moves = [abs(run[small] - values[small]) for run in runs(nudge) if len(run) == len(values)]
        if moves:
            least, most = np.min(moves, axis=0), np.max(moves, axis=0) / sizes[small]
            found[np.isnan(found) & (most > 0.1)] = np.inf
            is_steady = ~np.isfinite(found) & (least > 0) & (most < 1e-2)
            found[is_steady] = most[is_steady] / nudge
    return sizes[small], found


class _NudgedReplay(Replay):
    def __init__(
        self,
        reference: Reference,
        steps: list[Step],
        passed: PassedObjects,
        start: int,
        nudge: float,
        run: int,
    ) -> None:
        super().__init__(reference, steps, passed, start=start)
        self._nudge = nudge, run
        if reference.part.variables:
            self.names = _with_nudged_data(reference, nudge, run)

    def _by_value(self, request: CallRequest) -> CallResult:
        return self.call(request, {})

    def call(self, request: CallRequest, callbacks: Any) -> CallResult:
        if request.arguments:
            arguments = _nudged(unpack(request.arguments), *self._nudge)
            request = replace(request, arguments=pack(arguments))
        return super().call(request, callbacks)


def _with_nudged_data(reference: Reference, nudge: float, run: int) -> dict[str, Any]:
    """Compute the reference's variables again, from nudged copies of the set-up's."""
    names = dict(reference.names)
    with suppress(Exception), redirect_stdout(StringIO()), reference.surroundings():
        exec(reference.part.setup, names)
        for name in set().union(*map(bound_names, ast.parse(reference.part.setup).body)):
            with suppress(TypeError):
                names[name] = _nudged(unpack(pack(names[name])), nudge, run)
        exec(reference.path.read_text("utf-8-sig"), names)
    return names


class RoundingProbe:
    """Answers for the numbers in the reference's results during one check."""

    def __init__(
        self, reference: Reference, steps: list[Step], passed: PassedObjects, start: int
    ) -> None:
        self._reference, self._steps, self._passed, self._start = reference, steps, passed, start
        self._replays: dict[float, list[Replay]] = {}
        self._seen: dict[Any, tuple[np.ndarray, np.ndarray]] = {}

    def conditions(self, sizes: np.ndarray) -> np.ndarray:
        """How many times more each number moves than the inputs do. NaN where that is unknown."""
        found = np.full(len(sizes), np.nan)
        for index in reversed(range(self._start, len(self._steps))):
            known, conditions = self._measured(index)
            if len(known):
                nearest = np.minimum(np.searchsorted(known, sizes * (1 - 1e-7)), len(known) - 1)
                is_new = np.isnan(found) & (abs(known[nearest] - sizes) <= 1e-7 * sizes)
                found[is_new] = conditions[nearest][is_new]
            if not np.isnan(found).any():
                break
        return found

    def _measured(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        """The sizes of the small numbers in a step's result, in order, and their conditions."""
        step = self._steps[index]
        known, key = (
            (self._seen, index) if step.has_objects else (self._reference.conditions, step.request)
        )
        if key not in known:
            (values,) = self._results(index, 0)
            known[key] = _conditions(values, partial(self._results, index))
        return known[key]

    def _results(self, index: int, nudge: float) -> Iterator[np.ndarray]:
        """The numbers in a step's result, for each run with this nudge. 0 gives one plain run."""
        if nudge not in self._replays:
            shared = self._reference, self._steps, self._passed
            self._replays[nudge] = [Replay(*shared, start=self._start)]
            if nudge:
                runs = range(1, _RUNS + 1)
                self._replays[nudge] = [_NudgedReplay(*shared, self._start, nudge, k) for k in runs]
        return (_all_numbers(replay.result(index)) for replay in self._replays[nudge])
