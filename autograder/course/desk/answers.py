"""One student's answer with its mark, and the rules by which a mark stays, moves or lapses."""

from dataclasses import dataclass

from msgspec.structs import replace

from autograder.course.desk.given import GivenMark, from_json, to_json
from autograder.course.desk.marks import Mark, Rubric, comment_for, own_words, score_of, share_of
from autograder.course.desk.questions import ItemQuestion, Question
from autograder.course.desk.work import QuestionWork, digest_of
from autograder.course.gradebook.desk import MarkRow
from autograder.course.gradebook.grades import StudentGrade
from autograder.course.gradebook.records import GradingRecord
from autograder.verdict import Verdict

UNMARKED = Mark()


@dataclass(frozen=True, slots=True)
class AnswerContent:
    """What a student answered, and what the grader made of it."""

    work: QuestionWork
    verdict: Verdict | None
    #: Equal for answers that are marked together.
    key: str
    #: A hand mark was being held when the class was read, since the work had been replaced.
    was_held: bool


def response_to(question: Question, work: QuestionWork, grade: StudentGrade) -> AnswerContent:
    student, record = grade.student.key, grade.record
    verdict = _verdict(question, record)
    if not work.is_whole or question.cell.notebook in record.unscored:
        sameness: object = student
    elif isinstance(question, ItemQuestion) and verdict and verdict.status in ("wrong", "partial"):
        sameness = _wrong_answer(question, student, verdict) or work.identity
    else:
        sameness = work.identity
    key = digest_of(question.id, sameness)
    return AnswerContent(work, verdict, key, question.cell.key in grade.submission.held)


def _verdict(question: Question, record: GradingRecord) -> Verdict | None:
    if not isinstance(question, ItemQuestion):
        return None
    verdicts = (v for r in record.results if r.id == question.item.id for v in r.verdicts)
    return next((verdict for verdict in verdicts if verdict.part == question.part.id), None)


def _wrong_answer(question: ItemQuestion, student: str, verdict: Verdict) -> tuple | None:
    """Describe a wrong answer by what the judge read or saw, so that its spelling is ignored."""
    mistakes = [mistake.id for mistake in verdict.mistakes]
    if question.part.choices():  # an option's letter differs between versions
        version = question.version(student) if question.item.draw else ""
        return version, mistakes, verdict.fingerprint
    seen = verdict.fingerprint or verdict.read_as
    checks = [check.status for check in verdict.checks]
    return (question.version(student), seen, mistakes, checks) if seen else None


class StudentAnswer:
    """A row of the gradebook, read as a mark."""

    __slots__ = ("alone", "given", "is_ours", "mark", "question", "response", "row")

    def __init__(self, question: Question, row: MarkRow, response: AnswerContent) -> None:
        self.question, self.row, self.response = question, row, response
        self.given = given = from_json(row.given, GivenMark) if row.given else None
        #: Whether the score in the gradebook is the one that the desk wrote.
        self.is_ours = bool(given and given.explains(row.manual))
        words = own_words(row.comment) if row.comment else ""
        if given and self.is_ours:
            is_reworded = question.cell.manual and (row.comment or "") != given.comment
            self.mark = replace(given.mark, words=words) if is_reworded else given.mark
            self.alone = given.alone or is_reworded or self.is_held
        elif row.manual is not None:
            self.mark = Mark("typed", share=share_of(row.manual, question.out_of), words=words)
            self.alone = True
        else:
            self.mark = Mark(words=words) if words else UNMARKED
            was_cleared = bool(given and not given.withdrawn)
            self.alone = was_cleared or bool(words)

    @property
    def student(self) -> str:
        return self.row.student

    @property
    def is_held(self) -> bool:
        """Whether the score was given for work that has been replaced, and awaits confirmation."""
        row = self.row
        has_score = row.manual is not None or row.auto is not None
        return self.response.was_held and has_score and bool(row.needs_manual_grade)

    def marked(self, mark: Mark, rubric: Rubric, alone: bool) -> MarkRow:
        """Return the row that gives this answer the mark."""
        question, work = self.question, self.response.work
        score = score_of(mark, rubric, question.out_of)
        comment = comment_for(mark, question.rubric_for(rubric, self.student), question.out_of)
        given = GivenMark(
            mark=mark,
            work=work.digest,
            notebook=work.notebook_digest,
            key=self.response.key,
            alone=alone,
            auto=self.row.auto,
            score=score,
            comment=comment,
        )
        return self._row(score, comment, given)

    def _row(self, score: float | None, comment: str, given: GivenMark) -> MarkRow:
        return self.row._replace(
            manual=score,
            needs_manual_grade=score is None and self.row.auto is None,
            comment=(comment or None) if self.question.cell.manual else None,
            given=to_json(given),
        )

    def settled(self, rubric: Rubric) -> MarkRow:
        """Return the row as it should be after a regrade, new work, or a change of points."""
        given, row, work = self.given, self.row, self.response.work
        if given is None or not work.notebook_digest:
            return row
        is_same_work = work.digest == given.work or work.notebook_digest == given.notebook
        if given.withdrawn and is_same_work and self.mark == UNMARKED:
            return self.marked(given.mark, rubric, given.alone)
        if not self.is_ours:  # the points that the comment lists no longer explain the score
            is_listed = row.comment and row.comment.strip() != self.mark.words
            return row._replace(comment=self.mark.words or None) if is_listed else row
        if not is_same_work:
            return self._row(None, "", replace(given, mark=self.mark, withdrawn=True))
        if self.is_held and not (work.is_whole and self.response.key == given.key):
            return row  # the words are the same, but their results or files may not be
        if self._is_overtaken(given, rubric):
            return self._row(None, "", replace(given, work="", notebook="", withdrawn=True))
        return self.marked(self.mark, rubric, given.alone or self.mark != given.mark)

    def _is_overtaken(self, given: GivenMark, rubric: Rubric) -> bool:
        """Say whether a regrade, as with a corrected key, now gives more than the marker did."""
        auto, score = self.row.auto, score_of(self.mark, rubric, self.question.out_of)
        if auto is None or score is None or given.auto is None:
            return False
        return auto != given.auto and auto > score
