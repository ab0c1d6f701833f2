"""The plan of a mock interview, and its scorecard."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from random import Random

from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.study.record import AskedItem
from autograder.study.schedule import Memory

#: Each stage, and the kinds of item that can fill it.
STAGES = {
    "Warm-up": ("rapid", "formula"),
    "Concepts": ("question", "opener", "concept"),
    "Diagnosis": ("fault", "plot"),
    "Drill": ("drill",),
    "Derivation": ("card", "problem"),
    "Coding": ("exercise",),
}
#: These fill a stage only when the pack has nothing else for it.
SECOND_CHOICES = ("formula", "problem")
MINUTES_A_CONCEPT = 20
#: A shorter interview has no diagnosis.
MINUTES_FOR_DIAGNOSIS = 40


class Interviewer:
    """Chooses items near a level, spread over topics, and not those just practised."""

    def __init__(
        self, library: Library, level: int, memories: Mapping[str, Memory], today: int, seed: str
    ) -> None:
        self.level = level
        self.waiting = list(library.items.values())
        Random(seed).shuffle(self.waiting)
        self.recent = {item for item, memory in memories.items() if memory.last_day >= today - 1}
        self.topics: set[str] = set()

    def agenda(self, minutes: float) -> list[tuple[str, Item]]:
        concepts = min(4, max(1, int(minutes // MINUTES_A_CONCEPT)))
        counts = {"Warm-up": min(2, concepts), "Concepts": concepts}
        counts["Diagnosis"] = int(minutes >= MINUTES_FOR_DIAGNOSIS)
        return [
            (stage, item)
            for stage, kinds in STAGES.items()
            for _ in range(counts.get(stage, 1))
            if (item := self._take(kinds, self.waiting))
        ]

    def easier(self, missed: Item) -> Item | None:
        """A short question on the same topic, to find where the knowledge ends."""
        return self._take(STAGES["Warm-up"], [i for i in self.waiting if i.topic == missed.topic])

    def _take(self, kinds: tuple[str, ...], among: list[Item]) -> Item | None:
        def distance(item: Item) -> tuple[int, float, bool, bool]:
            gap = abs(item.level - self.level) + 0.5 * (item.level > self.level)
            return (
                item.kind in SECOND_CHOICES,
                gap,
                item.id in self.recent,
                item.topic in self.topics,
            )

        item = min((item for item in among if item.kind in kinds), key=distance, default=None)
        if item:
            self.waiting.remove(item)
            self.topics.add(item.topic)
        return item


@dataclass
class ScorecardRow:
    title: str
    checked: float = 0.0
    checked_of: float = 0.0
    own: float = 0.0
    own_of: float = 0.0


def scorecard(library: Library, items: Iterable[AskedItem]) -> list[ScorecardRow]:
    """Add up the points by topic, and then in total. A part that was not reached scores 0."""
    rows = {topic.id: ScorecardRow(topic.title) for topic in library.topics.values()}
    total = ScorecardRow("Total")
    for asked in items:
        for part, row in product(asked.parts, (rows[asked.item.topic], total)):
            answer = asked.attempt.answers.get(part.id)
            score = answer.verdict.score if answer else 0.0
            if part.form != "written":
                row.checked += score
                row.checked_of += part.points
            elif not (answer and answer.pending):
                row.own += score
                row.own_of += part.points
    return [*(row for row in rows.values() if row.checked_of or row.own_of), total]
