"""One question's answers, gathered so that identical ones are marked once."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from autograder.course.desk.answers import UNMARKED, Response, StudentAnswer
from autograder.course.desk.marks import Mark, paragraphs
from autograder.course.desk.questions import Question
from autograder.course.desk.work import digest_of
from autograder.course.gradebook.desk import MarkRow


@dataclass(slots=True)
class AnswerGroup:
    """Identical answers with one mark, or a single answer."""

    id: str
    members: list[StudentAnswer]
    #: It was taken out of its group, or was marked in formgrader.
    alone: bool

    @property
    def first(self) -> StudentAnswer:
        return self.members[0]

    @property
    def mark(self) -> Mark:
        return self.first.mark

    @property
    def score(self) -> float | None:
        row = self.first.row
        return row.auto if row.manual is None else row.manual

    @property
    def is_required(self) -> bool:
        """Whether it needs a person. A shared wrong answer has a score already."""
        first = self.first
        return first.question.cell.manual or first.row.auto is None or first.is_held

    @property
    def is_done(self) -> bool:
        first = self.first
        if first.mark.basis != "none":
            return self.score is not None and not first.is_held
        # The grader gives an untouched cell 0, but the answer may be in a cell below it.
        is_empty = first.question.cell.manual and len(first.response.work.places) <= 1
        return is_empty and first.row.auto is not None


def solo_id(answer: StudentAnswer) -> str:
    """Return the id that an answer has when it is marked alone. It does not name the student."""
    return digest_of(answer.response.key, answer.student)


class AnswerQueue:
    def __init__(self, question: Question, responses: Mapping[str, Response]) -> None:
        self.question, self.responses = question, responses
        self.rubric = question.first_rubric
        self.answers: dict[str, StudentAnswer] = {}
        self.groups: dict[str, AnswerGroup] = {}
        self._ranks: dict[str, int] = {}
        self._ordered: list[AnswerGroup] | None = None
        self._comments: dict[str, None] = {}

    def update(self, rows: Iterable[MarkRow]) -> None:
        """Take in rows that may have changed. Students who are new wait for the next reload."""
        changed = {
            row.student: StudentAnswer(self.question, row, self.responses[row.student])
            for row in rows
            if row.student in self.responses
            and (row.student not in self.answers or self.answers[row.student].row != row)
        }
        if changed:
            self.answers |= changed
            self.groups = {g.id: g for g in self._grouped() if self._belongs(g)}
            self._ordered = None

    def _identical(self) -> Iterable[list[StudentAnswer]]:
        by_key = defaultdict(list)
        for answer in self.answers.values():
            if not answer.alone:
                by_key[answer.response.key].append(answer)
        return by_key.values()

    def _grouped(self) -> Iterable[AnswerGroup]:
        apart = [answer for answer in self.answers.values() if answer.alone]
        for members in self._identical():
            if len(members) > 1:
                [(usual, _)] = Counter(answer.mark for answer in members).most_common(1)
                apart += [answer for answer in members if answer.mark != usual]
                members = [answer for answer in members if answer.mark == usual]
            yield AnswerGroup(members[0].response.key, members, alone=False)
        for answer in apart:
            yield AnswerGroup(solo_id(answer), [answer], alone=True)

    def _belongs(self, group: AnswerGroup) -> bool:
        """Leave out what the grader scored, unless it is a shared wrong answer or has a mark."""
        first = group.first
        if group.is_required or group.alone or first.is_ours:
            return True
        verdict = first.response.verdict
        is_blank = first.response.work.is_blank or (verdict and verdict.status == "blank")
        is_short = (first.row.auto or 0.0) < self.question.out_of
        return len(group.members) > 1 and is_short and not is_blank

    def settled_rows(self) -> list[MarkRow]:
        """List the rows that must change for each mark to fit its work, rubric and points."""
        rows = ((answer.row, answer.settled(self.rubric)) for answer in self.answers.values())
        return [new for old, new in rows if new != old]

    def shared_rows(self) -> list[MarkRow]:
        """List the rows that pass a mark on to identical answers that came later."""
        rows = []
        for members in self._identical():
            marks = {answer.mark for answer in members} - {UNMARKED}
            if len(marks) == 1 and len(members) > 1:
                mark = marks.pop()
                rows += [a.marked(mark, self.rubric, False) for a in members if a.mark != mark]
        return rows

    def ordered(self) -> list[AnswerGroup]:
        """List the required answers with similar ones together, then the commonest wrong ones."""
        if self._ordered is None:
            ranks = self._ranks or self._rank()
            self._ordered = sorted(self.groups.values(), key=lambda g: ranks[g.first.response.key])
        return self._ordered

    def _rank(self) -> dict[str, int]:
        from autograder.course.desk.order import similar_order  # imports NumPy

        sizes = Counter(response.key for response in self.responses.values())
        required = {g.first.response.key: g for g in self.groups.values() if g.is_required}
        keys = sorted(required)
        keys = [
            keys[n] for n in similar_order([required[k].first.response.work.text for k in keys])
        ]
        keys += sorted(sizes.keys() - required.keys(), key=lambda key: (-sizes[key], key))
        self._ranks = {key: rank for rank, key in enumerate(keys)}
        return self._ranks

    def progress(self, required: bool) -> tuple[int, int]:
        """Count the groups that are done, and all, among the required ones or the others."""
        done = [group.is_done for group in self.groups.values() if group.is_required == required]
        return sum(done), len(done)

    def comments(self) -> list[str]:
        """List the comments in use. New ones come last, so that each keeps its key."""
        words = (group.mark.words for group in self.groups.values() if group.mark.words)
        used = Counter(paragraph for text in words for paragraph in paragraphs(text))
        self._comments |= dict.fromkeys(paragraph for paragraph, _ in used.most_common())
        return [paragraph for paragraph in self._comments if paragraph in used]

    def tick_counts(self) -> Counter[str]:
        """Count the students who have each rubric point."""
        return Counter(tick for answer in self.answers.values() for tick in answer.mark.ticks)

    def mean_score(self) -> float | None:
        """Average the scores of the students whose required answers are done."""
        done = [group for group in self.groups.values() if group.is_required and group.is_done]
        scores = [group.score or 0.0 for group in done for _ in group.members]
        return statistics.fmean(scores) if scores else None
