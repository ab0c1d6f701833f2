"""Pointing to a line, choosing a repair, and the proof that runs every version."""

import textwrap

import pytest

from autograder.authoring.verify.run import verify
from autograder.pack.draw import draw
from autograder.pack.library import Library, load_library

ITEMS = load_library().items
FAULTY, SOUND = draw(ITEMS["fault-01"]), draw(ITEMS["fault-05"])


@pytest.mark.parametrize(
    ("given", "status"),
    [
        *((text, "right") for text in ("3", 3, "Line 3.", "L3", "#3", "the fault is in line 3")),
        *((text, "right") for text in ("2-3", "lines 2 and 3", [2, 3], "9")),
        ("X = selector.fit_transform(X,  y)", "right"),
        (" 3  X = selector.fit_transform(X, y)", "right"),
        *((text, "wrong") for text in ("1", "none", "No fault.", "4 to 7")),
        *((text, "unsure") for text in ("1, 3", "1-9")),
        *((text, "unreadable") for text in ("10", "0", "2.3", "not 3", "3 or 5", "A", "9" * 5000)),
    ],
)
def test_a_line_is_read_as_learners_give_it(given, status):
    assert FAULTY.parts[0].judge(FAULTY, given).status == status


def test_sound_code_takes_none_and_names_a_false_alarm():
    part = SOUND.parts[0]
    for given in ("none", "None.", "there is no leak", "the code is fine"):
        assert part.judge(SOUND, given).status == "right"
    assert part.judge(SOUND, "2").mistakes[0].shown_title == "A step on one row cannot leak"


def test_nothing_in_an_items_shape_says_that_it_is_sound():
    shapes = {True: set(), False: set()}
    for item in (draw(item) for item in ITEMS.values() if item.kind == "fault"):
        line, repair = item.parts
        assert "No change is needed." in repair.choices()
        shape = line.prompt.splitlines()[0], repair.prompt, len(line.hints), len(repair.options)
        shapes[bool(line.blame)].add((*shape, line.points, tuple(item.tags)))
    assert len(shapes[True]) == 1 and shapes[True] == shapes[False]


ITEM = """
id: mean
kind: fault
title: A mean
topic: own
parts:
  - {id: line, kind: line, prompt: Which, code: score = sum(x), blame: [1]}
  - id: repair
    kind: repair
    prompt: Which
    options:
      - {replace: {1: RIGHT}, right: true, why: Yes}
      - {replace: {1: WRONG}, why: No}
      - {why: No}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("score = sum(x) / 3", "score = 0", ""),
        ("score = sum(x) / 2", "score = 0", "off by 1. An honest score is within 0.1"),
        ("score = sum(x) / 3", "score = 2.15", "A fault must move it by 0.2"),
        ("score = sum(x) / 3", "delete", "raises KeyError"),
    ],
)
def test_verify_runs_every_version(tmp_path, right, wrong, fault):
    files = {
        "bank/pack.yaml": "format: 2\nid: own\ntitle: Own",
        "bank/topics/own.yaml": "id: own\ntitle: Own\norder: 1\nprimer: Text",
        "bank/faults/mean.yaml": ITEM.replace("RIGHT", right).replace("WRONG", wrong),
        "solutions/mean.py": """
            from autograder.pack.marks import Scenario
            def scenario(rng):
                return Scenario({"x": [1, 2, 3]}, honest=2, tolerance=0.1)
            """,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(textwrap.dedent(text), "utf-8")
    faults = verify(Library([tmp_path]), [tmp_path]).faults
    assert len(faults) == bool(fault) and fault in "".join(faults)
