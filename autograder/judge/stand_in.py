"""What a check holds in place of the learner's functions, classes and objects."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import GeneratorType
from typing import Any

from autograder.judge.attributes import asked_attributes
from autograder.judge.failure import CannotCheck, CheckFailed, mismatch
from autograder.judge.growth import assert_growth
from autograder.judge.reference import Step, is_sequence
from autograder.judge.trial import CURRENT, Trial
from autograder.sandbox.calls import CallRequest, CallResult
from autograder.sandbox.objects import (
    ARITHMETIC,
    CONVERSIONS,
    MAX_ITEMS,
    contents,
)
from autograder.sandbox.raised import Raised, describe, known_classes, nearest_classes
from autograder.values import (
    TOLERANCE,
    Opaque,
    Strictness,
    difference,
    is_plain,
    literal,
    pack,
    plain,
    unpack,
)
from autograder.values.builtin import UNCOMPARABLE
from autograder.values.plots import Plot
from autograder.values.table import MAX_DEPTH, is_object_class, wrong_form

#: These take nothing from the check and give only data, so they are safe on any object.
_READ_ONLY = ("iter", "next", "len", "getitem", "contents", "isinstance")
_OTHER_OPERATIONS = ("neg", "getitem", "setitem", "delitem", "contains", "enter")
_USUAL = Strictness()


class StandIn:
    """Something in the learner's code. Calls, attributes, items and arithmetic are passed on to it.

    `==` is not: a stand-in equals only itself, so no comparison is left to the learner's code.
    """

    __array_ufunc__ = None  # NumPy must not compute with it entry by entry

    def __init__(
        self, trial: Trial, label: str, place: Opaque, origin: int = -1, how: Strictness = _USUAL
    ) -> None:
        """`origin` is the number of the step that gave the object."""
        vars(self).update(_trial=trial, _label=label, _place=place, _origin=origin, _how=how)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return value_of(self._trial, self._called(args, kwargs))

    def within(self, tolerance: float = TOLERANCE, absolute: float = 0.0) -> "StandIn":
        """Allow each number this relative error, or this absolute one."""
        return self._comparing(relative=tolerance, absolute=absolute)

    def in_order(self) -> "StandIn":
        """Demand the reference's order of labels, columns and keys."""
        return self._comparing(ordered=True)

    def without_index(self) -> "StandIn":
        """Ignore the row labels of tables."""
        return self._comparing(row_labels=False)

    def matches(self, /, *args: Any, **kwargs: Any) -> Any:
        """Fail unless the result is the reference's. Returns the result."""
        return _matched(self._trial, self._called(args, kwargs), self._how)

    def in_place(self, /, *args: Any, **kwargs: Any) -> Any:
        """Call it, and return the first argument as the call leaves it."""
        return value_of(self._trial, self._called(args, kwargs, in_place=True))

    def matches_in_place(self, /, *args: Any, **kwargs: Any) -> Any:
        """Fail unless the call leaves its first argument as the reference leaves it."""
        return _matched(self._trial, self._called(args, kwargs, in_place=True), self._how)

    def grows(self, arguments_of_size: Callable[[int], tuple[Any, ...]]) -> None:
        """Fail if the work grows faster with the size than the exercise's rules allow."""

        def steps(size: int, counted: tuple[str, int]) -> Any:
            return value_of(self._trial, self._called(arguments_of_size(size), {}, counted=counted))

        self.matches(*arguments_of_size(8))  # quick code earns nothing if it is wrong
        assert_growth(self._trial, self._place.name, steps)

    def attribute(self, name: str) -> Any:
        """Read an attribute by its name, such as `__eq__`."""
        return self._operate("getattr", name, label=f"{self._label}.{name}")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__name__":  # libraries probe for the others
            raise AttributeError(name)
        return self.attribute(name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._operate("setattr", name, value, label=f"{self._label}.{name}")

    def __next__(self) -> Any:
        vars(self)["_taken"] = taken = vars(self).get("_taken", 0) + 1
        if taken > MAX_ITEMS:
            raise CheckFailed(f"`{self._label}` gives more than {MAX_ITEMS:,} items.")
        return self._operate("next")

    def __exit__(self, *exception: Any) -> None:
        self._operate("exit")

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """The object's library classes, so that `isinstance` and `inspect` know them."""
        if self._place.classes == ("builtins.generator",):
            return GeneratorType
        found = nearest_classes(self._place.classes, {})
        bases = tuple(cls for cls in found if cls.__module__ != "builtins" and is_object_class(cls))
        return _joined_class(bases) if bases else StandIn

    def __deepcopy__(self, memo: Any) -> "StandIn":
        return self

    def __instancecheck__(self, value: Any) -> bool:
        return type(value) is StandIn and value._operate("isinstance", self) is True

    def _comparing(self, **changes: Any) -> "StandIn":
        how = self._how._replace(**changes)
        return StandIn(self._trial, self._label, self._place, self._origin, how)

    def _called(self, args: tuple[Any, ...], kwargs: dict[str, Any], **options: Any) -> Step:
        if name := self._place.name:
            return ask(self._trial, name, self._label, args, kwargs, **options)
        self._require_object()
        return ask(self._trial, "call", self._label, (self, *args), kwargs, True, **options)

    def _operate(self, operation: str, *args: Any, label: str = "", swapped: bool = False) -> Any:
        if operation not in _READ_ONLY:
            self._require_object()
        args = (*args, self) if swapped else (self, *args)
        return value_of(
            self._trial, ask(self._trial, operation, label or self._label, args, {}, True)
        )

    def _require_object(self) -> None:
        """Fail where the reference gives a plain value, which an object could only imitate."""
        if self._place.name:
            return
        trial = self._trial
        step = trial.steps[self._origin]
        numbers = [part.number for part in step.result.objects]
        key = step.label, numbers.index(self._place.number), len(numbers)
        if key in trial.reference.known_objects:
            return
        expected = trial.replay.result(self._origin)
        twin = trial.replay.twins.get(self._place.number)
        if not any(twin is own for own in trial.replay.objects):
            found = difference(step.result.value, expected.value, Strictness(any_object=True))
            found = found or wrong_form(self._place, "what was asked for")
            raise mismatch(f"the result of `{step.label}`", found)
        trial.reference.known_objects.add(key)


@lru_cache(maxsize=256)
def _joined_class(bases: tuple[type, ...]) -> type:
    try:
        return bases[0] if len(bases) == 1 else type(bases[0].__name__, bases, {})
    except TypeError:
        return bases[0]


def _forwarded(operation: str, swapped: bool = False) -> Callable[..., Any]:
    return lambda self, *args: self._operate(operation, *args, swapped=swapped)


for _name in (*ARITHMETIC, *CONVERSIONS, *_OTHER_OPERATIONS):
    setattr(StandIn, f"__{_name}__", _forwarded(_name))
for _name in ARITHMETIC:
    setattr(StandIn, f"__r{_name}__", _forwarded(_name, swapped=True))


def ask(
    trial: Trial,
    name: str,
    label: str,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    operation: bool = False,
    **options: Any,
) -> Step:
    sent_objects = []

    def outgoing(part: Any) -> Any:
        sent = part._place if type(part) is StandIn else trial.passed.outgoing(part)
        if type(sent) is Opaque:
            sent_objects.append(sent)
        return sent

    try:
        arguments = pack((args, kwargs), swap=outgoing)
    except TypeError as error:
        raise CannotCheck(f"An argument of `{label}` cannot be passed: {error}.") from None
    draws = trial.reference.draws and (name == "call" or not operation)
    request = CallRequest(name, arguments, (*trial.substitutes,), operation, draws=draws, **options)
    return trial.run(request, label, by_value=not sent_objects)


def value_of(trial: Trial, step: Step) -> Any:
    """The latest step's result for a check: a copy, with a stand-in for each object."""
    if step.result.raised:
        raise trial.exception(step.label, step.result.raised)
    if not step.result.objects:
        return step.result.copy()
    origin = len(trial.steps) - 1

    def stand_in(part: Opaque) -> StandIn:
        place = Opaque(part.type_name, part.number, classes=part.classes)  # and no name or key
        return trial.stand_ins.setdefault(part.number, StandIn(trial, step.label, place, origin))

    return unpack(step.result.packed, stand_in)


def _matched(trial: Trial, step: Step, how: Strictness) -> Any:
    expected = trial.replay.result(len(trial.steps) - 1)
    right, raised = _drained(trial, expected)
    if raised:
        return _same_exception(trial, step, raised)
    got = value_of(trial, step)
    if step.result.packed == expected.packed and not expected.objects:
        return got
    subject = f"the {'argument' if step.request.in_place else 'result'} of `{step.label}`"
    if expected.objects:
        given, wanted = opened(got, right)
    else:
        given, wanted = step.result.value if step.result.objects else got, expected.value
    try:
        assert_same(given, wanted, subject, how)
    except CheckFailed as failure:
        has_attributes = expected.objects and isinstance(wanted, dict) and not is_plain(right)
        failure.expected = literal(wanted, figures=6, limit=400) if trial.public else ""
        if has_attributes and trial.public:
            failure.expected = f"an object with the attributes {failure.expected}"
        raise
    return got


def _drained(trial: Trial, expected: CallResult) -> tuple[Any, Raised | None]:
    """The reference's objects and its exception. A generator raises only once it is run."""
    right = trial.replay.value(expected) if expected.objects else None
    if not isinstance(right, Iterator):
        return right, expected.raised
    try:
        return iter(contents(right)), None
    except Exception as error:
        return None, describe(error, trial.reference.names)


def _same_exception(trial: Trial, step: Step, wanted: Raised) -> None:
    """Where the reference raises on purpose, so must the learner's code."""
    names = trial.reference.names
    if not re.search(r"(^|: *)(raise|assert)\b", wanted.line):
        place = f"{trial.reference.path.name}:{wanted.line_number}"
        raise CheckFailed(
            f"`{step.label}` could not be compared.",
            f"The reference's `{step.label}` raised {wanted.name} at {place}: {wanted.message}",
        )
    cls, raised = known_classes(wanted, names)[0], step.result.raised
    if not raised and type(got := value_of(trial, step)) is StandIn:
        raised = ask(trial, "contents", step.label, (got, []), {}, True).result.raised
    if raised and any(issubclass(own, cls) for own in known_classes(raised, names)):
        return
    summary = f"`{step.label}` does not raise {cls.__name__} where it should."
    failure = CheckFailed(summary, f"{summary} It raises {raised.name}." if raised else "")
    failure.expected = f"a {cls.__name__}"
    raise failure


def assert_same(got: Any, expected: Any, subject: str, how: Strictness) -> None:
    """Fail unless two plain values agree."""
    if trial := CURRENT.get():
        how = how._replace(conditions=trial.rounding.conditions)
    if found := difference(got, expected, how):
        if found.stage == UNCOMPARABLE:
            raise CannotCheck(
                f"{subject[:1].upper()}{subject[1:]} {found.detail}, which has no public "
                "attribute that the prompt names. Call it, or its methods, and compare what they "
                "return, or name the attributes to store."
            )
        raise mismatch(subject, found)


def contents_of(value: Any, attributes: list[str] | None = None) -> Any:
    if type(value) is StandIn:
        return value._operate("contents", attributes)
    return contents(value, attributes)


def opened(got: Any, expected: Any) -> tuple[Any, Any]:
    """Make two values plain, with the contents of each object that the expected one holds."""
    seen: list[Any] = []
    task = trial.reference.task if (trial := CURRENT.get()) else ""

    def each(got: Any, expected: Any, depth: int) -> tuple[Any, Any]:
        is_namesake = type(got) is StandIn and got._place.type_name == type(expected).__name__
        if is_namesake or not is_plain(expected, as_result=True):
            if any(expected is earlier for earlier in seen):  # as in a tree with parents
                return None, None
            inside = contents_of(expected)
            optional: list[str] = []
            if has_attributes := isinstance(inside, dict) and not isinstance(expected, dict):
                required, optional = asked_attributes(expected, list(inside), task)
                inside = {name: inside[name] for name in (*required, *optional)}
            if (isinstance(inside, dict) and not inside) or depth > MAX_DEPTH // 2:
                return got, expected
            if isinstance(inside, Plot):
                got = first_object(got)
            if not is_plain(got):
                got = contents_of(got, list(inside) if isinstance(inside, dict) else None)
                for name in (
                    [n for n in inside if n not in got]
                    if has_attributes and type(got) is dict
                    else ()
                ):
                    if name not in optional:
                        raise CheckFailed(f"The object has no attribute `{name}`.")
                    del inside[name]
            seen.append(expected)
            pair = each(got, inside, depth)
            seen.pop()
            return pair
        if isinstance(got, dict) and isinstance(expected, dict):
            pairs = {k: each(got[k], entry, depth + 1) for k, entry in expected.items() if k in got}
            got = got | {key: pair[0] for key, pair in pairs.items()}
            return got, expected | {key: pair[1] for key, pair in pairs.items()}
        if is_sequence(got) and is_sequence(expected) and len(got) == len(expected) > 0:
            mine, theirs = zip(
                *(each(a, b, depth + 1) for a, b in zip(got, expected, strict=True)), strict=True
            )
            return list(mine), theirs if isinstance(expected, tuple) else list(theirs)
        return got, expected

    given, wanted = each(got, expected, 0)
    return plain(given), plain(wanted)


def first_object(value: Any) -> Any:
    """The first object in a result such as `(figure, axes)` or `[line]`, or else the value."""
    for entry in value if is_sequence(value) else ():
        if not is_plain(found := first_object(entry)):
            return found
    return value
