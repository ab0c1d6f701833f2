"""A small graded class, and a marker who sends the page's commands without a browser."""

import base64

from autograder.course.desk.commands import Command, Place, carry_out
from autograder.course.desk.desk import Desk
from autograder.course.desk.rubrics import PointForm, RubricForm
from autograder.course.gradebook.grades import load_grades
from autograder.course.settings import load_settings
from tests.grading.helpers import Course, answer, cell, graded, save, write_notebook

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)
TASK = """Comment on your method.

=== BEGIN MARK SCHEME ===
- 1.5 points for naming the method
- Says when it fails (0.5 pt)
=== END MARK SCHEME ==="""
RIGHT, WRONG = "def double(x):\n    return 2 * x", "def double(x):\n    return x * x"
SHARED = r"The penalty shrinks $\hat w$ toward zero."
MARKUP = (
    '<script>window.ran = 1</script> <img src="x" onerror="window.ran = 1"> [a](javascript:a())'
)
CLASS = {
    "ada": (RIGHT, SHARED),
    "bob": (WRONG, f"{SHARED}  \n\n"),
    "cat": (WRONG, "It trades variance for bias."),
    "dan": ("def double(x):\n    return 7", MARKUP),
    "eve": (None, None),
}


def source_cells(points=3):
    return [
        cell("## Doubling", kind="markdown"),
        answer("double", "double(x)", "return x + x"),
        graded("double-test", "assert double(3) == 6"),
        cell("## Ridge\n\nWhat does the penalty do?", kind="markdown"),
        cell("It shrinks weights.", "why", "markdown", solution=True, grade=True, points=points),
        cell(TASK, "method", "markdown", task=True, locked=True, points=2),
    ]


def hand_in(course, student, code, prose, timestamp="2030-01-01 10:00:00 UTC"):
    notebook = course.released({k: v for k, v in {"double": code, "why": prose}.items() if v})
    notebook["cells"].append({"id": "own", **cell("I added.", kind="markdown")})
    save(course.path("submitted", student), notebook)
    course.path("submitted", student, "timestamp.txt").write_text(timestamp)


def graded_class(root):
    course = Course(root)
    course.configure("c = get_config()")
    write_notebook(course.path("source"), source_cells())
    course.generate()
    for student, answers in CLASS.items():
        hand_in(course, student, *answers)
    course.grade()
    return course


def grades(course):
    return load_grades(load_settings(course.root), course.assignment).students


def scores(course, name):
    """Each student's points for a cell, as the export counts them."""
    return {s: g.submission.scores.get(("hw1", name)) for s, g in grades(course).items()}


def in_formgrader(course, name, student, score, comment=None):
    """Write what formgrader's handlers write."""
    with course.gradebook() as book:
        grade = book.find_grade(name, "hw1", "hw1", student)
        grade.manual_score = score
        grade.needs_manual_grade = score is None and grade.auto_score is None
        if comment is not None:
            book.find_comment(name, "hw1", "hw1", student).manual_comment = comment
        book.db.commit()


class Marker:
    def __init__(self, course, name="first"):
        self.desk, self.name = Desk(load_settings(course.root), course.assignment), name
        self.place, self._at = Place(), {}
        self.do("open")

    def do(self, action, value="", **fields):
        return self.send(Command(do=action, value=value, marker=self.name, **self._at | fields))

    def send(self, command):
        self.place = place = carry_out(self.desk, command)
        self._at = {}
        if place.group:
            self._at = {"question": place.queue.question.id, "answer": place.group.id}
            self._at |= {"seen_mark": place.group.mark, "seen_rubric": place.queue.rubric}
        return place

    def visit(self, name, student):
        self.do("find", student, question=f"hw1/{name}", answer="")
        assert self.place.queue.question.cell.name == name
        return self

    @property
    def students(self):
        return sorted(answer.student for answer in self.place.group.members)

    def edit(self, *rows, from_full=False):
        return self.do("rubric", form=RubricForm([PointForm(*row) for row in rows], from_full))
