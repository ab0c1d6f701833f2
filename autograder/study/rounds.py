"""Choosing the items of a quiz, and saying why they were chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.study import clock
from autograder.study.exam import ExamPlan, plan_exam
from autograder.study.goals import Goals
from autograder.study.plan import RAPID_ROUND, ROUND, Planner, select
from autograder.study.store import Store


class QuizOptions(Struct, frozen=True):
    """The options of `drillbook quiz`."""

    kinds: Sequence[str] = ()
    topics: Sequence[str] = ()
    levels: Sequence[int] = ()
    ids: Sequence[str] = ()
    count: Annotated[int, Meta(ge=1)] | None = None
    seed: str | None = None
    rapid: bool = False
    weak: bool = False
    from_memory: bool = False


@dataclass
class RoundPlan:
    #: Every item that passes the filters.
    among: Sequence[Item]
    items: Sequence[Item]
    notes: list[str]
    #: Nothing is left for today, so the learner is first asked whether to practise ahead.
    is_ahead: bool = False


def remember_exam(store: Store, text: str, now: float) -> None:
    if text.lower() in ("none", "off"):
        store.set_exam(None)
        return
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise UserError(f"Give the exam's date as YYYY-MM-DD, or `none`, not `{text}`.") from None
    if day.toordinal() < clock.day_of(now):
        raise UserError(f"The exam date {day} has passed.")
    store.set_exam(day)


def plan_round(library: Library, store: Store, options: QuizOptions, now: float) -> RoundPlan:
    kinds = options.kinds or (["rapid"] if options.rapid and not options.ids else [])
    among = select(library, kinds, options.topics, options.levels, options.ids)
    goals = Goals.load(library, store)
    planner = goals.planner(among, store.memories(), now)
    count = options.count or (RAPID_ROUND if options.rapid and not options.weak else ROUND)
    if options.ids:
        notes = [] if planner.daily(1) else [f"{_nothing_due(planner)} This is practice ahead."]
        return RoundPlan(among, among[: options.count], notes)
    if options.weak and (weak := planner.weak(count)):
        return RoundPlan(among, weak, [])
    items = planner.daily(count)
    if options.rapid and not options.weak:
        return RoundPlan(among, items + planner.ahead(count - len(items)), [])
    notes = ["No weak spots are known, so this is an ordinary round."] if options.weak else []
    if goals.track:
        notes.append(f"Track: {goals.track.title}.")
    exam = store.exam()
    if exam and exam.toordinal() >= planner.today and not options.weak:
        pool = select(library, kinds, options.topics, options.levels, coding=True)
        if not (kinds or options.topics or options.levels):  # a filter says what to cover
            pool = goals.for_exam(pool, planner.memories)
        planner = goals.planner(pool, planner.memories, now)
        plan = plan_exam(planner, exam.toordinal(), goals.minutes)
        notes += _exam_notes(plan, exam, planner.today)
        if plan.share:
            return RoundPlan(pool, plan.share[: options.count], notes)
        notes.append("Today's share is done.")
    elif items:
        new = sum(item.id not in planner.memories for item in items)
        return RoundPlan(among, items, [*notes, f"This round: {len(items) - new} due, {new} new."])
    else:
        notes.append(_nothing_due(planner))
    return RoundPlan(among, items or planner.ahead(count), notes, is_ahead=True)


def _exam_notes(plan: ExamPlan, exam: date, today: int) -> list[str]:
    notes = [
        f"Exam on {exam:%a %d %b %Y}. Days left: {exam.toordinal() - today}. "
        f"Not seen yet: {plan.unseen}. The plan needs about {plan.minutes} minutes a day."
    ]
    if plan.kept < plan.unseen:
        notes.append(
            f"It keeps the {plan.kept} most important of those items. To see them all, allow "
            f"{plan.minutes_for_all} minutes a day."
        )
    if plan.share:
        notes.append(f"Today's share: {len(plan.share)}, in about {plan.share_minutes} minutes.")
    return notes


def _nothing_due(planner: Planner) -> str:
    due = planner.next_due()
    return f"Nothing is due. The next review is due on {clock.shown(due)}." if due else ""


def outlook(items: Sequence[Item], store: Store, now: float) -> str:
    """Say how many of the items are still due, or when the next one is."""
    planner = Planner(items, store.memories(), now)
    if due := planner.due():
        return f"Still due: {len(due)}."
    next_due = planner.next_due()
    return f"Next review: {clock.shown(next_due)}." if next_due else ""
