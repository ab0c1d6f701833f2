"""The plan of a mock interview, and its scorecard."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study.record import Attempt
from autograder.study.schedule import Memory

#: Each stage, and the kinds of item that can fill it, the best first.
STAGES = {
    "Warm-up": ("rapid", "formula"),
    "Concepts": ("question",),
    "Drill": ("drill",),
    "Derivation": ("card", "problem"),
    "Coding": ("exercise",),
}
MINUTES_A_CONCEPT = 20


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
            return kinds.index(item.kind), gap, item.id in self.recent, item.topic in self.topics

        item = min((item for item in among if item.kind in kinds), key=distance, default=None)
        if item:
            self.waiting.remove(item)
            self.topics.add(item.topic)
        return item


@dataclass
class Tally:
    checked: float = 0.0
    checked_of: float = 0.0
    own: float = 0.0
    own_of: float = 0.0


def scorecard(asked: Iterable[tuple[Item, Iterable[Part], Attempt]]) -> dict[str, Tally]:
    """Points by topic. A part that was not reached counts as 0 of its points."""
    tallies: dict[str, Tally] = {}
    for item, parts, attempt in asked:
        tally = tallies.setdefault(item.topic, Tally())
        for part in parts:
            answer = attempt.answers.get(part.id)
            score = answer.verdict.score if answer else 0.0
            if part.form != "written":
                tally.checked += score
                tally.checked_of += part.points
            elif not (answer and answer.pending):
                tally.own += score
                tally.own_of += part.points
    return tallies
