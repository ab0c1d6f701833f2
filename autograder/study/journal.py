"""Progress from notebooks and `drillbook check`, where the same work is judged many times over.

All work on one draw of an item is one attempt, which outlasts restarts. An answer's id comes from
its content, so judging it again stores nothing.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from autograder.errors import UserError
from autograder.files import digest
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import clock
from autograder.study.record import ItemAttempt, StoredAnswer
from autograder.study.store import Review, Store
from autograder.verdict import NamedMistake, Verdict

_JUDGED = ("right", "partial", "wrong", "stopped")


class Journal:
    """One item's attempt. If the store fails, that is reported and the work goes on."""

    def __init__(self, library: Library, item: Item, draw: str | None) -> None:
        self.item = item
        key = library.progress_keys().get(item.id, item.id)
        self._name = digest(f"{key}:{draw if item.draw else None}")[:12]
        self._store: Store | None = None
        self._reviews: list[Review] = []
        self._notes: dict[str, str] = {}
        with _reporting():
            self._store = Store(library)
            self._reload(self._store)

    def _reload(self, store: Store) -> None:
        # A pass that format 1 stored has a random id, and stands for every draw.
        checks = store.checks_of(self.item.id)
        self._reviews = [r for r in checks if r.id.startswith(self._name) or "-" not in r.id]
        self._notes = store.notes(self._name)

    def note(self, name: str) -> str:
        return self._notes.get(name, "")

    def set_note(self, name: str, value: str) -> None:
        """Keep something about the attempt that is not an answer."""
        self._notes[name] = value
        with _reporting():
            if self._store:
                self._store.set_note(self._name, name, value)

    def hints(self, part: Part) -> int:
        """How many of the part's hints have been shown."""
        return min(int(self.note(f"hints {part.id}") or 0), len(part.hints))

    def show_hints(self, part: Part, count: int) -> None:
        self.set_note(f"hints {part.id}", str(max(count, self.hints(part))))

    def latest(self, part: Part) -> StoredAnswer | None:
        return next((_answer(r) for r in reversed(self._reviews) if r.part == part.id), None)

    def passed(self, part: Part) -> bool:
        return any(r.part == part.id and not _answer(r).missed for r in self._reviews)

    def gave_up(self, part: Part) -> bool:
        """Whether the solution was shown before the part was passed."""
        return any(review.id == self._id(part, "shown") for review in self._reviews)

    @property
    def complete(self) -> bool:
        return all(map(self.passed, self.item.parts))

    @property
    def started(self) -> bool:
        return bool(self._reviews)

    @property
    def missed(self) -> bool:
        """Whether any part was missed or given up, even if it was passed later."""
        return any(_answer(review).missed for review in self._reviews)

    @property
    def helped(self) -> bool:
        return any(review.hints for review in self._reviews)

    def give_up(self) -> None:
        """The solution was shown. As in the quiz, each part that is still open is a miss."""
        for part in self.item.parts:
            if not self.passed(part):
                self._save(part, part.verdict("blank"), "", "shown")

    def record(self, verdict: Verdict, given: str = "") -> None:
        """Store a verdict, unless it judges nothing or says nothing new."""
        part = next(part for part in self.item.parts if part.id == verdict.part)
        if verdict.status not in _JUDGED or verdict.unfinished:
            return
        if part.form == "written":  # a new self-score corrects the old one
            self._save(part, verdict, given, "own")
        elif self.passed(part):  # trying things out afterwards is no miss
            return
        elif part.form == "code":
            self._record_code(part, verdict, given)
        else:
            answer = [verdict.status, verdict.fingerprint or verdict.read_as]
            self._save(part, verdict, given or verdict.read_as, repr(answer))

    def _record_code(self, part: Part, verdict: Verdict, given: str) -> None:
        """As in the quiz, a later try replaces the last, keeps its mistakes and counts as help."""
        earlier = next((r for r in self._reviews if r.id == self._id(part, "code")), None)
        if earlier:
            self.set_note("retried", "yes")
            ids = dict.fromkeys([*earlier.mistakes.split(), *(m.id for m in verdict.mistakes)])
            verdict = replace(verdict, mistakes=[NamedMistake(id, "") for id in ids])
        self._save(part, verdict, given, "code")

    def _id(self, part: Part, content: str) -> str:
        return f"{self._name}-{digest(f'{part.id}:{content}')[:16]}"

    def _save(self, part: Part, verdict: Verdict, given: str, content: str) -> None:
        new = StoredAnswer(self._id(part, content), given, verdict, part.form == "written")
        facts = (new.id, verdict.score, [mistake.id for mistake in verdict.mistakes])
        if not self._store or facts in [(r.id, r.score, r.mistakes.split()) for r in self._reviews]:
            return
        others = [_answer(review) for review in self._reviews if review.id != new.id]
        # A pass after a miss is like the quiz's second try, which moves no schedule.
        rated = new.missed or not any(answer.missed for answer in others)
        attempt = ItemAttempt(self._store, self.item.id, "check", len(self.item.parts), rated)
        attempt.answers = {answer.verdict.part: answer for answer in [*others, new]}
        attempt.hints.update({each.id: self.hints(each) for each in self.item.parts})
        attempt.hints[part.id] += bool(self.note("retried"))
        with _reporting():
            attempt.record(verdict, clock.now(), given, new.self_scored)
            self._reload(self._store)


def _answer(review: Review) -> StoredAnswer:
    verdict = Verdict(
        part=review.part,
        status=review.status,  # type: ignore[arg-type]
        score=review.score,
        max_score=review.max_score,
    )
    return StoredAnswer(review.id, review.given, verdict, review.self_scored)


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except (UserError, OSError) as error:
        print(f"This was not added to your progress. {error}", file=sys.stderr)
