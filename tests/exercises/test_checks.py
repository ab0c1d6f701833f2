"""Every exercise's checks tell right from wrong.

`bank verify` proves the references, the empty answers and the known mistakes, in test_verify.py.
"""

import warnings
from collections import Counter

import numpy as np
import pytest

from tests.exercises.helpers import (
    EXERCISES,
    LIBRARY,
    RIGHT,
    SECRETS,
    WRONG,
    defined_by,
    failures,
    judge,
    load_answers,
    reference,
    solution,
)

load_answers()
CORE = ["ridge", "soft-threshold", "loocv", "df", "ess"]
# A mistake in one function that really does make another in the function that calls it.
CONSEQUENCES = {"pooled-statistics": "scaled-on-all-rows"}
each_exercise = pytest.mark.parametrize("exercise", EXERCISES)
# These return an estimator, a generator and a Series, which `converted` cannot stand in for.
OBJECTS = {"estimator", "purged-splits", "target-encoding"}
each_on_arrays = pytest.mark.parametrize("exercise", [e for e in EXERCISES if e not in OBJECTS])


def converted(convert):
    """A decorator that converts each array or number of a function's result."""

    def each(value):
        if isinstance(value, tuple | list):
            return type(value)(map(each, value))
        return convert(np.asarray(value))

    return lambda function: lambda *args, **kwargs: each(function(*args, **kwargs))


def talkative(function):
    def wrapped(*args, **kwargs):
        print("working")
        warnings.warn("careful", stacklevel=1)
        return function(*args, **kwargs)

    return wrapped


def remembers_first_result(function):
    results = []

    def wrapped(*args, **kwargs):
        results.append(function(*args, **kwargs))
        return results[0]

    return wrapped


HARMLESS = {
    "lists": converted(lambda a: a.tolist()),
    "float32": converted(lambda a: a.astype(np.float32) if a.dtype.kind == "f" else a),
    "talkative": talkative,
}
HARMFUL = {
    "NaN": converted(lambda a: a * np.nan),
    "extra axis": converted(lambda a: a[..., None]),
    "one percent off": converted(lambda a: a * 1.01),
    "first result": remembers_first_result,
}


@each_exercise
def test_an_exercise_has_examples_hints_and_known_mistakes(exercise):
    part = LIBRARY.item(exercise).parts[0]
    assert "assert" in part.examples and len(part.hints) >= 3
    assert len(solution(exercise).mistakes) >= (6 if exercise in CORE else 4)


@each_exercise
def test_other_right_methods_get_full_marks(exercise):
    methods = {name: RIGHT[name] for name in reference(exercise)}
    assert min(map(len, methods.values())) >= 2
    for turn in range(max(map(len, methods.values()))):
        names = {name: ways[turn % len(ways)] for name, ways in methods.items()}
        for secret in SECRETS:
            verdict = judge(exercise, names, secret)
            assert verdict.status == "right", (names, secret, failures(verdict))


@each_on_arrays
def test_the_type_of_a_result_and_printing_do_not_matter(exercise):
    for label, wrap in HARMLESS.items():
        verdict = judge(exercise, {name: wrap(f) for name, f in reference(exercise).items()})
        assert verdict.status == "right", (label, failures(verdict))


@each_exercise
def test_a_known_mistake_gets_no_second_name_and_comes_with_an_example(exercise):
    for mistake in solution(exercise).mistakes:
        verdict = judge(exercise, defined_by(solution(exercise).source(mistake)))
        assert {named.id for named in verdict.mistakes} <= {mistake, CONSEQUENCES.get(mistake)}
        assert verdict.example, mistake


@each_exercise
def test_answers_that_are_wrong_in_a_corner_lose_marks(exercise):
    for name in reference(exercise):
        for function in WRONG[name]:
            for secret in SECRETS:
                verdict = judge(exercise, reference(exercise) | {name: function}, secret)
                assert verdict.score < verdict.max_score, (function, secret)


@each_on_arrays
def test_a_spoiled_result_loses_marks(exercise):
    for name, function in reference(exercise).items():
        for label, wrap in HARMFUL.items():
            verdict = judge(exercise, reference(exercise) | {name: wrap(function)})
            assert verdict.score < verdict.max_score, (name, label)


@each_exercise
def test_a_stub_is_blank_and_returning_an_argument_earns_nothing(exercise):
    assert judge(exercise, defined_by(solution(exercise).stub)).status == "blank"
    assert judge(exercise, dict.fromkeys(reference(exercise), lambda *a, **k: a[0])).score == 0


@pytest.mark.parametrize("exercise", CORE)
def test_changing_an_argument_loses_marks(exercise):
    for name, function in reference(exercise).items():

        def careless(first, *args, function=function, **kwargs):
            result = function(first, *args, **kwargs)
            first *= 2
            return result

        verdict = judge(exercise, reference(exercise) | {name: careless})
        assert [failure.split(":")[0] for failure in failures(verdict)] == [
            "Leaves its arguments unchanged"
        ]


def test_mistakes_in_two_functions_are_both_named():
    names = defined_by(solution("kfold").source("centred-once"))
    names["kfold_indices"] = lambda n, k, seed: [np.arange(start, n, k) for start in range(k)]
    assert {named.id for named in judge("kfold", names).mistakes} == {"centred-once", "unshuffled"}


def test_no_two_exercises_share_a_function_name():
    counts = Counter(name for exercise in EXERCISES for name in reference(exercise))
    assert max(counts.values()) == 1
