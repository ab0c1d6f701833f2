"""Verdicts become stored answers, and an item's answers become its rating."""

import secrets
from collections import Counter
from dataclasses import dataclass

from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import clock
from autograder.study.schedule import AGAIN, GOOD, HARD
from autograder.study.store import MAX_ANSWER, Review, Source, Store
from autograder.text.latex import printable
from autograder.verdict import Status, Verdict

#: A written answer that makes less of its rubric than this is a miss.
PROSE_PASS = 0.5


def verdict_on(part: str, points: float, share: float, status: Status | None = None) -> Verdict:
    """A verdict that does not come from the judge: a ticked rubric, or a part given up."""
    status = status or ("right" if share == 1 else "partial" if share else "wrong")
    return Verdict(part=part, status=status, score=round(points * share, 6), max_score=points)


@dataclass(frozen=True)
class StoredAnswer:
    id: str
    given: str
    verdict: Verdict
    self_scored: bool

    @property
    def pending(self) -> bool:
        """Written, but not yet scored against the rubric."""
        return self.verdict.status == "manual"

    @property
    def is_unwritten(self) -> bool:
        """Whether a written answer is too short to hold against a rubric, as when said aloud."""
        is_short = len(self.given) < 30  # some languages put no spaces between words
        return self.self_scored and is_short and len(self.given.split()) < 3

    @property
    def missed(self) -> bool:
        if self.self_scored:
            return not self.pending and self.verdict.score < PROSE_PASS * self.verdict.max_score
        return self.verdict.status != "right"


class ItemAttempt:
    """One go at an item. Each answer is in the store by the time `record` returns."""

    def __init__(
        self, store: Store, item_id: str, source: Source, parts: int, rated: bool = True
    ) -> None:
        self.store, self.item_id, self.source = store, item_id, source
        self.parts, self.rated = parts, rated
        self.answers: dict[str, StoredAnswer] = {}
        self.hints: Counter[str] = Counter()
        #: The text of each answer that was undone, so that it can be edited.
        self.taken_back: dict[str, str] = {}
        self._saved: list[Review] = []

    def record(
        self, verdict: Verdict, at: float, given: str = "", self_scored: bool = False
    ) -> StoredAnswer:
        """Store an answer given at that instant. It replaces an earlier one to the same part."""
        earlier = self.answers.get(verdict.part)
        answer = StoredAnswer(
            earlier.id if earlier else secrets.token_hex(8), given, verdict, self_scored
        )
        self.answers[verdict.part] = answer
        review = Review(
            id=answer.id,
            item=self.item_id,
            part=verdict.part,
            at=at,
            utc_offset=clock.utc_offset(at),
            position=at,
            source=self.source,
            given=printable(given[:MAX_ANSWER]),
            status=verdict.status,
            score=verdict.score,
            max_score=verdict.max_score,
            self_scored=self_scored,
            hints=self.hints[verdict.part],
            mistakes=" ".join(mistake.id for mistake in verdict.mistakes),
            rating=self.rating() if self.rated else None,  # type: ignore[arg-type]
        )
        self.store.save(review)
        self._saved = [*(saved for saved in self._saved if saved.id != review.id), review]
        return answer

    def undo(self) -> None:
        review = self._saved.pop()
        self.store.remove(review)
        self.taken_back[review.part] = self.answers.pop(review.part).given

    @property
    def missed(self) -> bool:
        return any(answer.missed for answer in self.answers.values())

    def rating(self) -> int | None:
        """Rate the attempt: at once after a miss, or else when every part is scored."""
        if self.missed:
            return AGAIN
        scored = [answer for answer in self.answers.values() if not answer.pending]
        if len(scored) < self.parts:
            return None
        full = all(a.verdict.status == "right" and not a.is_unwritten for a in scored)
        return GOOD if full and not self.hints.total() else HARD


@dataclass(eq=False)
class AskedItem:
    """A drawn item, the parts of it that are asked, and the answers so far."""

    item: Item
    parts: list[Part]
    attempt: ItemAttempt
    #: The stage of the interview that it fills.
    stage: str = ""
