import random

import msgspec
import numpy as np
import pytest
import yaml

from autograder.kinds import ItemFile
from autograder.pack.draw import draw
from tests.commands import drillbook

PARTS = """
- {id: speed, kind: unit, prompt: How fast, key: '20', unit: m/s,
   mistakes: [{id: halved, answer: '10', advice: Too slow.}]}
- {id: heat, kind: unit, prompt: How warm, key: '310.15', unit: K, sig: 4}
- {id: size, kind: unit, prompt: How large, key: '40', unit: MB}
- {id: capacity, kind: unit, prompt: How much, key: '4180', unit: J/(kg K)}
- {id: hat, kind: matrix, prompt: The matrix, name: H, key: '[[1, 1/3], [-2, 0]]',
   mistakes: [{id: doubled, answer: '[[2, 2/3], [-4, 0]]', advice: Twice too large.}]}
- id: causes
  kind: select
  prompt: Which apply
  options:
    - {text: Noise, why: It does., right: true}
    - {text: Leakage, why: It does too., right: true, mistake: missed-leak}
    - {text: Luck, why: It does not., mistake: blamed-luck}
- id: steps
  kind: order
  prompt: In what order
  steps: [Split, Scale, Encode, Fit]
  also: [[1, 3, 2, 4]]
  mistakes: [{id: scaled-first, step: 2, before: 1, advice: That leaks.}]
- {id: why, kind: prose, prompt: Why, model: Because it does.}
"""
FIELDS = {"id": "all", "kind": "rapid", "title": "All", "topic": "kinds"}
FIELDS["parts"] = yaml.safe_load(PARTS)
ITEM = draw(msgspec.convert(FIELDS, ItemFile), 3)
PART = {part.id: part for part in ITEM.parts}


def status(part, given):
    return PART[part].judge(ITEM, given).status


def letters(part, *texts):
    return ["ABCD"[PART[part].choices().index(text)] for text in texts]


CASES = {
    ("speed", "right"): [
        *("20 m/s", "20m/s", "72 km/h", "72 kph", "2e1 m s^-1", "20 ms^-1", "20 m·s⁻¹", "40/2 m/s"),
        *(r"20\,\mathrm{m/s}", "20 metres per second", "44.7 mph", "2 x 10^3 cm/s", "20 m s-1"),
    ],
    ("speed", "wrong"): ["20 km/h", "20 kg", "21 m/s", "20 m/s^2", "36 km/h"],
    ("speed", "unsure"): ["20", 20.0, "20 M/S"],
    ("speed", "unreadable"): ["fast", "20 m^9^9^9", "20 m/s or 30 m/s"],
    ("heat", "right"): ["37 °C", "37 C", "98.6 degF", "37 degrees Celsius", r"37^\circ C"],
    ("size", "right"): ["40 MB", "0.04 GB", "40 megabytes", "320 Mbit"],
    ("size", "wrong"): ["40 GB", "40 Mbit"],
    ("size", "unsure"): ["40 Mb", "40 mb"],
    ("capacity", "right"): ["4.18 kJ/kg K", "4180 J/kg/K", "4.18 J g^-1 K^-1"],
    ("hat", "right"): [
        *("[[1, 0.333], [-2, 0]]", "[1 1/3; -2 0]", "1, 1/3\n-2, 0", "H = [[1, 1/3], [-2, 0]]"),
        *("np.array([[1, 1/3],\n [-2, 0]])", "[[ 1.  0.3333]\n [-2.  0. ]]", "[1, 1/3], [-2, 0]"),
        r"\begin{pmatrix} 1 & \frac{1}{3} \\ -2 & 0 \end{pmatrix}",
        np.array([[1, 1 / 3], [-2, 0]]),
    ],
    ("hat", "wrong"): ["[[1, -2], [1/3, 0]]", "[[1, 0.35], [-2, 0]]", "2, 2/3; -4, 0"],
    ("hat", "unreadable"): ["1, 1/3, -2, 0", "[[1, x], [-2, 0]]", "H^2 = [[1, 1/3], [-2, 0]]", 7],
}


@pytest.mark.parametrize(("part", "expected"), CASES)
def test_units_and_matrices(part, expected):
    cases = CASES[part, expected]
    assert [given for given in cases if status(part, given) != expected] == []


def test_a_mistake_is_named_in_any_unit():
    assert PART["speed"].judge(ITEM, "36 km/h").mistakes[0].id == "halved"


def test_select_takes_exactly_the_right_set():
    noise, leakage, luck = letters("causes", "Noise", "Leakage", "Luck")
    for given in (
        f"{noise}, {leakage}",
        f"{leakage} and {noise}".lower(),
        [noise, leakage],
        "noise and Leakage",
    ):
        assert status("causes", given) == "right"
    assert {status("causes", given) for given in (noise, "all", "none")} == {"wrong"}
    assert {status("causes", given) for given in (f"{noise} or {leakage}", "Z")} == {"unreadable"}
    named = [mistake.id for mistake in PART["causes"].judge(ITEM, noise + luck).mistakes]
    assert named == ["blamed-luck", "missed-leak"]


def test_order_accepts_every_listed_order_and_names_a_swap():
    def given(*steps):
        return " -> ".join(letters("steps", *steps))

    assert status("steps", given("Split", "Scale", "Encode", "Fit")) == "right"
    assert status("steps", given("Split", "Encode", "Scale", "Fit")) == "right"
    assert status("steps", given("Split", "Scale", "Fit")) == "unreadable"
    assert status("steps", "1. Split 2. Scale 3. Encode 4. Fit") == "right"
    assert status("steps", "2. Split 1. Scale 3. Encode 4. Fit") == "unreadable"
    swapped = PART["steps"].judge(ITEM, given("Scale", "Split", "Encode", "Fit"))
    assert (swapped.status, swapped.mistakes[0].id) == ("wrong", "scaled-first")


def test_steps_are_never_shown_as_written():
    part = PART["steps"]
    assert all(part.shuffled(str(salt)).choices() != part.steps for salt in range(200))


def test_no_text_raises():
    rng = random.Random(0)
    pieces = [*"[](),;&/^*-\\{} \n°%ABC12.e", "m", "kg", "**", r"\begin{pmatrix}", "20 ", "H ="]
    for _ in range(400):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 9)))
        assert all(0 <= part.judge(ITEM, text).score <= 1 for part in ITEM.parts)


def test_a_pack_of_these_kinds_verifies_and_exports(tmp_path):
    pack = tmp_path / "kinds"
    drillbook("bank", "new", "pack", pack)
    (pack / "bank/all.yaml").write_text(yaml.safe_dump(FIELDS))
    assert "no faults" in drillbook("bank", "verify", "--pack", pack).stdout
    drillbook("bank", "export", "--pack", pack, "-o", tmp_path)
    assert "Because it does." in drillbook("bank", "show", "all", "--pack", pack).stdout
