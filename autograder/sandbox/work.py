"""Counts the work that a learner's function does, without a clock, so that load cannot change it.

A step is a turn of a loop, a call, or an entry that a known operation reads or makes. Whatever is
not known counts as one step, so the count can be too low, but not too high.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

#: Functions and methods that read all of their first argument, or of their object.
_SCANS = frozenset(
    [
        "sum",
        "min",
        "max",
        "sorted",
        "sort",
        "list",
        "tuple",
        "set",
        "frozenset",
        "Counter",
        "count",
        "copy",
        "deepcopy",
        "mean",
        "median",
        "std",
        "var",
        "argmin",
        "argmax",
        "argsort",
        "cumsum",
        "prod",
        "unique",
        "dot",
        "isin",
        "count_nonzero",
        "nonzero",
        "where",
        "heapify",
        "nlargest",
        "nsmallest",
        "join",
        "reverse",
        "tolist",
        "value_counts",
    ]
)
_SEQUENCES = (list, tuple, str, np.ndarray)


class _TooMuchWork(BaseException):
    pass


def _size(value: Any) -> int:
    if isinstance(value, np.ndarray) or type(value).__name__ in ("Series", "DataFrame"):
        return int(value.size)
    return len(value) if isinstance(value, list | tuple | str | set | dict | range) else 0


def _position(sequence: Any, entry: Any) -> int:
    """How many entries a search from the front looks at."""
    if isinstance(sequence, np.ndarray):
        return sequence.size
    try:
        return int(sequence.index(entry))
    except (ValueError, TypeError):
        return len(sequence)


class _Counter:
    def __init__(self, limit: int) -> None:
        self.steps, self._limit = 0, limit

    def add(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > self._limit:
            raise _TooMuchWork

    def each(self, iterable: Iterable[Any]) -> Iterator[Any]:
        for entry in iterable:
            self.add()
            yield entry

    def made(self, value: Any) -> Any:
        """Count the entries of an operator's result. A view of an array costs nothing."""
        if isinstance(value, list | tuple | set) or _is_new_array(value):
            self.add(_size(value))
        return value

    def search(self, entry: Any, container: Any) -> bool:
        self.add(_position(container, entry) if isinstance(container, _SEQUENCES) else 1)
        return entry in container

    def watched(self, function: Any) -> Any:
        """The function, counting its work if it is a library's. The learner's count their own."""
        name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
        is_method = bool(_size(owner))
        from_numpy = isinstance(function, np.ufunc) or "numpy" in str(
            getattr(function, "__module__", "")
        )
        is_own = _COUNTER in getattr(function, "__globals__", ())
        if is_own or not (name in _SCANS or is_method or from_numpy):
            return function

        def counted(*args: Any, **kwargs: Any) -> Any:
            if name in _SCANS:
                self.add(_size(owner if is_method and name != "join" else args and args[0]))
            elif isinstance(owner, list) and args:
                self.add(_list_steps(owner, name, args[0]))
            result = function(*args, **kwargs)
            is_given = any(result is given for given in (*args, *kwargs.values()))
            if from_numpy and not is_given and _is_new_array(result):
                self.add(result.size)
            return result

        return counted


def _is_new_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.base is None


def _list_steps(entries: list[Any], method: str, argument: Any) -> int:
    if method == "index":
        return _position(entries, argument)
    if method == "remove":
        return len(entries)
    if method in ("pop", "insert") and isinstance(argument, int):
        return len(range(len(entries))[argument:])  # the entries that move
    return 0


_COUNTER = "_drillbook_counter"


def _counting(method: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(
        ast.Attribute(ast.Name(_COUNTER, ast.Load()), method, ast.Load()), [*arguments], []
    )


class _AddCounting(ast.NodeTransformer):
    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.pattern | ast.arg):  # nothing in a pattern or a type is work
            return node
        self.generic_visit(node)
        match node:
            case ast.While() | ast.FunctionDef():
                node.body.insert(0, ast.Expr(_counting("add")))
            case ast.For() | ast.comprehension():
                node.iter = _counting("each", node.iter)
            case ast.Call():
                node.func = _counting("watched", node.func)
            case ast.Compare(ops=[ast.In() | ast.NotIn() as test], comparators=[container]):
                found = _counting("search", node.left, container)
                return found if isinstance(test, ast.In) else ast.UnaryOp(ast.Not(), found)
            case ast.BinOp() | ast.Compare() | ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return _counting("made", node)
        return node


def work_of(names: dict[str, Any], source: str, name: str, limit: int) -> Callable[..., int]:
    """Make a function that runs `name` and returns its steps. It stops soon after `limit`.

    `source` holds the definitions to count in. They run again, in a copy of the namespace.
    """
    counter = _Counter(limit)
    copied: dict[str, Any] = names | {_COUNTER: counter}
    tree = ast.fix_missing_locations(_AddCounting().visit(ast.parse(source)))
    exec(compile(tree, "<counted>", "exec"), copied)

    def steps(*args: Any, **kwargs: Any) -> int:
        try:
            result = copied[name](*args, **kwargs)
            if isinstance(result, Iterator):
                list(counter.each(result))
        except _TooMuchWork:
            pass
        return counter.steps

    return steps
