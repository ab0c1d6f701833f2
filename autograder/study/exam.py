"""The plan for an exam: how much fits in the days that are left, and today's share of it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from autograder.pack.model import Item
from autograder.study.plan import Planner, mixed

#: The predicted recall that every item should have on the day of an exam.
EXAM_RECALL = 0.95
#: The days before an exam that are kept for a last pass, if there is time.
LAST_PASS = 3
#: A review's time, as a share of the time that the item took at first.
REVIEW_SHARE = 0.5
#: The time that reviews add to a day of new items, as a share of theirs.
REVIEW_LOAD = 0.9
_PART_MINUTES = {"typed": 1.5, "written": 3.0, "code": 12.0}


def minutes_for(item: Item) -> float:
    """Estimate the time of a first attempt: half a minute to read, and more for each part."""
    return 0.5 + sum(1.0 if part.choices() else _PART_MINUTES[part.form] for part in item.parts)


def _total(items: Iterable[Item]) -> float:
    return sum(map(minutes_for, items))


@dataclass(frozen=True)
class ExamPlan:
    #: What is left to do today.
    share: list[Item]
    share_minutes: int
    unseen: int
    #: How many of the unseen items fit in the minutes allowed.
    kept: int
    #: Minutes a day for the items that are kept, and for all of them.
    minutes: int
    minutes_for_all: int


def plan_exam(planner: Planner, exam_day: int, allowed: float = math.inf) -> ExamPlan:
    """Spread the unseen items over the days, dropping the least important beyond `allowed`."""
    today, memories = planner.today, planner.memories
    days = max(1, exam_day - today)
    learning_days = days - min(LAST_PASS, days // 3)
    new, seen = planner.new(), planner.seen()
    begun = _total(item for item in seen if memories[item.id].first_day == today)
    older = [item for item in seen if memories[item.id].first_day < today]
    reviewed = REVIEW_SHARE * _total(item for item in older if memories[item.id].last_day == today)
    upkeep = REVIEW_SHARE * _total(older) / days
    load = 1 + REVIEW_LOAD * min(1, (learning_days - 1) / 4)  # reviews start after a few days

    def daily_minutes(new_minutes: float) -> float:
        return (begun + new_minutes) * load / learning_days + upkeep

    totals = accumulate(map(minutes_for, new))
    kept = new[: sum(daily_minutes(total) <= allowed for total in totals)]

    wanted = planner.by_importance(planner.due() + _last_pass(planner, exam_day))
    reviews = _first_minutes(wanted, (allowed - begun - reviewed) / REVIEW_SHARE)
    taken = begun + reviewed + REVIEW_SHARE * _total(reviews)
    # New items get their even share, and more on a day with few reviews.
    daily = daily_minutes(_total(kept))
    even = (begun + _total(kept)) / learning_days - begun
    fresh = _first_minutes(kept, min(allowed - taken, max(even, daily - taken)))
    return ExamPlan(
        share=mixed(reviews, len(reviews)) + mixed(fresh, len(fresh)),
        share_minutes=math.ceil(REVIEW_SHARE * _total(reviews) + _total(fresh)),
        unseen=len(new),
        kept=len(kept),
        minutes=math.ceil(min(allowed, daily)),
        minutes_for_all=math.ceil(daily_minutes(_total(new))),
    )


def _first_minutes(items: list[Item], minutes: float) -> list[Item]:
    """The first items, as long as some of the minutes are left when each begins."""
    starts = accumulate(map(minutes_for, items), initial=0.0)
    return [item for item, start in zip(items, starts, strict=False) if start < minutes - 1e-9]


def _last_pass(planner: Planner, exam_day: int) -> list[Item]:
    """Today's part of the items that are not due, but would have faded by the exam."""
    today = planner.today
    days = max(1, exam_day - today)
    if days > LAST_PASS:
        return []
    seen = [(item, planner.memories[item.id]) for item in planner.seen()]
    fading = [
        (item, memory)
        for item, memory in seen
        if memory.last_day < today
        and memory.due > planner.now
        and memory.recall(exam_day) < EXAM_RECALL
    ]
    # The firmest go first, as they will keep longest. Work done today counts to the share.
    fading.sort(key=lambda pair: -pair[1].stability)
    busy = len(planner.due()) + sum(m.first_day < m.last_day == today for _, m in seen)
    count = max(0, math.ceil((len(fading) + busy) / days) - busy)
    return [item for item, _ in fading[:count]]
