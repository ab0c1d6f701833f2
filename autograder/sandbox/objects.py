"""What can be done to an object that stays on one side, when the other side asks for it."""

import builtins
import copy
import operator
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import islice
from typing import Any

from autograder.values.plots import plots_in

#: The most items that are taken from one iterator.
MAX_ITEMS = 10_000
CONVERSIONS = ("len", "iter", "str", "repr", "bool", "int", "float", "abs")
ARITHMETIC = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul", "and", "or")
_BUILT_IN = (*CONVERSIONS, "getattr", "setattr", "isinstance", "next")


def contents(value: Any, attributes: list[str] | None = None) -> Any:
    """Open an object for a comparison: a plot, an iterator's items, or a dict of attributes.

    Without `attributes`, all the public ones are read.
    """
    if plots := plots_in(value):
        return plots[0] if len(plots) == 1 else plots
    if isinstance(value, Iterator):
        return list(islice(value, MAX_ITEMS))
    for container in (dict, list, set, tuple):
        if isinstance(value, container):
            return container(value)
    if attributes is None:
        own = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        attributes = ["name"] if isinstance(value, Enum) else [n for n in own if n[0] != "_"]
    return {name: getattr(value, name) for name in attributes if hasattr(value, name)}


OPERATIONS: dict[str, Callable[..., Any]] = {
    "call": operator.call,
    "contents": contents,
    "copy": copy.deepcopy,
    "enter": lambda value: value.__enter__(),
    "exit": lambda value: value.__exit__(None, None, None),
    **{name: getattr(builtins, name) for name in _BUILT_IN},
    **{
        name: getattr(operator, f"__{name}__")
        for name in (*ARITHMETIC, "neg", "getitem", "setitem", "delitem", "contains")
    },
}


class JudgeObject:
    """Stands, in the learner's code, for a function or another object that a check has passed."""

    def __init__(self, name: str, key: str, ask: Callable[..., Any]) -> None:
        self.__name__, self._key, self._ask = name, key, ask

    def __repr__(self) -> str:
        return f"<{self.__name__}, from a check>"

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._ask("call", self, *args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._ask("getattr", self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_"):
            super().__setattr__(name, value)
        else:
            self._ask("setattr", self, name, value)

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> Any:
        return self._ask("len", self)

    def __getitem__(self, key: Any) -> Any:
        return self._ask("getitem", self, key)

    def __iter__(self) -> Any:
        return self._ask("iter", self)

    def __next__(self) -> Any:
        return self._ask("next", self)

    def __deepcopy__(self, memo: Any = None) -> Any:
        return self._ask("copy", self)

    __copy__ = __sklearn_clone__ = __deepcopy__


@contextmanager
def own_figures() -> Iterator[None]:
    """Let pyplot start with no figure, show none and close none. Its old figures come back."""
    from matplotlib import pyplot
    from matplotlib._pylab_helpers import Gcf

    plt: Any = pyplot
    figures, show, close = dict(Gcf.figs), plt.show, plt.close
    Gcf.figs.clear()
    plt.show = plt.close = lambda *args, **kwargs: None
    try:
        with plt.ioff():
            yield
    finally:
        plt.show, plt.close = show, close
        Gcf.figs.clear()
        Gcf.figs.update(figures)


def last_drawn() -> Any:
    """The last figure that pyplot has drawn on: its axes if it has one pair. Or None."""
    managers = sys.modules["matplotlib._pylab_helpers"].Gcf.get_all_fig_managers()
    for figure in [manager.canvas.figure for manager in reversed(managers)]:
        if figure.axes:
            return figure.axes[0] if len(plots_in(figure)) == 1 else figure
    return None
