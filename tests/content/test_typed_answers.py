import random
from functools import cache
from pathlib import Path

import pytest
import yaml

from autograder.kinds.mathematics import MathematicsPart, check_derivation, names_in
from autograder.pack.draw import draw
from autograder.pack.library import load_library

pytestmark = pytest.mark.filterwarnings("error")

LIBRARY = load_library([])
ANSWERS = yaml.safe_load(Path(__file__).with_name("typed_answers.yaml").read_bytes())
ASKED_AGAIN = {"unsure", "unreadable"}
STATUSES = {
    "right": {"right"},
    "not-wrong": {"right", *ASKED_AGAIN},
    "not-right": {"wrong", *ASKED_AGAIN},
}


@cache
def drawn(place):
    item_id, part_id = place.split()
    item = draw(LIBRARY.item(item_id), 7)
    return item, next(part for part in item.parts if part.id == part_id)


def judged(place, given):
    item, part = drawn(place)
    return part.judge(item, given)


def mathematics_parts():
    for item in LIBRARY.items.values():
        for part in item.parts:
            if isinstance(part, MathematicsPart):
                yield drawn(f"{item.id} {part.id}")


@pytest.mark.slow
def test_labelled_answers():
    missed = [
        (place, given, label, verdict.status)
        for place, groups in ANSWERS.items()
        for label, answers in groups.items()
        for given in answers
        if (verdict := judged(place, given)).status not in STATUSES[label]
    ]
    assert missed == []


def test_every_part_accepts_its_key_after_each_of_its_names():
    for item, part in mathematics_parts():
        assert part.quantity or part.labels, item.id
        for name in names_in(part.quantity):
            given = f"{name} = {part.key_text(item)}"
            assert part.judge(item, given).status == "right", (item.id, given)


@pytest.mark.parametrize(
    "spoiled",
    ["not {key}", "{name} != {key}", "sqrt({name}) = {key}", "({name})^3 = {key}", "zeta = {key}"],
)
def test_no_part_accepts_its_key_in_a_false_statement(spoiled):
    for item, part in mathematics_parts():
        given = spoiled.format(name=(*names_in(part.quantity), "x")[0], key=part.key_text(item))
        assert part.judge(item, given).status != "right", (item.id, given)


def test_labelled_entries_are_matched_in_any_order():
    for item, part in mathematics_parts():
        labels = [label[0] for label in part.asked(item).labels]
        if labels:
            values = part.key_text(item).split(", ")
            pairs = [f"{label}: {value}" for label, value in zip(labels, values, strict=True)]
            assert part.judge(item, ", ".join(pairs[::-1])).status == "right", item.id
            swapped = map("{}: {}".format, labels[::-1], values)
            assert part.judge(item, ", ".join(swapped)).status == "wrong", item.id


def test_too_few_digits_are_asked_for_without_the_key():
    verdict = judged("question-14 error", "0.35")
    assert (verdict.status, verdict.mistakes) == ("unsure", [])
    assert "3 significant figures" in verdict.advice
    assert "0.352" not in verdict.advice + verdict.read_as


def test_the_verdict_shows_the_reading_that_is_the_key():
    assert judged("formula-library-alpha value", "lambda/2n").read_as == "λ/(2n)"


def test_a_reading_that_is_a_known_mistake_is_in_doubt():
    assert judged("card-03 conditional", "sigma^2(1 + tr(X'X)^-1)").status == "unsure"


def test_another_quantity_is_asked_again_whatever_its_value():
    verdicts = [judged("drill-19 rate", f"q = {value}") for value in (0.2, 0.8, 0.5)]
    assert {(verdict.status, verdict.advice) for verdict in verdicts} == {
        ("unsure", verdicts[0].advice)
    }


@pytest.mark.parametrize(
    ("place", "given", "status"),
    [
        ("rapid-39 value", "c^2 = 4", "wrong"),
        ("rapid-39 value", "c^2 = 16", "unsure"),
        ("rapid-39 value", "not 4", "wrong"),
        ("rapid-39 value", "c != 4", "wrong"),
        ("rapid-39 value", "not 5", "unreadable"),
        ("formula-standard-error value", "SE^2 = s/sqrt(n)", "wrong"),
        ("formula-standard-error value", "SE^2 = s^2/n", "unsure"),
        ("drill-19 penalty", "1/λ = 12", "wrong"),
        ("drill-19 rate", "1 - p = 0.2", "unsure"),
    ],
)
def test_only_a_certainly_false_statement_is_wrong(place, given, status):
    assert judged(place, given).status == status


def test_a_mistake_is_named_among_words():
    assert judged("drill-20 weights", "winter 1/3, summer 3").mistakes[0].id == "inverted-ratio"


def test_advice_names_the_word_that_was_not_understood():
    assert "“more”" in judged("rapid-02 value", "800 rows more").advice


@pytest.mark.parametrize(
    "lines",
    [
        [
            "w = (X'X + lambda I)^-1 X'y",
            "= V (D^2 + lambda I)^-1 D U'y",
            "= X'(XX' + lambda I)^-1 y",
        ],
        [
            r"\begin{align*}",
            r"\hat w &= (V D^2 V^\top + \lambda I)^{-1} V D U^\top y \\",
            r"&= V D (D^2 + \lambda I)^{-1} U^\top y \\",
            r"&= X^\top (X X^\top + \lambda I)^{-1} y",
            r"\end{align*}",
        ],
        [
            "1. B X'(XX' + lambda)(XX' + lambda)^-1 y where B = inv(X'X + lam)",
            "2. X'(XX' + lambda I)^-1 y",
        ],
    ],
)
def test_a_derivation_may_use_the_cards_own_names(lines):
    assert check_derivation(LIBRARY.item("card-06"), lines).ok


def test_a_false_line_in_the_cards_own_names_is_found():
    lines = ["w = (X'X + lambda I)^-1 X'y", "= V (D + lambda I)^-1 U'y"]
    assert check_derivation(LIBRARY.item("card-06"), lines).line == 2


@pytest.mark.slow
def test_mangled_answers_always_get_a_verdict():
    rng = random.Random(0)
    cases = [(place, x) for place, groups in ANSWERS.items() for xs in groups.values() for x in xs]
    marks = [
        *"=:,;()[]{}<>|'\\^_-/\n?§$",
        " or ",
        " where ",
        " so ",
        " if ",
        "<-",
        " is ",
        "\0",
        "é",
    ]
    card = LIBRARY.item("card-07")
    for turn in range(1200):
        (place, text), (_, other) = rng.choice(cases), rng.choice(cases)
        for _ in range(rng.randint(1, 3)):
            cut, start = rng.randrange(len(text) + 1), rng.randrange(len(other))
            piece = rng.choice([rng.choice(marks), other[start : start + rng.randrange(12)]])
            text = text[:cut] + piece + text[cut + rng.randrange(4) :]
        verdict = judged(place, text)
        assert verdict.read_as or verdict.advice, text
        if turn % 10 == 0:
            assert not check_derivation(card, [text]).ok
            item, part = drawn(place)
            assert part.choices() or isinstance(part.preview(item, text), list)
