"""Python that a learner can run to repeat the calls of a check."""

import ast
import copy
import inspect
import pickle
import re
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice, repeat
from types import FunctionType, ModuleType
from typing import Any

from autograder.judge.passed import is_from_checks
from autograder.judge.reference import Step
from autograder.judge.trial import Trial
from autograder.values import Opaque, literal, pack, plain, unpack

_MAX_LINES = 25
_LONGEST_INLINE = 30
_IMPORTS = {
    "pd.": "import pandas as pd",
    "plt.": "import matplotlib.pyplot as plt",
    "scipy.": "import scipy.sparse",
    "torch.": "import torch",
    "datetime.": "import datetime",
    "zoneinfo.": "import zoneinfo",
    "random.": "import random",
}
_SIGNS = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"}
_SIGNS |= {"pow": "**", "matmul": "@", "and": "&", "or": "|"}
_FORMS = {name: f"({{}} {sign} {{}})" for name, sign in _SIGNS.items()}
_FORMS |= {"getitem": "{}[{}]", "setitem": "{}[{}] = {}", "delitem": "del {}[{}]", "neg": "-{}"}
_FORMS |= {"contains": "{1} in {0}"}


def example(trial: Trial, last: Step) -> str:
    """Write the steps that lead to `last`: itself, and the earlier ones that touched objects."""
    steps = trial.steps[: trial.steps.index(last) + 1]
    if last.request.counted:  # its inputs are too large to show
        return ""
    script = _Script(trial)
    for step in steps[:-1] if not last.by_value else ():
        if step.has_objects:
            script.add(step, is_last=False)
    script.add(last, is_last=True)
    text = "\n".join(script.lines)
    if last.request.arguments is None:
        return f"print({text})"
    if len(script.lines) > _MAX_LINES or not _is_python(text):
        return ""  # an input is too large to write out, or has no source
    used = [
        line for prefix, line in _IMPORTS.items() if re.search(rf"(?<![\w.]){prefix[:-1]}\.", text)
    ]
    return "\n".join([*used, text])


def _is_python(text: str) -> bool:
    try:
        ast.parse(text)
    except SyntaxError:
        return False
    return True


class _Script:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.lines: list[str] = []
        #: The expression for each of the learner's objects, by its number.
        self._objects: dict[int, str] = {}
        self._variables: dict[str, str] = {}
        self._taken: dict[str, int] = {}

    def add(self, step: Step, is_last: bool) -> None:
        request, result = step.request, step.result
        args, kwargs = unpack(request.arguments) if request.arguments else ((), {})
        operation = request.name if request.operation else ""
        if operation == "iter" and result.objects[:1] and result.objects[0].number in self._objects:
            return  # an iterator gives itself
        is_probe = operation in ("len", "isinstance") and not is_last
        if is_probe or (operation == "contents" and not is_last):
            return
        text = self._expression(step, operation, args, kwargs)
        if operation == "next":
            self._next(text, step)
        elif operation == "contents":
            if self.lines[-1:] == [f"{text} = {self._variables.get(text)}"]:
                text = self.lines.pop().partition(" = ")[2]
            self.lines.append(f"list({text})" if isinstance(result.value, list) else text)
        elif request.in_place:
            changed = text.partition("(")[2].partition(",")[0].rstrip(")")
            self.lines += [text, changed] if is_last else [text]
            self._name_parts(result.value, changed)
        elif is_last:
            self.lines.append(text)
        elif operation in ("getattr", "getitem") or not request.arguments:
            self._name_parts(result.value, text)
        elif any(part.number not in self._objects for part in result.objects):
            self._name_parts(result.value, self._assigned(_variable_for(step), text))
        else:
            self.lines.append(text)

    def _next(self, text: str, step: Step) -> None:
        """Put many calls of `next` in one line."""
        count = self._taken[text] = self._taken.get(text, 0) + 1
        if self.lines and self.lines[-1].lstrip("[").startswith(text):
            self.lines.pop()
        else:
            count = self._taken[text] = 1
        if step.result.raised and step.result.raised.name == "StopIteration":
            self.lines.append(f"list{text.removeprefix('next')}")
        else:
            self.lines.append(text if count == 1 else f"[{text} for _ in range({count})]")

    def _expression(self, step: Step, operation: str, args: Any, kwargs: dict[str, Any]) -> str:
        if step.request.arguments is None:
            return step.request.name
        if operation in ("", "call"):
            function = self._shown(args[0]) if operation else step.request.name
            is_instance = bool(operation) and "." not in step.label
            names = repeat("x") if is_instance else self._parameters(step.label)
            shown = [
                self._argument(name, value, step.request.in_place or not operation)
                for name, value in zip(names, args[1:] if operation else args, strict=False)
            ]
            shown += [f"{name}={self._shown(value)}" for name, value in kwargs.items()]
            return f"{function}({', '.join(shown)})"
        shown = [self._shown(value) for value in args]
        if operation == "getattr":
            return f"{shown[0]}.{args[1]}"
        if operation == "setattr":
            return f"{shown[0]}.{args[1]} = {shown[2]}"
        if operation == "contents":
            return shown[0]
        return _FORMS.get(operation, f"{operation}({{}})").format(*shown)

    def _parameters(self, label: str) -> Iterable[str]:
        """The reference's names for the positional arguments, and then as many more as needed."""
        owner, *attributes = label.split(".")
        with suppress(KeyError, AttributeError, TypeError, ValueError):
            function = self._trial.reference.names[owner]
            function = getattr(function, attributes[-1]) if attributes else function
            for parameter in inspect.signature(function).parameters.values():
                if parameter.name != "self" and parameter.kind < parameter.VAR_POSITIONAL:
                    yield parameter.name
        yield from repeat("x")

    def _argument(self, name: str, value: Any, always_named: bool) -> str:
        text = self._shown(value)
        if text.isidentifier() and text not in ("None", "True", "False"):
            return text
        return self._assigned(name, text) if always_named or len(text) > _LONGEST_INLINE else text

    def _assigned(self, name: str, text: str) -> str:
        """Give an expression a variable that is still free, and return the variable."""
        free = name
        for number in range(2, 1000):
            if self._variables.get(free) == text and not text.endswith("()"):
                return free
            if free not in self._variables and free not in self._trial.reference.part.functions:
                break
            free = f"{name}{number}"
        self._variables[free] = text
        self.lines.append(f"{free} = {text}")
        return free

    def _name_parts(self, value: Any, text: str) -> None:
        if isinstance(value, Opaque):
            self._objects.setdefault(value.number, text)
        elif isinstance(value, dict | list | tuple):
            for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
                self._name_parts(entry, f"{text}[{key!r}]")

    def _shown(self, value: Any) -> str:
        text = literal(value, other=self._object)
        if len(text) > 200:  # perhaps a table that the set-up code has loaded
            for name, own in self._trial.reference.set_up_values().items():
                if own == pack(value):
                    return name
        return text

    def _object(self, part: Opaque) -> str:
        if part.key:
            return self._source(self._trial.passed.originals[part.key])
        if part.pickled:
            return self._source(pickle.loads(part.pickled))
        return part.name or self._objects.get(part.number, f"<{part.type_name}>")

    def _source(self, value: Any) -> str:
        """An expression for something that a check passed. Lines that it needs are added."""
        name = getattr(value, "__name__", "")
        module = getattr(value, "__module__", None) or type(value).__module__
        if isinstance(value, FunctionType) and (code := _function_source(value)):
            closed = inspect.getclosurevars(value)
            for key, own in {**closed.globals, **closed.nonlocals}.items():
                if not isinstance(own, ModuleType) and key not in self._variables:
                    self._variables[key] = ""
                    with suppress(TypeError):
                        self.lines.append(f"{key} = {literal(unpack(pack(own)))}")
                        continue
                    if (text := self._source(own)) != key:
                        self.lines.append(f"{key} = {text}")
            if name == "<lambda>":
                return code
            self.lines += [] if code in self.lines else [code]
            return name
        if module == "itertools":
            return f"iter({literal(plain(list(islice(copy.copy(value), 100))))})"
        if module in ("builtins", "numpy") and name:
            return name if module == "builtins" else f"np.{name}"
        if module.startswith("matplotlib.axes"):
            return "plt.subplots()[1]"
        text = name or " ".join(repr(value).split())
        is_fitted = any(key.endswith("_") for key in getattr(value, "__dict__", ()))
        has_state = not name and bool(
            is_fitted or (hasattr(value, "state_dict") and value.state_dict())
        )
        if has_state or "<" in text or module.startswith(("_drillbook", "test_", "autograder")):
            return f"<the check's {name or type(value).__name__}>"
        line = f"from {module.partition('._')[0]} import {name or type(value).__name__}"
        self.lines[:0] = [] if line in self.lines else [line]
        return text


def _function_source(function: FunctionType) -> str:
    """The source of a function in a checks' file. Empty for any other, such as the reference's."""
    code = function.__code__
    if not is_from_checks(function):
        return ""
    with suppress(OSError, SyntaxError):
        if code.co_name != "<lambda>":
            return textwrap.dedent(inspect.getsource(code)).strip()
        spans = [(line, column) for line, _, column, end in code.co_positions() if end]
        for node in ast.walk(ast.parse("".join(inspect.findsource(code)[0]))):
            if isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno:
                start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
                if not spans or start <= spans[-1] <= end:
                    return ast.unparse(node)
    return ""


def _variable_for(step: Step) -> str:
    if step.request.operation and step.request.name == "iter":
        return "items"
    is_constructor = step.label[:1].isupper() and not step.request.operation
    return re.sub(r"\B([A-Z][a-z])", r"_\1", step.label).lower() if is_constructor else "result"
