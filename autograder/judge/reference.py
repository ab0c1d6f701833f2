"""An exercise's reference and known mistakes, each run once on any one input."""

from collections.abc import Callable
from functools import lru_cache
from inspect import signature
from pathlib import Path
from typing import Any

from autograder.errors import GraderFault
from autograder.pack.code import import_solution
from autograder.pack.fields import python_name
from autograder.sandbox.calls import CallRequest, CallResult, Namespace
from autograder.values import literal, unpack


class Reference:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.namespace = Namespace(vars(import_solution(path)))
        self._remembered = lru_cache(maxsize=2048)(self._run)

    def _run(self, name: str, arguments: bytes | None) -> CallResult:
        return self.namespace.call(CallRequest(name, arguments), {})

    def function(self, name: str) -> Callable[..., Any]:
        if name not in self.namespace.names:
            raise GraderFault(f"{self.path} does not define `{name}`, which a check calls.")
        function: Callable[..., Any] = self.namespace.names[name]
        return function

    def result(self, call: CallRequest, mistake_id: str | None = None) -> CallResult:
        name = python_name(mistake_id) if mistake_id else call.name
        return self._remembered(name, call.arguments)

    def expected(self, call: CallRequest) -> CallResult:
        self.function(call.name)
        result = self.result(call)
        if result.raised:
            raise GraderFault(f"{self.path}: `{call.name}` raises {result.raised.name}.")
        return result

    def source(self, call: CallRequest) -> str:
        """Python that makes the call."""
        args, kwargs = unpack(call.arguments or b"")
        named = dict(zip(signature(self.function(call.name)).parameters, args, strict=False))
        lines = [f"{name} = {literal(value)}" for name, value in named.items()]
        arguments = [*named, *(f"{name}={literal(value)}" for name, value in kwargs.items())]
        return "\n".join([*lines, f"{call.name}({', '.join(arguments)})"])
