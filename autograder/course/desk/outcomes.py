"""What the marks say, for each student's feedback and for the class report."""

from collections import defaultdict
from collections.abc import Iterator

from autograder.course.desk.given import GivenMark, StoredRubric, from_json
from autograder.course.desk.marks import Mark, RubricPoint, own_words, point_results
from autograder.course.gradebook.assignments import CellKey
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.desk import read_given, read_rubrics
from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.submissions import read_comments


def _marks(book: Gradebook, grades: ClassGrades) -> Iterator[tuple[str, CellKey, GivenMark | None]]:
    """Yield each mark from the desk, or None for one that no longer explains its cell's score."""
    for student, key, text in read_given(book, grades.assignment.name):
        if student in grades.students and key in grades.students[student].submission.cells:
            submission, given = grades.students[student].submission, from_json(text, GivenMark)
            stands = given.explains(submission.cells[key].manual) and key not in submission.held
            yield student, key, given if stands else None


def feedback_comments(book: Gradebook, grades: ClassGrades) -> dict[str, dict[CellKey, str]]:
    """Read each student's comments. They list rubric points only where those gave the score."""
    comments = read_comments(book, grades.assignment)
    tests = {cell.key for cell in grades.assignment.graded_cells if not cell.manual}
    for student, key, given in _marks(book, grades):
        own = comments.setdefault(student, {})
        if given is None:
            own[key] = own_words(own.get(key, ""))
        elif key in tests:
            own[key] = given.comment
    return comments


def missed_points(
    book: Gradebook, grades: ClassGrades
) -> dict[CellKey, dict[RubricPoint, list[str]]]:
    """List who missed each rubric point, or had each deduction. A blank answer misses them all."""
    stored = read_rubrics(book, grades.assignment.name)
    marks = {(student, key): given for student, key, given in _marks(book, grades)}
    missed: dict[CellKey, dict[RubricPoint, list[str]]] = defaultdict(lambda: defaultdict(list))
    for cell in grades.assignment.graded_cells:
        if cell.key not in stored:
            continue
        rubric = from_json(stored[cell.key], StoredRubric).rubric
        for student, grade in grades.students.items():
            if not grade.has_scores or cell.key not in grade.submission.scores:
                continue
            given = marks.get((grade.work_of or student, cell.key))
            is_blank = cell.manual and grade.submission.cells[cell.key].manual is None
            mark = Mark("zero") if is_blank else given.mark if given else Mark()
            for point, made, _ in point_results(mark, rubric, cell.max_score):
                if not made:
                    missed[cell.key][point].append(student)
    return missed
