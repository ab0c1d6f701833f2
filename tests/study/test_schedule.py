from datetime import date
from itertools import pairwise

import pytest

from autograder.pack.library import load_library
from autograder.study.exam import plan_exam
from autograder.study.plan import Planner, select
from autograder.study.record import ItemAttempt, verdict_on
from autograder.study.schedule import AGAIN, GOOD, HARD
from autograder.study.store import Store
from tests.study.helpers import flat, instant, invoke, progress, review


def memory(item="drill-05"):
    return Store().memories()[item]


def test_travel_keeps_the_due_instant_and_shows_it_in_local_time(watch):
    watch.travel("PST8")
    watch.at = instant("2027-03-01T23:30-08:00")
    review("drill-05")
    before = progress()["next_due"]
    watch.travel("JST-9")
    after = progress()["next_due"]
    assert (before, after) == ("2027-03-03T04:00:00-08:00", "2027-03-03T21:00:00+09:00")
    assert "Wed 03 Mar 2027, 21:00" in flat(invoke("quiz", "--item", "drill-05"))


def test_a_clock_set_back_moves_nothing(watch):
    review("drill-05")
    before = memory()
    watch.wait(days=-400)
    review("drill-05")
    assert memory() == before
    assert progress()["reviews"] == 2
    assert "1/10" in invoke("quiz")


def test_a_miss_frees_an_item_from_a_clock_that_ran_fast(watch):
    watch.wait(days=900)
    review("drill-05")
    watch.wait(days=-900)
    review("drill-05", right=False)
    assert 0 < memory().due - watch.at < 86_400


@pytest.mark.parametrize("days_between_misses", [0, 1])
def test_intervals_grow_after_five_misses(watch, days_between_misses):
    for _ in range(5):
        review("drill-05", right=False)
        watch.wait(days=days_between_misses)
    waits = []
    for _ in range(10):
        watch.at = max(watch.at, memory().due)
        review("drill-05")
        waits.append((memory().due - watch.at) / 86_400)
    assert waits[1:] == sorted(waits[1:])
    assert waits[-1] > 2


def test_repeats_in_a_day_prove_nothing_but_a_miss_counts(watch):
    review("drill-05")
    first = memory()
    review("drill-05")
    assert memory() == first
    review("drill-05", right=False)
    assert memory().due < first.due


@pytest.mark.parametrize(
    ("shares", "hints", "own", "rating"),
    [
        ([1, 1], 0, False, GOOD),
        ([1, 1], 1, False, HARD),
        ([1], 0, False, None),
        ([0], 0, False, AGAIN),
        ([1, 0.9], 0, False, AGAIN),
        ([1, 0.67], 0, True, HARD),
        ([1, 0.33], 0, True, AGAIN),
    ],
)
def test_the_rating_comes_from_verdicts_and_hints(shares, hints, own, rating):
    attempt = ItemAttempt(Store(), "drill-05", "quiz", parts=2)
    attempt.hints["part-0"] = hints
    for index, share in enumerate(shares):
        attempt.record(verdict_on(f"part-{index}", 1, share), 1.8e9, self_scored=own)
    assert Store().reviews()[-1].rating == rating


def test_new_items_start_at_the_beginning_and_mix_topics(watch):
    library = load_library()
    items = Planner(select(library), {}, watch.at).daily(10)
    assert items[0].topic == next(iter(library.topics))
    assert {item.topic for item in items} <= set(list(library.topics)[:5])
    assert all(first.topic != second.topic for first, second in pairwise(items))
    assert len({item.kind for item in items} - {"exercise"}) > 1


@pytest.mark.parametrize("days", [1, 4, 14])
def test_an_exam_plan_has_everything_seen_and_fresh(watch, days):
    items = select(load_library(), kinds=["drill", "card"])
    exam = date(2027, 3, 1).toordinal() + days
    loads = []
    for _ in range(days):
        share = plan_exam(Planner(items, Store().memories(), watch.at), exam).share
        for item in share:
            review(item.id)
        assert plan_exam(Planner(items, Store().memories(), watch.at), exam).share == []
        loads.append(len(share))
        watch.wait(days=1)
    memories = Store().memories()
    assert len(memories) == len(items)
    assert min(memory.recall(exam) for memory in memories.values()) > 0.94
    assert days == 1 or max(loads) < len(items)
