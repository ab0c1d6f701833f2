"""The `learner` and `reference` fixtures."""

from collections.abc import Callable
from inspect import isclass
from typing import Any

from autograder.judge.failure import CannotCheck
from autograder.judge.stand_in import StandIn, value_of
from autograder.judge.trial import Trial
from autograder.sandbox.calls import CallRequest
from autograder.sandbox.objects import last_drawn, own_figures
from autograder.values import Opaque, pack, unpack
from autograder.values.generators import copy_of_generator


class Names:
    """Each attribute is one of an exercise's functions, classes or variables."""

    def __init__(self, trial: Trial, find: Callable[[Trial, str], Any]) -> None:
        self.__trial, self.__find = trial, find

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name not in self.__trial.reference.names:
            path = self.__trial.reference.path
            raise CannotCheck(f"{path.name} does not define `{name}`. Correct the name, or add it.")
        return self.__find(self.__trial, name)

    def __deepcopy__(self, memo: Any) -> "Names":
        return self


def _is_variable(trial: Trial, name: str) -> bool:
    return name in trial.reference.part.variables or not callable(trial.reference.names[name])


def learners(trial: Trial, name: str) -> Any:
    """A variable's value, or a stand-in for a function or a class."""
    own = trial.reference.names[name]
    if isclass(own) and issubclass(own, Exception):
        return own  # the learner's exceptions of this name arrive as this class
    if _is_variable(trial, name):
        return value_of(trial, trial.run(CallRequest(name), name, by_value=True))
    return StandIn(trial, name, Opaque("function", name=name))


def references(trial: Trial, name: str) -> Any:
    """The reference's own variable or class, or its function with remembered results."""
    reference = trial.reference
    own = reference.names[name]
    if _is_variable(trial, name):
        result = reference.by_value(CallRequest(name))
        return own if result.objects else unpack(result.packed)
    if isclass(own):
        return own

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            arguments = pack((args, kwargs), swap=copy_of_generator)
        except TypeError:
            pass
        else:
            result = reference.by_value(CallRequest(name, arguments, draws=reference.draws))
            if not (result.objects or result.raised):
                return unpack(result.packed)
            args, kwargs = unpack(arguments)
        if not reference.draws:
            return own(*args, **kwargs)
        with own_figures():
            value = own(*args, **kwargs)
            return last_drawn() if value is None else value

    return call
