"""The model-labelled answers, for the tests and the benchmark."""

from pathlib import Path
from typing import NamedTuple

import yaml

from autograder.maths.read.scope import Scope

VERDICTS = {
    "right": {"right"},
    "wrong": {"wrong"},
    "unreadable": {"unreadable", "unsure"},
    "not-right": {"wrong", "unreadable", "unsure"},
    "unread": {"unreadable", "unsure"},
}


class Labelled(NamedTuple):
    expected: str
    scope: Scope
    sig: int | None
    #: Each typed answer and its label.
    answers: list[tuple[str, str]]


def labelled() -> list[Labelled]:
    groups = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_bytes())
    return [
        Labelled(
            group["expected"],
            Scope(group.get("symbols", {})),
            group.get("sig"),
            [(given, label) for label in VERDICTS for given in group.get(label, [])],
        )
        for group in groups
    ]
