"""One question's answers, gathered so that identical ones are marked once."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from autograder.course.desk.answers import UNMARKED, AnswerContent, StudentAnswer
from autograder.course.desk.marks import Mark, paragraphs
from autograder.course.desk.questions import Question
from autograder.course.desk.work import digest_of
from autograder.course.gradebook.desk import MarkRow


class AnswerGroup:
    """Identical answers with one mark, or a single answer."""

    __slots__ = ("alone", "first", "id", "is_done", "is_required", "members")

    def __init__(self, members: list[StudentAnswer], alone: bool) -> None:
        self.members = members
        self.first = first = members[0]
        #: It was taken out of its group, or was marked in formgrader.
        self.alone = alone
        self.id = solo_id(first) if alone else first.response.key
        was_held = first.response.was_held
        #: It needs a person. A shared wrong answer has a score already.
        self.is_required = first.question.cell.manual or first.row.auto is None or was_held
        if first.mark.basis != "none":
            self.is_done = self.score is not None and not first.is_held
        else:  # the grader gives an untouched cell 0, but the answer may be in a cell below it
            is_empty = first.question.cell.manual and len(first.response.work.places) <= 1
            self.is_done = is_empty and first.row.auto is not None and not first.is_held

    @property
    def mark(self) -> Mark:
        return self.first.mark

    @property
    def score(self) -> float | None:
        row = self.first.row
        return row.auto if row.manual is None else row.manual


def solo_id(answer: StudentAnswer) -> str:
    """Return the id that an answer has when it is marked alone. It does not name the student."""
    return digest_of(answer.response.key, answer.student)


class AnswerQueue:
    def __init__(self, question: Question, responses: Mapping[str, AnswerContent]) -> None:
        self.question, self.responses = question, responses
        self.rubric = question.first_rubric
        self.answers: dict[str, StudentAnswer] = {}
        self.groups: dict[str, AnswerGroup] = {}
        #: By key: the students who gave that answer, and the groups that they are in now.
        self._students: dict[str, list[str]] = defaultdict(list)
        self._group_ids: dict[str, list[str]] = {}
        for student, response in responses.items():
            self._students[response.key].append(student)
        self._ranks: dict[str, int] = {}
        self._ordered: list[AnswerGroup] | None = None
        self._comments: dict[str, None] = {}

    def update(self, rows: Iterable[MarkRow]) -> bool:
        """Take in rows, and say whether any changed. New students wait for the next reload."""
        changed = {
            row.student: StudentAnswer(self.question, row, self.responses[row.student])
            for row in rows
            if row.student in self.responses
            and (row.student not in self.answers or self.answers[row.student].row != row)
        }
        self.answers |= changed
        for key in {answer.response.key for answer in changed.values()}:
            for id in self._group_ids.get(key, ()):
                del self.groups[id]
            groups = {group.id: group for group in self._grouped(key) if self._belongs(group)}
            self.groups |= groups
            self._group_ids[key], self._ordered = list(groups), None
        return bool(changed)

    def find(self, id: str) -> AnswerGroup | None:
        """Find a group. If all of its members have since been marked alone, find the first."""
        candidates = [id, *self._group_ids.get(id, ())]
        return next((self.groups[each] for each in candidates if each in self.groups), None)

    def _identical(self, key: str) -> list[StudentAnswer]:
        return [self.answers[student] for student in self._students[key] if student in self.answers]

    def _grouped(self, key: str) -> Iterable[AnswerGroup]:
        """Group identical answers. Those whose mark differs from the usual one stand alone."""
        answers = self._identical(key)
        marks = [answer.mark for answer in answers if not answer.alone]
        usual = statistics.mode(marks) if len(marks) > 1 else next(iter(marks), None)
        if marks:
            yield AnswerGroup([a for a in answers if not a.alone and a.mark == usual], alone=False)
        for answer in answers:
            if answer.alone or answer.mark != usual:
                yield AnswerGroup([answer], alone=True)

    def _belongs(self, group: AnswerGroup) -> bool:
        """Leave out what the grader scored, unless it is a shared wrong answer or has a mark."""
        first = group.first
        is_right = first.row.manual is None and (first.row.auto or 0.0) >= self.question.out_of
        if is_right and not group.is_required:  # as after a faulty test was corrected
            return False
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
        for key in self._students:
            members = [answer for answer in self._identical(key) if not answer.alone]
            marks = {answer.mark for answer in members} - {UNMARKED}
            if len(marks) == 1:
                mark = marks.pop()
                rows += [a.marked(mark, self.rubric, False) for a in members if a.mark != mark]
        return rows

    def ordered(self) -> list[AnswerGroup]:
        """List the required answers with similar ones together, then the commonest wrong ones."""
        if self._ordered is None:
            ranks = self._ranks or self._rank()
            groups = self.groups.values()
            self._ordered = sorted(groups, key=lambda g: (ranks[g.first.response.key], g.alone))
        return self._ordered

    def _rank(self) -> dict[str, int]:
        from autograder.course.desk.order import similar_order  # imports NumPy

        sizes = {key: len(students) for key, students in self._students.items()}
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

    def index(self, group: AnswerGroup) -> int:
        """Return a group's position in `ordered`."""
        return [each.id for each in self.ordered()].index(group.id)

    def mean_score(self) -> float | None:
        """Average the scores of the students whose required answers are done."""
        done = [group for group in self.groups.values() if group.is_required and group.is_done]
        scores = [group.score or 0.0 for group in done for _ in group.members]
        return statistics.fmean(scores) if scores else None
