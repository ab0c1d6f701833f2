"""Known mistakes can be told apart, and the line under a prompt says what may be typed."""

import pytest

from autograder.pack.draw import confusable_mistakes, draw
from autograder.pack.library import load_library

IDENTITY = "`I` is the identity."


def test_no_two_known_mistakes_give_the_same_number():
    for item in load_library().items.values():
        for seed in [None, *range(10 if item.draw else 0)]:
            assert not confusable_mistakes(draw(item, seed)), (item.id, seed)


@pytest.mark.parametrize(
    ("item_id", "part_id", "ending"),
    [
        ("card-06", "minimizer", IDENTITY),
        ("card-06", "gradient", IDENTITY),  # though its key has no use for it
        ("card-03", "residual", IDENTITY),  # its matrix is defined under `where`
        ("card-09", "cutoff", "`sum_j c_j` or `max_j c_j`."),
        ("card-11", "error", "`sum_j m_j` or `max_j m_j`."),  # `where` defines a number
        ("card-06", "filter", "in `s`, `lambda`."),
    ],
)
def test_typing_help_follows_the_symbols_of_the_part(item_id, part_id, ending):
    item = draw(load_library().item(item_id))
    (part,) = (part for part in item.parts if part.id == part_id)
    assert part.how_to_answer(item).endswith(ending)
