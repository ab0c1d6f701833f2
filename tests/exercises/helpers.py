"""Judges answers to the built-in exercises in this process, and collects those in `answers/`."""

import importlib
import os
from collections import defaultdict
from functools import cache

import numpy as np

from autograder.judge.items import Judge
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from autograder.sandbox.calls import Namespace

LIBRARY = load_library()
EXERCISES = [item.id for item in LIBRARY.items.values() if item.kind == "exercise"]
# Checks must be right for every course's secret. Raise the count after changing one.
SECRETS = [f"secret {n}" for n in range(int(os.environ.get("DRILLBOOK_TEST_SECRETS", "1")))]

RIGHT, WRONG = defaultdict(list), defaultdict(list)


def right(name):
    """Register another right way to write the function of this name."""
    return lambda function: RIGHT[name].append(function) or function


def wrong(name):
    """Register a version that is wrong only in some corner."""
    return lambda function: WRONG[name].append(function) or function


def load_answers():
    for exercise in EXERCISES:
        importlib.import_module(f"tests.exercises.answers.{exercise.replace('-', '_')}")


@cache
def solution(exercise):
    return Solution(LIBRARY.item(exercise))


def defined_by(source):
    names = {"np": np}
    exec(source, names)
    return names


@cache
def reference(exercise):
    names = defined_by(solution(exercise).source())
    return {name: names[name] for name in solution(exercise).functions}


@cache
def _judge(secret):
    return Judge(LIBRARY, secret)


def judge(exercise, names, secret=SECRETS[0], earlier=()):
    item = LIBRARY.item(exercise)
    earlier = [LIBRARY.item(other) for other in earlier]
    return _judge(secret).judge_part(item, item.parts[0], Namespace(names), earlier)


def failures(verdict):
    return [
        f"{check.title}: {check.detail}" for check in verdict.checks if check.status == "failed"
    ]
