"""Which items a quiz asks, and in what order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.study import clock
from autograder.study.schedule import AGAIN, GOOD, Memory

ROUND = 10
RAPID_ROUND = 20


def select(
    library: Library,
    kinds: Sequence[str] = (),
    topics: Sequence[str] = (),
    levels: Sequence[int] = (),
    ids: Sequence[str] = (),
    coding: bool = False,
) -> list[Item]:
    """The items that pass every filter. Coding exercises come only when asked for."""
    wanted = {library.topic(topic).id for topic in topics}
    named = {item.id: item for item in map(library.item, ids)}
    items = [
        item
        for item in (named or library.items).values()
        if (item.kind in kinds if kinds else named or coding or item.kind != "exercise")
        and (not wanted or item.topic in wanted)
        and (not levels or item.level in levels)
    ]
    if not items:
        raise UserError(
            "No item passes all of these filters. `drillbook bank list` shows them all."
        )
    return items


def mixed(items: Sequence[Item], count: int) -> list[Item]:
    """The first items, moved just enough that neighbours differ in topic, and then in kind."""
    waiting = list(items)
    chosen: list[Item] = []
    while waiting and len(chosen) < count:
        recent = [item.topic for item in chosen[-2:]]
        best = next((item for item in waiting if item.topic not in recent), None)
        best = best or next((item for item in waiting if item.topic != recent[-1]), waiting[0])
        if chosen and best.kind == chosen[-1].kind:
            peers = (i for i in waiting if (i.topic, i.level) == (best.topic, best.level))
            best = next((item for item in peers if item.kind != best.kind), best)
        waiting.remove(best)
        chosen.append(best)
    return chosen


@dataclass(frozen=True)
class Planner:
    """Some items, in teaching order, and what is remembered of them at one instant."""

    items: Sequence[Item]
    memories: Mapping[str, Memory]
    now: float
    #: By id, lower for more important items. An item that is not here has 0.
    ranks: Mapping[str, int] = field(default_factory=dict)

    @property
    def today(self) -> int:
        return clock.day_of(self.now)

    def new(self) -> list[Item]:
        """By importance. Then topic by topic, the easier levels first, the kinds taking turns."""
        topics: dict[str, int] = {}
        turns: Counter[tuple[str, int, str]] = Counter()
        places = {}
        for item in self.items:
            group = item.topic, item.level, item.kind
            turns[group] += 1
            places[item.id] = topics.setdefault(item.topic, len(topics)), item.level, turns[group]
        unseen = (item for item in self.items if item.id not in self.memories)
        return self.by_importance(sorted(unseen, key=lambda item: places[item.id]))

    def by_importance(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda item: self.ranks.get(item.id, 0))

    def seen(self) -> list[Item]:
        """The most likely to be forgotten first."""
        today = self.today
        seen = (item for item in self.items if item.id in self.memories)
        return sorted(seen, key=lambda item: self.memories[item.id].recall(today))

    def due(self) -> list[Item]:
        return [item for item in self.seen() if self.memories[item.id].due <= self.now]

    def next_due(self) -> float | None:
        return min(
            (self.memories[i.id].due for i in self.items if i.id in self.memories), default=None
        )

    def daily(self, count: int) -> list[Item]:
        due = mixed(self.due()[:count], count)
        new = self.new()
        if new and new[0].id in self.ranks:  # mixing must not draw in less important items
            new = new[: count - len(due)]
        return due + mixed(new, count - len(due))

    def ahead(self, count: int) -> list[Item]:
        """Items that are not due yet: the soonest first, and today's last."""
        today = self.today
        waiting = [item for item in self.seen() if self.memories[item.id].due > self.now]
        waiting.sort(key=lambda i: ((m := self.memories[i.id]).last_day == today, m.due))
        return mixed(waiting[:count], count)

    def weak(self, count: int) -> list[Item]:
        """Items that were missed or needed help, due or not, the least mastered first."""
        today = self.today
        weakness = {
            item.id: (memory.last_rating != AGAIN, memory.mastery(today))
            for item in self.seen()
            if (memory := self.memories[item.id]).last_rating < GOOD
            or (memory.lapses and memory.mastery(today) < 0.75)
        }
        weak = sorted((i for i in self.items if i.id in weakness), key=lambda i: weakness[i.id])
        return mixed(weak[:count], count)
