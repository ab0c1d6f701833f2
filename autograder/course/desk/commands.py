"""What a marker can do at the desk: a command goes in, and the place to show comes out."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from autograder.course.desk import marks
from autograder.course.desk.desk import Desk
from autograder.course.desk.marks import Mark, Rubric
from autograder.course.desk.queues import AnswerGroup, AnswerQueue, solo_id
from autograder.course.desk.rubrics import RubricForm, rubric_from_form
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.desk import read_viewed, save_viewed
from autograder.errors import UserError

Move = Literal["open", "go", "next", "earlier", "later", "find", "overview"]
MarkChange = Literal[
    "toggle", "full", "zero", "score", "comment", "reuse", "repeat", "set", "split"
]
RubricChange = Literal["rubric"]


class Command(Struct, frozen=True, kw_only=True):
    do: Move | MarkChange | RubricChange
    #: Names the browser's tab.
    marker: Annotated[str, Meta(max_length=64)] = ""
    question: str = ""
    answer: str = ""
    #: A rubric point's id, a typed score, a comment, or a student.
    value: str = ""
    #: What the marker saw. A change is refused if someone else has made one since.
    seen_mark: Mark = Mark()
    seen_rubric: Rubric = Rubric()
    #: For `set` and `repeat`; without it, `set` confirms the mark that is there.
    mark: Mark | None = None
    #: For `rubric`: an earlier one to go back to, or the edited one.
    rubric: Rubric | None = None
    form: RubricForm | None = None


@dataclass
class Place:
    """Where a marker is after a command. With no group, it is the overview."""

    queue: AnswerQueue | None = None
    group: AnswerGroup | None = None
    notice: str = ""
    #: The command was not carried out, and the notice says why.
    refused: bool = False
    #: The command that takes this one back, or that insists on a refused one.
    undo: Command | None = None
    insist: Command | None = None
    #: Another marker has this answer open.
    is_viewed: bool = False


def carry_out(desk: Desk, command: Command) -> Place:
    """Do what the marker asked. Whatever it changes is on disk when this returns."""
    if _needs_reload(desk, command):
        desk.reload(check_files=command.do == "overview")
    with desk.transaction() as book:
        place = _Turn(desk, book, command).run()
    if command.do == "next" and place.group is None:  # more may have been graded meanwhile
        desk.reload(check_files=True)
        with desk.transaction() as book:
            place = _Turn(desk, book, command).run()
    return place


def _needs_reload(desk: Desk, command: Command) -> bool:
    queue = desk.queues.get(command.question)
    group = queue.find(command.answer) if queue else None
    if command.do in ("open", "overview", "rubric") or not desk.queues:
        return True
    if group is None:
        return bool(command.answer)
    # Whoever gave an accepted answer since the class was read would otherwise keep their 0.
    may_credit = not group.is_required and command.do in get_args(MarkChange)
    return desk.is_stale(group) or (may_credit and desk.has_new_grading())


class _Turn:
    """One command, inside its transaction."""

    def __init__(self, desk: Desk, book: Gradebook, command: Command) -> None:
        self.desk, self.book, self.command = desk, book, command
        self.viewed = read_viewed(book, command.marker)
        self.queue = desk.queues.get(command.question)
        # Most commands concern one answer, and reading a large class for each would be slow.
        if self.queue and self.group:
            desk.refresh_group(book, self.queue, self.group)
        elif self.queue:
            desk.refresh(book, self.queue)

    @property
    def group(self) -> AnswerGroup | None:
        return self.queue.find(self.command.answer) if self.queue else None

    def run(self) -> Place:
        try:
            place = self._place()
            if self._is_outdated(place):
                place = self._place()
        except UserError as error:  # about what was typed, and before anything is written
            place = Place(self.queue, self.group, str(error), refused=True)
        save_viewed(self.book, self.command.marker, place.group.id if place.group else "")
        place.is_viewed = bool(place.group and place.group.id in self.viewed)
        return place

    def _is_outdated(self, place: Place) -> bool:
        """Check the answer that a move leads to, which someone else may have marked."""
        if not (place.queue and place.group and self.command.do in get_args(Move)):
            return False
        return self.desk.refresh_group(self.book, place.queue, place.group)

    def _place(self) -> Place:
        queue, group = self.queue, self.group
        match self.command.do:
            case "overview":
                return Place()
            case "open":
                return Place(queue, group) if group else self._next(required=True)
            case "go":
                return Place(queue, group) if group else self._start_of(queue)
            case "next":
                return self._next(group.is_required) if group else self._carry_on()
            case "earlier" | "later":
                return self._step(-1 if self.command.do == "earlier" else 1)
            case "find":
                return self._find()
        if queue is None or group is None:
            place = self._next(required=True)
            place.notice = "Nothing was saved: that answer has been replaced by newer work."
            place.refused = True
            return place
        if self.command.do == "rubric":
            return self._change_rubric(queue, group)
        if self.command.do == "split":
            return self._split(queue, group)
        return self._change_mark(queue, group)

    def _carry_on(self) -> Place:
        """Leave the overview for what is left, even if other markers have all of that open."""
        groups = [group for queue in self.desk.queues.values() for group in queue.groups.values()]
        required = any(group.is_required and not group.is_done for group in groups)
        place = self._next(required)
        return place if place.group else self._next(required, even_viewed=True)

    def _is_free(self, group: AnswerGroup) -> bool:
        return not group.is_done and group.id not in self.viewed

    def _start_of(self, queue: AnswerQueue | None) -> Place:
        if queue is None or not queue.groups:
            return Place()
        return Place(queue, next(filter(self._is_free, queue.ordered()), queue.ordered()[0]))

    def _next(self, required: bool, even_viewed: bool = False) -> Place:
        """Go to the next unmarked answer that nobody has open, in this question or a later one."""
        queues = list(self.desk.queues.values())
        start = queues.index(self.queue) if self.queue else 0
        for queue in queues[start:] + queues[:start]:
            done, count = queue.progress(required)
            if done == count:
                continue
            if queue is not self.queue:
                self.desk.refresh(self.book, queue)
            groups = queue.ordered()
            if queue is self.queue and self.group:
                here = queue.index(self.group)
                groups = groups[here + 1 :] + groups[:here]
            for group in groups:
                is_open = not group.is_done if even_viewed else self._is_free(group)
                if group.is_required == required and is_open:
                    is_new = self.queue and queue is not self.queue
                    notice = f"Next question: {queue.question.title}" if is_new else ""
                    return Place(queue, group, notice)
        if self.group and not self.group.is_done and required:
            return Place(self.queue, self.group, "No other answer is waiting for a mark.")
        return Place()

    def _step(self, step: int) -> Place:
        if self.queue is None or self.group is None:
            return self._start_of(self.queue)
        groups = self.queue.ordered()
        return Place(self.queue, groups[(self.queue.index(self.group) + step) % len(groups)])

    def _find(self) -> Place:
        wanted, students = self.command.value.strip().casefold(), self.desk.grades.students
        found = [id for id in students if id.casefold() == wanted] or [
            id for id, grade in students.items() if wanted in grade.label.casefold()
        ]
        if len(found) != 1:
            raise UserError(f"{len(found)} students match “{self.command.value[:40]}”.")
        for queue in filter(None, [self.queue, *self.desk.queues.values()]):
            for group in queue.groups.values():
                if any(answer.student == found[0] for answer in group.members):
                    return Place(queue, group)
        raise UserError(f"{students[found[0]].label} has no answer to mark.")

    def _change_mark(self, queue: AnswerQueue, group: AnswerGroup) -> Place:
        command, before = self.command, group.mark
        mark = _changed_mark(command, queue, group)

        def setting(new: Mark, seen: Mark) -> Command:
            return Command(
                do="set", question=command.question, answer=group.id, mark=new, seen_mark=seen
            )

        if before not in (command.seen_mark, mark):
            notice = "Someone else has just marked this answer. Their mark is shown, not yours."
            return Place(queue, group, notice, refused=True, insist=setting(mark, before))
        if command.do in ("toggle", "full", "zero") and command.seen_rubric != queue.rubric:
            notice = "Someone else has just changed the rubric. Look at it, and mark again."
            return Place(queue, group, notice, refused=True)
        self.desk.give(self.book, queue, group.members, mark, group.alone)
        undo = setting(command.seen_mark, mark) if mark != command.seen_mark else None
        return Place(queue, queue.groups.get(group.id), undo=undo)

    def _split(self, queue: AnswerQueue, group: AnswerGroup) -> Place:
        """Take one student out of the group, with the mark that they have so far."""
        answers = [answer for answer in group.members if solo_id(answer) == self.command.value]
        self.desk.give(self.book, queue, answers, group.mark, alone=True)
        return Place(queue, queue.groups.get(self.command.value, group))

    def _change_rubric(self, queue: AnswerQueue, group: AnswerGroup) -> Place:
        command, before = self.command, queue.rubric
        if command.form is not None:
            rubric = rubric_from_form(command.form, command.seen_rubric, queue.question.out_of)
        else:
            rubric = command.rubric or before

        def setting(new: Rubric, seen: Rubric) -> Command:
            return Command(
                do="rubric",
                question=command.question,
                answer=group.id,
                rubric=new,
                seen_rubric=seen,
            )

        if before not in (command.seen_rubric, rubric):
            notice = "Someone else has just changed the rubric. Theirs is shown, not yours."
            return Place(queue, group, notice, refused=True, insist=setting(rubric, before))
        scores = {student: answer.row.manual for student, answer in queue.answers.items()}
        self.desk.change_rubric(self.book, queue, rubric)
        moved = sum(scores[student] != a.row.manual for student, a in queue.answers.items())
        notice = f"The rubric is saved. Scores changed: {moved}."
        return Place(queue, queue.groups.get(group.id), notice, undo=setting(before, rubric))


def _changed_mark(command: Command, queue: AnswerQueue, group: AnswerGroup) -> Mark:
    mark, rubric, out_of = command.seen_mark, queue.rubric, queue.question.out_of
    match command.do:
        case "toggle":
            return marks.toggled(mark, command.value)
        case "full":
            return marks.with_full_marks(mark, rubric)
        case "zero" if group.first.row.auto is not None:
            return Mark("automatic", words=mark.words)
        case "zero":
            return marks.with_no_marks(mark, rubric)
        case "score":
            return marks.with_score(mark, rubric, out_of, command.value)
        case "comment":
            return marks.with_words(mark, command.value)
        case "reuse":
            return marks.with_paragraph_toggled(mark, command.value)
    return command.mark or mark
