"""What a pack's `solutions/` modules import."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


def mistake(
    replaces: Callable[..., Any] | str, *, title: str = ""
) -> Callable[[Function], Function]:
    """Mark a wrong version of `replaces`. Its name is the mistake's id, its docstring the advice.

    `replaces` is a function, a class, or the name of a variable.
    Learners see the `title`, which is made from the name by default.
    The mark is read from the module's source, so it has nothing to do when the module runs.
    """
    return lambda function: function


@dataclass(frozen=True)
class Experiment:
    """What a proof measured, and the values of the item's symbols at which it did."""

    observed: Any
    at: Mapping[str, Any] = field(default_factory=dict)
    #: Relative to the largest observed entry.
    tolerance: float = 1e-6


@dataclass(frozen=True)
class Scenario:
    """Simulated data on which `bank verify` runs each version of a find-the-fault item's code."""

    #: What the code finds defined: its imports and its data.
    names: Mapping[str, Any]
    #: What `score` claims to estimate, or a function that measures it from the code's names.
    honest: float | Callable[[Mapping[str, Any]], float]
    #: An honest score is this close on average. A faulty one is at least twice as far.
    tolerance: float
    #: How many scenarios to average over.
    runs: int = 3
