"""When an item is next due: FSRS, replayed over the item's ratings."""

import math
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from fsrs import Card, Rating, Scheduler
from msgspec import Meta, Struct

from autograder.study import clock

AGAIN, HARD, GOOD = int(Rating.Again), int(Rating.Hard), int(Rating.Good)

#: Stabilities, in days. Recall falls to 90% after one stability.
FAMILIAR, MASTERED = 7, 21
_SHORTEST_WAIT = 4 * clock.HOUR
_ORIGIN = datetime(2000, 1, 1, tzinfo=UTC)
_FSRS = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)

Stage = Literal["new", "learning", "familiar", "mastered"]
_Day = Annotated[int, Meta(ge=1, le=date.max.toordinal())]


class Memory(Struct, frozen=True):
    """What the log says of one item."""

    item: str
    stability: Annotated[float, Meta(ge=1e-4, le=1e9)]
    due: Annotated[float, Meta(ge=0, le=4e10)]
    first_day: _Day
    last_day: _Day
    last_rating: int
    lapses: int

    def recall(self, day: int) -> float:
        """Predict the chance of a right answer, at least a day ahead: FSRS gives 1 on the day."""
        card = Card(card_id=0, stability=self.stability, due=_ORIGIN, last_review=_ORIGIN)
        elapsed = timedelta(days=max(1, day - self.last_day))
        return _FSRS.get_card_retrievability(card, _ORIGIN + elapsed)

    def mastery(self, day: int) -> float:
        """Return the recall, scaled down while the stability is under `MASTERED` days."""
        return self.recall(day) * min(1.0, math.log1p(self.stability) / math.log1p(MASTERED))


def stage(memory: Memory | None) -> Stage:
    if memory is None:
        return "new"
    if memory.last_rating == AGAIN or memory.stability < FAMILIAR:
        return "learning"
    return "familiar" if memory.stability < MASTERED else "mastered"


def replay(item: str, ratings: Iterable[tuple[float, int, int]]) -> Memory | None:
    """The memory after each (instant, UTC offset, rating), in the order given.

    A day's first rating counts, and its first miss. So repeating an item proves nothing more, and
    a pass under a clock that was set back moves nothing.
    """
    card = Card(card_id=0, due=_ORIGIN)
    moment = _ORIGIN  # FSRS is told whole days, and never that time ran backwards
    first_day = last_day = last_rating = lapses = 0
    due = 0.0
    for at, offset, rating in ratings:
        day = clock.day_of(at, offset)
        fresh_miss = rating == AGAIN and (last_rating != AGAIN or day != last_day)
        if day <= last_day and not fresh_miss:
            continue
        moment += timedelta(days=min(max(0, day - last_day), 3650) if last_day else 0)
        card, _ = _FSRS.review_card(card, Rating(rating), moment)
        wait = 1 if rating == AGAIN else (card.due - moment).days
        due = max(clock.start_of(day + wait, offset), at + _SHORTEST_WAIT)
        first_day, last_day, last_rating = first_day or day, day, rating
        lapses += rating == AGAIN
    if card.stability is None:
        return None
    return Memory(item, card.stability, due, first_day, last_day, last_rating, lapses)
