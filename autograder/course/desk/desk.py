"""An assignment's queues of answers, kept in step with the gradebook."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from autograder.course.desk.answers import AnswerContent, StudentAnswer, response_to
from autograder.course.desk.given import StoredRubric, from_json, to_json
from autograder.course.desk.marks import Mark, Rubric
from autograder.course.desk.questions import Question, read_questions
from autograder.course.desk.queues import AnswerGroup, AnswerQueue
from autograder.course.desk.work import ClassWork
from autograder.course.gradebook import desk as stored
from autograder.course.gradebook.assignments import read_assignment
from autograder.course.gradebook.database import Gradebook, open_gradebook
from autograder.course.gradebook.desk import MarkRow
from autograder.course.gradebook.flags import UNSCORED
from autograder.course.gradebook.freshness import Freshness
from autograder.course.gradebook.grades import load_grades
from autograder.course.gradebook.penalties import update_penalties
from autograder.course.gradebook.records import read_records
from autograder.course.settings import CourseSettings


class Desk:
    """Other desks, formgrader and a grader may write too, so every change starts from a read."""

    def __init__(self, settings: CourseSettings, assignment: str) -> None:
        self.settings, self.name = settings, assignment
        self.work = ClassWork(settings, assignment)
        with open_gradebook(settings.db_url) as book:
            self.assignment = read_assignment(book, assignment)
            stored.create_desk_tables(book)
        #: By question. Empty until the first `reload`.
        self.queues: dict[str, AnswerQueue] = {}

    def reload(self, check_files: bool = False) -> None:
        """Read the whole class, and bring each mark up to date with the work and the points.

        `check_files` also looks for newer work in `submitted/`, which is slow for a large class.
        """
        self._digests = self._read_digests()
        self.grades = load_grades(self.settings, self.name, results=True, check_files=check_files)
        self.assignment = self.grades.assignment
        questions = read_questions(self.settings, self.assignment)
        with open_gradebook(self.settings.db_url) as book:
            rows = {q.id: stored.read_mark_rows(book, self.assignment, q.cell) for q in questions}
            in_use = stored.read_rubrics(book, self.name)
        responses = self._responses(questions, rows)
        self.queues = {q.id: AnswerQueue(q, responses[q.id]) for q in questions}
        for id, queue in self.queues.items():
            queue.update(rows[id])
            if queue.question.cell.key in in_use:
                with self.transaction() as book:
                    self.refresh(book, queue)
                    self._save(book, queue, queue.settled_rows())
                    self._save(book, queue, queue.shared_rows())

    def _responses(
        self, questions: list[Question], rows: dict[str, list[MarkRow]]
    ) -> dict[str, dict[str, AnswerContent]]:
        """Find the answers by question and student, reading each notebook once."""
        graded = {
            id: grade
            for id, grade in self.grades.students.items()
            if grade.status not in ("not graded", "excused") and not grade.work_of
        }
        wanted: dict[tuple[str, str], list[Question]] = defaultdict(list)
        for question in questions:
            for row in rows[question.id]:
                if row.student in graded:
                    wanted[row.student, question.cell.notebook].append(question)
        found: dict[str, dict[str, AnswerContent]] = defaultdict(dict)
        for (student, notebook), asked in sorted(wanted.items()):
            answers = self.work.answers(student, notebook, asked)
            for question in asked:
                id = question.id
                found[id][student] = response_to(question, answers[id], graded[student])
        return found

    @contextmanager
    def transaction(self) -> Iterator[Gradebook]:
        """Keep other writers out. The changes are on disk when the block ends."""
        with open_gradebook(self.settings.db_url) as book, book.transaction() as locked:
            stored.lock_assignment(locked, self.assignment)
            yield locked

    def refresh(self, book: Gradebook, queue: AnswerQueue) -> None:
        """Read one question's rubric and marks again."""
        self._read_rubric(book, queue)
        queue.update(stored.read_mark_rows(book, self.assignment, queue.question.cell))

    def refresh_group(self, book: Gradebook, queue: AnswerQueue, group: AnswerGroup) -> bool:
        """Read a group's marks again and, if someone else has changed them, the whole question."""
        self._read_rubric(book, queue)
        students = [answer.student for answer in group.members]
        rows = stored.read_mark_rows(book, self.assignment, queue.question.cell, *students)
        if has_changed := queue.update(rows):
            self.refresh(book, queue)
        return has_changed

    def _read_rubric(self, book: Gradebook, queue: AnswerQueue) -> None:
        question = queue.question
        text = stored.read_rubrics(book, self.name).get(question.cell.key)
        queue.rubric = from_json(text, StoredRubric).rubric if text else question.first_rubric

    def is_stale(self, group: AnswerGroup) -> bool:
        """Say whether one of the group's notebooks has been graded again since it was read."""
        notebook = group.first.question.cell.notebook
        return any(self.work.has_changed(answer.student, notebook) for answer in group.members)

    def has_new_grading(self) -> bool:
        """Say whether anyone's new work has been graded since the class was read."""
        return self._read_digests() != self._digests

    def _read_digests(self) -> dict[str, dict[str, str]]:
        with open_gradebook(self.settings.db_url) as book:
            return {id: record.digests for id, record in read_records(book, self.name).items()}

    def causes(self, group: AnswerGroup) -> list[str]:
        """Say why the grader left an answer for a person, without naming the student."""
        answer = group.first
        record, cell = self.grades.students[answer.student].record, answer.question.cell
        is_unscored = cell.notebook in record.unscored
        causes = [flag.text for flag in record.flags if is_unscored and flag.kind in UNSCORED]
        if cell.key in record.left:
            causes.append(record.left[cell.key].text)
        own_name = re.compile(rf"(?<!\w){re.escape(answer.student)}(?!\w)")
        return [own_name.sub("STUDENT", cause) for cause in causes]

    def has_newer_work(self, group: AnswerGroup) -> bool:
        """Say whether the one student of a group has handed in work that is not graded yet."""
        student, notebook = group.first.student, group.first.question.cell.notebook
        folder = self.settings.folder("submitted", self.name, student)
        if len(group.members) > 1 or not folder.exists():
            return False
        grade, freshness = self.grades.students[student], Freshness(self.settings, self.assignment)
        return freshness.files_changed(student, grade.submission, grade.record, [notebook])

    def give(
        self,
        book: Gradebook,
        queue: AnswerQueue,
        answers: Sequence[StudentAnswer],
        mark: Mark,
        alone: bool,
    ) -> None:
        self._save_rubric(book, queue)  # from now on, edits to the source do not move its points
        self._save(book, queue, [answer.marked(mark, queue.rubric, alone) for answer in answers])

    def change_rubric(self, book: Gradebook, queue: AnswerQueue, rubric: Rubric) -> None:
        """Store a rubric, and change the score and the comment of everyone marked with it."""
        queue.rubric = rubric
        self._save_rubric(book, queue)
        self._save(book, queue, queue.settled_rows())

    def _save_rubric(self, book: Gradebook, queue: AnswerQueue) -> None:
        text = to_json(StoredRubric(rubric=queue.rubric))
        stored.save_rubric(book, self.assignment, queue.question.cell, text)

    def _save(self, book: Gradebook, queue: AnswerQueue, rows: list[MarkRow]) -> None:
        if rows:
            stored.save_mark_rows(book, self.assignment, queue.question.cell, rows)
            students = self.grades.students
            late = [row.student for row in rows if students[row.student].late]
            update_penalties(self.settings, book, self.assignment, late)
            queue.update(rows)
