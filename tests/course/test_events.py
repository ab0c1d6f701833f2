"""A term's events in random order, against a model that knows only the facts."""

import csv
import math
import re
import shutil
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

import pytest

from autograder.course.grading.feedback import write_feedback
from tests.grading.helpers import Course, cell, find, graded, load, save, write_notebook
from tests.lms.helpers import drillbook, zipped

START = datetime(2021, 3, 1, 12)
STUDENTS = ("101", "102", "103")
ESSAY_POINTS = 3
# The test's score is the student's number, so one above its points is left for a person.
WORKS = [(1, "One."), (4, "One."), (4, "Two."), (5, "Two."), (3, None)]


@dataclass
class Student:
    work: tuple | None = None
    time: datetime | None = None
    #: The work that graders and markers see, its time, and the test's points back then.
    shown: tuple | None = None
    #: By cell: the score, and the work that it was given for.
    marks: dict = field(default_factory=dict)
    extension: timedelta = timedelta()
    excused: bool = False


class Term:
    """Each event changes the course and the model alike."""

    def __init__(self, course, random):
        self.course, self.random = course, random
        self.students = {id: Student() for id in STUDENTS}
        self.points, self.due, self.per_day, self.partners = 4, START, None, ()
        self.uploads = 0

    def command(self, *arguments):
        return drillbook(*arguments, "--course", self.course.root)

    def new_work(self, id):
        """Choose what the student hands in next, and return the notebook."""
        student = self.students[id]
        student.work = number, essay = self.random.choice(WORKS)
        student.time = START + timedelta(hours=self.random.choice([-5, 0, 7, 30, 80]))
        notebook = load(self.course.root / "handed-out.ipynb")
        find(notebook, "x")["source"] = f"x = {number}"
        find(notebook, "why")["source"] = essay or find(notebook, "why")["source"]
        result = {"output_type": "execute_result", "execution_count": 1, "metadata": {}}
        find(notebook, "test")["outputs"] = [result | {"data": {"text/plain": str(number)}}]
        return notebook

    def collect(self, id):
        """Replace the student's folder, as `nbgrader collect` does."""
        path = self.course.path("submitted", id)
        shutil.rmtree(path.parent, ignore_errors=True)
        save(path, self.new_work(id))
        stamp = f"{self.students[id].time:%Y-%m-%d %H:%M:%S.%f} UTC"
        path.with_name("timestamp.txt").write_text(stamp)

    def import_(self, id):
        student, root = self.students[id], self.course.root
        before = (student.work, student.time)
        save(root / "upload", self.new_work(id))
        self.uploads += 1
        name = f"someone_{id}_{self.uploads}_hw1.ipynb"
        (root / "download.zip").write_bytes(zipped({name: (root / "upload").read_bytes()}))
        (root / "times.csv").write_text(f"id,submitted at\n{id},{student.time} UTC\n")
        self.command(
            "course", "import", "hw1", root / "download.zip", "--times", root / "times.csv"
        )
        if student.shown and before != (student.work, student.time):
            student.shown = None  # the graded copy is moved away

    def grade(self, id):
        if self.students[id].work:
            options = self.random.choice([(), (), (), ("--force",), ("--student", id)])
            self.command("grade", "hw1", "--jobs", 1, *options)
            for who, student in self.students.items():
                if student.work and (who == id or "--student" not in options):
                    student.shown = (student.work, student.time, self.points)

    def mark(self, id):
        """Score a cell as formgrader does, or confirm the score that it has."""
        student = self.students[id]
        for name in self.random.choice([["why"], ["why"], ["test"], ["why", "test"]]):
            if student.shown:
                score = self.random.choice([0, 1.5, 3, student.marks.get(name, (2,))[0]])
                with self.course.gradebook() as book:
                    grade = book.find_grade(name, "hw1", "hw1", id)
                    grade.manual_score, grade.needs_manual_grade = score, False
                    book.db.commit()
                student.marks[name] = (score, student.shown[0])

    def extend(self, id):
        days = self.random.choice([0, 1, 4])
        self.command(
            "course", "extend", "hw1", id, *(["--by", f"{days}d"] if days else ["--remove"])
        )
        self.students[id].extension = timedelta(days=days)

    def move_due_date(self, _):
        self.due = START + timedelta(hours=self.random.choice([-24, 0, 24]))
        self.command("course", "due", "hw1", f"{self.due} UTC")

    def change_penalty(self, _):
        self.per_day = self.random.choice([None, 10, 25])
        self.command(
            "course", "late", *(["--per-day", self.per_day] if self.per_day else ["--remove"])
        )

    def excuse(self, id):
        student = self.students[id]
        student.excused = self.random.random() < 0.4
        self.command("course", "excuse", "hw1", id, *([] if student.excused else ["--remove"]))

    def pair(self, id):
        if self.partners:
            self.command("course", "partners", "hw1", self.partners[0], "--remove")
            self.partners = ()
        elif self.students[id].work:
            self.partners = (id, self.random.choice([s for s in STUDENTS if s != id]))
            self.command("course", "partners", "hw1", *self.partners, "--use", id)

    def update(self, _):
        self.points = 10 - self.points
        source = load(self.course.path("source"))
        find(source, "test")["metadata"]["nbgrader"]["points"] = self.points
        save(self.course.path("source"), source)
        self.course.generate()

    def own_grade(self, id):
        """The status, the points so far and the late penalty of the student's own work."""
        student = self.students[id]
        if not student.work:
            return "missing", None, None
        if student.shown != (student.work, student.time, self.points):
            return "not graded", None, None
        number, essay = student.work
        scores = {"test": number if number <= self.points else None, "why": None if essay else 0}
        for name, (score, work) in student.marks.items():
            scores[name] = score if work == student.work else None
        raw = sum(score or 0 for score in scores.values())
        group = self.partners if id in self.partners else [id]
        late = student.time - self.due - max(self.students[who].extension for who in group)
        penalty = raw if late > timedelta() else 0
        if self.per_day:
            days = max(0, math.ceil(late / timedelta(days=1)))
            penalty = min(raw, days * (self.points + ESSAY_POINTS) * self.per_day / 100)
        return "needs manual grade" if None in scores.values() else "graded", raw, penalty

    def expected(self, id):
        if self.students[id].excused:
            return "excused", None, None
        return self.own_grade(self.partners[0] if id in self.partners else id)

    def check_export(self, _=None):
        self.command("course", "export", "hw1", "-o", self.course.root / "out.csv")
        rows = self.rows()
        for id in STUDENTS:
            status, raw, penalty = self.expected(id)
            score = f"{raw - penalty:g}" if status == "graded" else ""
            assert (id, rows[id]["status"], rows[id]["score"]) == (id, status, score)

    def rows(self):
        with (self.course.root / "out.csv").open(encoding="utf-8-sig") as file:
            return {row["student_id"]: row for row in csv.DictReader(file)}

    def check_pages(self, _=None):
        root, points = self.course.root, self.points + ESSAY_POINTS
        pages = write_feedback(root, "hw1", folder=root / "pages")
        self.command("course", "report", "hw1", "-o", root / "report.html")
        report = (root / "report.html").read_text(encoding="utf-8").partition('id="students"')[2]
        for id in STUDENTS:
            status, raw, penalty = self.expected(id)
            in_report = re.search(rf"{id}\)?</bdi></td>\s*<td.*?>(?:<span.*?>)?([^<,]*)", report)[1]
            texts = [page.read_text(encoding="utf-8") for page in pages.get(id, [])]
            headings = [re.search("<h1>(.*)</h1>", text)[1] for text in texts]
            if raw is None:
                assert in_report == status
                assert headings in ([], ["Not scored yet"])
            else:
                so_far = "" if status == "graded" else " so far"
                assert in_report == f"{raw - penalty:g}{so_far}"
                assert headings == [f"{raw - penalty:g} of {points}{so_far}"]
        self.check_formgrader()

    def check_formgrader(self):
        with self.course.gradebook() as book:
            for id in STUDENTS:
                status, raw, penalty = self.own_grade(id)
                if raw is not None:
                    stored = book.find_submission("hw1", id)
                    assert stored.needs_manual_grade == (status != "graded")
                    assert stored.late_submission_penalty == pytest.approx(penalty)
                    assert status != "graded" or stored.score == raw

    def check_total(self):
        if any(self.expected(id)[0] not in ("missing", "excused") for id in STUDENTS):
            self.command("course", "total", "-o", self.course.root / "out.csv")
            for id, row in self.rows().items():
                status, raw, penalty = self.expected(id)
                if status in ("graded", "missing"):
                    share = (raw - penalty) / (self.points + ESSAY_POINTS) if raw else 0
                    assert float(row["total"]) == pytest.approx(100 * share, abs=0.006)
                else:
                    assert row["total"] == ""


EVENTS = {
    Term.collect: 3,
    Term.import_: 3,
    Term.grade: 7,
    Term.mark: 7,
    Term.extend: 2,
    Term.move_due_date: 1,
    Term.change_penalty: 1,
    Term.excuse: 1,
    Term.pair: 1,
    Term.update: 0.5,
    Term.check_export: 5,
    Term.check_pages: 2,
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("events") / "course")
    course.configure("c = get_config()\nc.LateSubmissionPlugin.penalty_method = 'zero'")
    cells = [
        cell("### BEGIN SOLUTION\nx = 4\n### END SOLUTION", "x", solution=True),
        graded("test", "x", 4),
        cell("Because.", "why", "markdown", solution=True, grade=True, points=ESSAY_POINTS),
    ]
    write_notebook(course.path("source"), cells)
    course.generate()
    shutil.copy(course.path("release"), course.root / "handed-out.ipynb")
    roster = course.root / "roster.csv"
    roster.write_text("\n".join(["id", *STUDENTS]))
    drillbook("course", "roster", roster, "--course", course.root)
    drillbook("course", "due", "hw1", f"{START} UTC", "--course", course.root)
    return course


def play(course, seed, steps):
    random = Random(seed)
    term = Term(course, random)
    for event in random.choices(list(EVENTS), list(EVENTS.values()), k=steps):
        id = random.choice(STUDENTS)
        print(event.__name__, id)  # shown if the test fails
        event(term, id)
    term.check_export()
    term.check_pages()
    term.check_total()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_grade_depends_on_the_facts_and_not_on_their_order(original, tmp_path, seed):
    course = original.copy(tmp_path / "course")
    # Scoring the saved outputs spares each of the many runs the start of a sandbox.
    course.configure("c.Execute.enabled = False\nc.ClearOutput.enabled = False")
    play(course, seed, steps=90)


@pytest.mark.slow
def test_the_same_holds_when_the_notebooks_are_run(original, tmp_path):
    play(original.copy(tmp_path / "course"), seed=5, steps=25)
