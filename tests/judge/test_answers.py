import pytest

from autograder.pack.draw import draw
from autograder.pack.library import Library
from tests.commands import EXAMPLE_PACK

LIBRARY = Library([EXAMPLE_PACK])


def verdict(item_id, index, given):
    item = draw(LIBRARY.item(item_id))
    return item.parts[index].judge(item, given)


@pytest.mark.parametrize(
    ("given", "status", "mistakes"),
    [
        ("40", "right", []),
        ("400/10", "right", []),
        (40.0, "right", []),
        ("80", "wrong", ["full-speed-throughout"]),
        ("41", "wrong", []),
        (" ", "blank", []),
        (None, "blank", []),
        ("4 +", "unreadable", []),
    ],
)
def test_a_number(given, status, mistakes):
    found = verdict("braking", 0, given)
    assert (found.status, [mistake.id for mistake in found.mistakes]) == (status, mistakes)
    assert found.score == (status == "right")


def test_a_mistake_is_named_in_any_form():
    assert verdict("highest-point", 0, r"\frac{2u - tg}{2}").mistakes[0].id == "kept-the-half"


def test_an_unsimplified_answer_is_refused_where_the_part_says_so():
    assert verdict("highest-point", 2, "u**2/2/g").status == "right"
    assert verdict("highest-point", 2, "u (u/g) - g (u/g)^2/2").status == "wrong"


def test_a_choice_is_one_letter_however_it_is_typed():
    item = draw(LIBRARY.item("at-the-top"))
    letter = item.parts[0].key_text(item)
    for given in (letter, letter.lower(), f"({letter})", f" {letter}. ", f"option {letter}"):
        assert verdict("at-the-top", 0, given).status == "right"
    for given in ("ABC", "A, B", "Z", True, 1):
        assert verdict("at-the-top", 0, given).status == "unreadable"
