"""Shows that an exercise's checks notice a change to any one field of a result."""

import datetime
from collections.abc import Iterator
from inspect import isclass
from typing import Any

import numpy as np

from autograder.judge.code import CodeJudge
from autograder.judge.trial import Trial
from autograder.sandbox.calls import CallRequest, CallResult, Returned
from autograder.values import pack
from autograder.values.fields import mapped


def _changed(value: Any) -> Any:
    """Another value of the same kind, or the same one if there is no telling how to change it."""
    if isinstance(value, bool | np.bool_):
        return not value
    if isinstance(value, int | str):
        return value + 1 if isinstance(value, int) else f"{value}?"
    if isinstance(value, set | frozenset):
        return type(value)(map(_changed, value)) or {0}
    if isinstance(value, datetime.date | datetime.timedelta):
        return value + datetime.timedelta(days=1)
    kind = getattr(getattr(value, "dtype", None), "kind", "f")
    if kind in "OUmM" and getattr(value, "ndim", False):
        if hasattr(value, "iloc"):
            return value.astype(object).map(_changed)
        return np.vectorize(_changed, [object])(value)
    try:
        if hasattr(value, "nnz"):
            return value * 2
        if kind == "b":
            return ~value
        return value * 1.5 + 0.5 if kind == "f" else value + 1
    except TypeError:
        return value


class _ChangingTrial(Trial):
    """A trial of the reference, which changes one field of its results and notes all of them."""

    def __init__(self, judge: CodeJudge, field: str = "") -> None:
        reference = judge.reference
        super().__init__(reference.namespace(), reference, judge.seed, {}, [judge.source])
        self._field = field
        #: The fields that a change would be seen in, in order.
        self.fields: dict[str, None] = {}

    def call(self, request: CallRequest, label: str) -> CallResult:
        result = super().call(request, label)
        if result.raised or not self._is_answer(request, label):
            return result
        value = mapped(result.copy(), label, self._visit)
        return CallResult(Returned(pack(value), changed=result.changed))

    def _is_answer(self, request: CallRequest, label: str) -> bool:
        """Whether the result comes from code that the learner writes, and not from a library's."""
        owner, *attributes = label.split(".")
        is_result = not request.operation or request.name in ("call", "next")
        own = self.reference.names[owner]
        is_own = not attributes or (isclass(own) and attributes[-1] in vars(own))
        is_asked = owner in (*self.reference.part.functions, *self.reference.part.variables)
        return is_result and is_own and is_asked and not request.counted

    def _visit(self, path: str, value: Any) -> Any:
        if path == self._field:
            return _changed(value)
        if not self._field and path not in self.fields and pack(_changed(value)) != pack(value):
            self.fields[path] = None
        return value


def unchecked_fields(judge: CodeJudge) -> Iterator[str]:
    """Find the fields, such as `fit['r2']`, that can change without costing a mark."""
    survey, checks = _ChangingTrial(judge), judge.suite.checks
    for check in checks:
        judge.suite.run(check, survey)
    for field in survey.fields:
        if not any(judge.suite.run(check, _ChangingTrial(judge, field)) for check in checks):
            yield field
