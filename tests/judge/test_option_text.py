import random

import pytest

from autograder.kinds.option_text import options_meant

CENTRES = {"A": "The mean of $y$ given $x$", "B": "The median of $y$ given $x$", "C": "The mode"}
EFFECTS = {
    "A": "The size rises, and the mean is biased toward summer.",
    "B": "The size rises, and the mean is not biased.",
    "C": "The size falls, and the variance rises.",
}
PENALTIES = {"A": r"$\lambda/2$", "B": r"$\lambda$", "C": r"$2\lambda$"}


@pytest.mark.parametrize(
    ("options", "answer", "letters"),
    [
        *((CENTRES, text, "B") for text in ("b", "(B)", "B.", "option b", "I think it's B", "B?")),
        *(
            (CENTRES, text, "A")
            for text in ("the mean", "A mean", "Mean of y given x.", "mean (A)")
        ),
        (CENTRES, "a median", "B"),
        (CENTRES, "B - the median", "B"),
        (CENTRES, "B, because it minimizes the distance", "B"),
        (CENTRES, "B because of outliers, or maybe C", ""),
        (CENTRES, "B - the middle value", "B"),
        *((CENTRES, text, "") for text in ("B - wrong", "B, close to the mode", "B, a", "B, c")),
        (CENTRES, "the mean (average) of y", "A"),
        (CENTRES, "the mean (median)", ""),
        (CENTRES, "use the median", "B"),
        (CENTRES, "C) the mean", "AC"),
        (CENTRES, "y given x", "AB"),
        *((CENTRES, text, "") for text in ("not the mean", "A or B", "A, B", "not A", "the", "2")),
        (CENTRES, "mean or median", ""),
        (EFFECTS, "biased", "A"),
        (EFFECTS, "isn't biased", "B"),
        (EFFECTS, "size rises", "AB"),
        (EFFECTS, "size rises, biased toward summer", "A"),
        (EFFECTS, "variance falls", ""),
        (PENALTIES, "λ/2", "A"),
        (PENALTIES, "lambda", "B"),
        (PENALTIES, "2", ""),
    ],
)
def test_the_options_that_an_answer_may_mean(options, answer, letters):
    assert options_meant(answer, options) == set(letters)


def test_any_text_is_read_without_an_error():
    rng = random.Random(0)
    pieces = [*"ABab()[].,:$\\^²λ\u03a2\n ", "mean ", "not ", " because ", "option "]
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 8)))
        assert options_meant(text, CENTRES) <= set(CENTRES)
