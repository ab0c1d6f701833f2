"""The shape of the question bank, and that its choices cannot be passed on test-taking tricks."""

import re
from collections import Counter

import numpy as np
import pytest

from autograder.kinds.choice import ChoicePart
from autograder.kinds.prose import ProsePart
from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.text.latex import plain_text

LIBRARY = load_library()
LEVELS = {1: range(1, 13), 2: range(13, 28), 3: range(28, 32), 4: range(32, 40)}
HEDGES = {"can", "may", "might", "usually", "often", "sometimes", "about", "almost", "partly"}
ABSOLUTES = {"always", "never", "only", "all", "every", "each", "must", "wholly", "none"}


def items_of(*kinds):
    return [draw(item) for item in LIBRARY.items.values() if item.kind in kinds]


def choices_of(*kinds):
    parts = (part for item in items_of(*kinds) for part in item.parts)
    return [part for part in parts if isinstance(part, ChoicePart)]


def words(text):
    return set(re.findall(r"[a-z]+", text.lower()))


def length(option):
    return len(plain_text(option.text))


def likeness(option, part):
    """Writers tend to make each wrong option by altering the right one, which leaves it central."""
    own = words(option.text)
    others = [words(other.text) for other in part.options if other is not option]
    return sum(len(own & other) / len(own | other) for other in others)


#: Each scores an option without understanding it. The guesser picks the highest score.
TRICKS = {
    "longest": lambda option, part: length(option),
    "shortest": lambda option, part: -length(option),
    "most hedged": lambda option, part: len(words(option.text) & HEDGES),
    "least absolute": lambda option, part: -len(words(option.text) & ABSOLUTES),
    "echoes the prompt": lambda option, part: len(words(option.text) & words(part.prompt)),
    "most like the others": likeness,
    "least like the others": lambda option, part: -likeness(option, part),
}


def test_the_39_questions_are_numbered_by_level():
    expected = {f"question-{n:02}": level for level, numbers in LEVELS.items() for n in numbers}
    assert {item.id: item.level for item in items_of("question")} == expected


@pytest.mark.parametrize("question", items_of("question"), ids=lambda item: item.id)
def test_a_question_has_a_written_answer_probes_and_a_follow_up(question):
    written, *probes = question.parts
    assert isinstance(written, ProsePart)
    assert (written.id, written.points, len(written.rubric)) == ("answer", 3, 3)
    assert question.follow_up and len(written.hints) >= 2
    assert "simulat" not in written.beats.number
    assert len(probes) >= 2
    for probe in probes:
        assert probe.hints
        assert probe.judge(question, probe.key_text(question)).status == "right"


def test_each_question_has_an_answer_to_judge_with_sound_and_flawed_sentences():
    critiques = items_of("critique")
    assert {item.id[-2:] for item in critiques} == {f"{number:02}" for number in range(1, 40)}
    for item in critiques:
        options = item.parts[0].options
        assert {option.right for option in options} == {True, False}
        assert all(option.text in " ".join(item.statement.split()) for option in options)


def test_the_edge_swings_of_a_high_degree_remain_without_noise():
    x = (np.arange(30) + 0.5) / 30
    fit = np.polynomial.Legendre.fit(x, 1 / (1 + 25 * (2 * x - 1) ** 2), 20)
    assert abs(fit(0) - 1 / 26) > 7
    assert "bias" in LIBRARY.item("question-04").parts[0].beats.answer


@pytest.mark.parametrize(("kind", "least"), [("rapid", 42), ("formula", 26)])
def test_short_items_are_one_checked_part_each(kind, least):
    items = items_of(kind)
    assert len(items) >= least
    for item in items:
        (part,) = item.parts
        assert part.judge(item, part.key_text(item)).status == "right", item.id


def test_every_topic_has_rapid_fire_rows_and_a_primer_of_about_a_page():
    rows = Counter(item.topic for item in items_of("rapid"))
    assert len(LIBRARY.topics) == 14
    for topic in LIBRARY.topics.values():
        assert rows[topic.id] >= 3, topic.id
        assert 180 <= len(topic.primer.split()) <= 400, topic.id


def test_each_wrong_option_has_its_own_misconception_and_explanation():
    for part in choices_of("question", "rapid"):
        wrong = [option for option in part.options if not option.right]
        assert len(wrong) == len(part.options) - 1 >= 2, part.prompt
        assert len({option.mistake for option in wrong} - {None}) == len(wrong), part.prompt
        assert len({option.why for option in part.options}) == len(part.options), part.prompt


def test_no_right_option_is_much_longer_than_its_rivals():
    for part in choices_of("question", "rapid"):
        right = next(length(option) for option in part.options if option.right)
        rival = max(length(option) for option in part.options if not option.right)
        assert right <= 1.2 * rival, part.prompt


@pytest.mark.parametrize("kind", ["question", "rapid"])
@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_scores_about_as_well_as_guessing(kind, trick):
    parts = choices_of(kind)
    score = 0
    for part in parts:
        marks = [TRICKS[trick](option, part) for option in part.options]
        tied = [o for o, mark in zip(part.options, marks, strict=True) if mark == max(marks)]
        score += sum(option.right for option in tied) / len(tied)
    chances = [1 / len(part.options) for part in parts]
    spread = sum(chance * (1 - chance) for chance in chances) ** 0.5
    # A trick that does far worse than chance is useful too: it rules an option out.
    assert abs(score - sum(chances)) <= 2 * spread
