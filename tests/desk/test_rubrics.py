import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.desk import marks
from autograder.course.desk.marks import Mark
from autograder.course.desk.order import similar_order
from autograder.course.desk.pictures import with_pictures
from autograder.course.desk.rubrics import rubric_from_scheme, rubric_of_equal_points
from tests.desk.helpers import PIXEL


@pytest.mark.parametrize(
    ("scheme", "expected"),
    [
        (
            "- A plot (1 point)\n- Its axes\n  are named (3 pts)",
            {"A plot": 1, "Its axes are named": 3},
        ),
        (
            "Marking:\n1. 1 mark for a plot\n2. **3 marks**: a fit\nTotal: 4",
            {"a plot": 1, "a fit": 3},
        ),
        ("[1] A plot\n[3] A fit", {"A plot": 1, "A fit": 3}),
        ("A plot: 2,5 points\nA fit - 3/2 pts", {"A plot": 2.5, "A fit": 1.5}),
        ("* A plot\n* A fit", {"A plot": 2, "A fit": 2}),
        ("- A plot [1]\n- A fit", {"A plot": 1, "A fit": 3}),
        ("+4 A fit\n-1 for no axes\nBe kind.", {"A fit": 4, "no axes": -1}),
        ("- Plots at least 3 points\n- A fit", {"Plots at least 3 points": 2, "A fit": 2}),
        ("", {}),
    ],
)
def test_mark_schemes_as_people_write_them(scheme, expected):
    assert {p.text: p.share * 4 for p in rubric_from_scheme(scheme, 4).points} == expected


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from([*"-+*1 0/.,()[]:\n✓x", "points", "for "])).map("".join), st.data())
def test_any_scheme_gives_scores_in_range_and_comments_that_read_back(scheme, data):
    rubric, mark = rubric_from_scheme(scheme, 3), Mark(words="Well put.")
    for point in rubric.points:
        mark = marks.toggled(mark, point.id) if data.draw(st.booleans()) else mark
    assert 0 <= (marks.score_of(mark, rubric, 3) or 0) <= 3
    assert marks.own_words(marks.comment_for(mark, rubric, 3)) == "Well put."
    assert marks.score_of(marks.with_full_marks(mark, rubric), rubric, 3) == 3
    assert marks.score_of(marks.with_no_marks(mark, rubric), rubric, 3) == 0


def test_thirds_add_up_to_full_marks():
    rubric, mark, seen = rubric_of_equal_points(["a", "b", "c"]), Mark(), []
    for point in rubric.points:
        mark = marks.toggled(mark, point.id)
        seen.append(marks.score_of(mark, rubric, 2))
    assert seen == [0.67, 1.33, 2]


def test_similar_answers_come_together():
    rng = random.Random(0)
    topics = [rng.randrange(4) for _ in range(600)]
    texts = [" ".join(f"t{t}w{rng.randrange(12)}" for _ in range(10)) for t in topics]
    order = similar_order(texts)
    assert sorted(order) == list(range(600))
    assert sum(topics[a] != topics[b] for a, b in zip(order, order[1:])) < 30  # noqa: B905, RUF007
    assert similar_order([]) == [] and sorted(similar_order([""] * 300)) == list(range(300))


def test_only_pictures_in_the_students_folder_are_attached(tmp_path):
    (tmp_path / "own").mkdir()
    for path in (tmp_path / "own" / "my plot.png", tmp_path / "other.png"):
        path.write_bytes(PIXEL)
    source = '![](my%20plot.png) <img src="my plot.png" width=9> ![](../other.png) ![](\0)'
    shown = with_pictures({"cell_type": "markdown", "source": source}, tmp_path / "own")
    assert len(shown["attachments"]) == 2 and "../other.png" in shown["source"]
