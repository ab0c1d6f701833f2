"""The mastery report. Its fields are the keys of `drillbook progress --json`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from statistics import fmean

from msgspec import Struct

from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.tracks import track_items
from autograder.study import clock
from autograder.study.goals import Goals
from autograder.study.plan import Planner
from autograder.study.schedule import Memory, Stage, stage
from autograder.study.store import Store
from autograder.verdict import NamedMistake

SHOWN_MISTAKES = 5


class ItemStanding(Struct):
    id: str
    kind: str
    title: str
    topic: str
    stage: Stage
    mastery: float = 0.0
    recall: float | None = None
    lapses: int = 0
    #: In ISO 8601, with the local offset.
    due: str | None = None


class TopicStanding(Struct):
    id: str
    title: str
    items: int
    seen: int
    #: The mean over all items, where an unseen one counts 0.
    mastery: float
    #: The mean over the items seen.
    recall: float | None


class TrackStanding(Struct):
    id: str
    title: str
    summary: str
    items: int
    seen: int
    chosen: bool


class CommonMistake(Struct):
    item: str
    id: str
    title: str
    count: int
    advice: str


class DayLoad(Struct):
    date: date
    due: int


class Suggestion(Struct):
    command: str
    why: str


class ProgressReport(Struct, kw_only=True):
    format: int = 1
    reviews: int
    seen: int
    due: int
    next_due: str | None
    exam: date | None
    mastery: float
    recall: float | None
    topics: list[TopicStanding]
    tracks: list[TrackStanding]
    items: list[ItemStanding]
    mistakes: list[CommonMistake]
    week: list[DayLoad]
    next: list[Suggestion]
    #: Items with stored answers that no loaded pack holds. Their history is kept.
    retired: list[str]


def report(library: Library, store: Store) -> ProgressReport:
    memories, now = store.memories(), clock.now()
    goals = Goals.load(library, store)
    everything = goals.planner(list(library.items.values()), memories, now)
    today = everything.today
    items = [_standing(item, memories.get(item.id), today) for item in everything.items]
    by_topic: dict[str, list[ItemStanding]] = {}
    for standing in items:
        by_topic.setdefault(standing.topic, []).append(standing)
    topics = [_summary(id_, library.topics[id_].title, own) for id_, own in by_topic.items()]
    whole = _summary("", "", items)
    dues = [memory.due for item, memory in memories.items() if item in library.items]
    load = Counter(max(today, clock.day_of(due)) for due in dues)
    exam = store.exam()
    return ProgressReport(
        reviews=store.count(),
        seen=whole.seen,
        due=sum(due <= now for due in dues),
        next_due=clock.local(min(dues)).isoformat() if dues else None,
        exam=exam if exam and exam.toordinal() >= today else None,
        mastery=whole.mastery,
        recall=whole.recall,
        topics=topics,
        tracks=track_standings(goals, memories),
        items=items,
        mistakes=_commonest(library, store),
        week=[DayLoad(date.fromordinal(day), load[day]) for day in range(today, today + 7)],
        next=_suggestions(everything),
        retired=sorted(memories.keys() - library.items.keys()),
    )


def track_standings(goals: Goals, memories: Mapping[str, Memory]) -> list[TrackStanding]:
    standings = []
    for track in goals.library.tracks.values():
        items = track_items(goals.library, track)
        seen = sum(item.id in memories for item in items)
        chosen = track is goals.track
        standings.append(
            TrackStanding(track.id, track.title, track.summary, len(items), seen, chosen)
        )
    return standings


def _standing(item: Item, memory: Memory | None, today: int) -> ItemStanding:
    standing = ItemStanding(item.id, item.kind, item.title, item.topic, stage(memory))
    if memory:
        standing.mastery = round(memory.mastery(today), 3)
        standing.recall = round(memory.recall(today), 3)
        standing.lapses, standing.due = memory.lapses, clock.local(memory.due).isoformat()
    return standing


def _summary(id_: str, title: str, items: Sequence[ItemStanding]) -> TopicStanding:
    recalls = [item.recall for item in items if item.recall is not None]
    mastery = round(fmean(item.mastery for item in items), 3)
    recall = round(fmean(recalls), 3) if recalls else None
    return TopicStanding(id_, title, len(items), len(recalls), mastery, recall)


def _commonest(library: Library, store: Store) -> list[CommonMistake]:
    counts: Counter[tuple[str, str]] = Counter()
    for item, mistakes, count in store.mistake_counts():
        if item in library.items:
            counts.update({(item, mistake): count for mistake in mistakes.split()})
    return [
        _described(library.items[item], mistake, count)
        for (item, mistake), count in counts.most_common(SHOWN_MISTAKES)
    ]


def _described(item: Item, mistake_id: str, count: int) -> CommonMistake:
    """Find a mistake's title and advice. Advice that quotes one draw's numbers is left out."""
    known = [m for part in item.parts for m in part.known_mistakes() if m.id == mistake_id]
    if item.kind == "exercise":
        from autograder.pack.solutions import Solution

        coded = Solution(item).mistakes.values()
        known += [NamedMistake(m.id, m.advice, m.title) for m in coded if m.id == mistake_id]
    title = (known[0] if known else NamedMistake(mistake_id, "")).shown_title
    advice = next((mistake.advice for mistake in known if "<<" not in mistake.advice), "")
    return CommonMistake(item.id, mistake_id, title, count, advice)


def _suggestions(everything: Planner) -> list[Suggestion]:
    def planner(coding: bool) -> Planner:
        items = [item for item in everything.items if (item.kind == "exercise") == coding]
        return Planner(items, everything.memories, everything.now, everything.ranks)

    typed, coding = planner(False), planner(True)
    found = []
    if due := typed.due():
        found.append(Suggestion("drillbook quiz", f"{len(due)} due now"))
    elif new := typed.new():
        found.append(
            Suggestion("drillbook quiz", f"{len(new)} not seen yet, next in {new[0].topic}")
        )
    if weak := typed.weak(1):
        found.append(Suggestion("drillbook quiz --weak", f"weakest: {weak[0].title}"))
    if code := coding.daily(1):
        found.append(Suggestion(f"drillbook quiz --item {code[0].id}", f"code: {code[0].title}"))
    if len(typed.new()) <= len(typed.items) / 2:
        found.append(Suggestion("drillbook interview", "try it all against the clock"))
    return found
