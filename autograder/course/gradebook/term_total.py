"""The term's total, in percent. Work that waits for a score leaves it blank, and is never a 0."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from functools import cached_property
from statistics import fmean

from autograder.course.gradebook.arrangements import Arrangements, Category, read_arrangements
from autograder.course.gradebook.assignments import StoredAssignment, assignment_names
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.grades import ClassGrades, StudentGrade, load_grades
from autograder.course.gradebook.group_work import possible_groups
from autograder.course.gradebook.imports import ImportLog
from autograder.course.gradebook.records import GradingRecord
from autograder.course.gradebook.source_changes import unreleased_edits
from autograder.course.gradebook.submissions import StoredSubmission, total
from autograder.course.listing import list_names
from autograder.course.settings import CourseSettings
from autograder.errors import UserError

TITLE = "Term total"


@dataclass
class StudentTotal(StudentGrade):
    """A total, in the shape of a grade, so that it is written to an LMS's file in the same way."""

    percent: float | None = None
    #: By assignment: the points, or the status that stands in their place.
    points_by_assignment: dict[str, float | str] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    @property
    def final_score(self) -> float | None:
        return self.percent


@dataclass
class TermTotals(ClassGrades):
    totals: list[StudentTotal]
    #: The points of each assignment that counts.
    counted: dict[str, float]
    #: How the total is made, and what is not in it.
    notes: list[str]

    @cached_property
    def max_score(self) -> float:
        return 100.0


def load_totals(settings: CourseSettings, now: datetime, zero_missing: bool = False) -> TermTotals:
    """Work out every total. `zero_missing` says that no missing work is part of a group's."""
    arrangements = read_arrangements(settings.root)
    with open_gradebook(settings.db_url) as book:
        names = assignment_names(book)
    members = category_members(arrangements.categories, names)
    counted, notes = {}, []
    for name in names:
        if members and not any(name in each for _, each in members):
            notes.append(f"{name} does not count: it has no weight.")
        elif cause := _why_not_counted(grades := load_grades(settings, name), now):
            notes.append(f"{name} does not count: {cause}.")
        else:
            counted[name] = grades
    edits = (unreleased_edits(settings, grades.assignment) for grades in counted.values())
    notes += filter(None, edits)
    if not counted:
        raise UserError(" ".join(["No assignment counts toward a total yet.", *notes]))

    members = [(category, [n for n in each if n in counted]) for category, each in members]
    everyone = {id: person for grades in counted.values() for id, person in grades.people.items()}
    points = {name: grades.max_score for name, grades in counted.items()}
    groups = {} if zero_missing else possible_groups(counted, arrangements)
    totals = []
    for _, person in sorted(everyone.items()):
        totals.append(student := StudentTotal(person, StoredSubmission(), GradingRecord()))
        _collect_points(student, counted, arrangements, groups, now)
        if student.status == "graded":
            student.percent = _weighted(student, points, members)
            student.status = "excused" if student.percent is None else "graded"
    # Moodle's ids change with each assignment, so only Canvas's can be carried to another file.
    links = [link for g in counted.values() for link in g.imports.links if link.source == "canvas"]
    return TermTotals(
        settings,
        StoredAssignment("", TITLE, None, {}),
        ImportLog(links=list(dict.fromkeys(links))),
        {student.student.key: student for student in totals},
        totals,
        points,
        [*_describe(members, points), *notes],
    )


def category_members(
    categories: list[Category], names: list[str]
) -> list[tuple[Category, list[str]]]:
    """Pair each category with its assignments. None may be in two."""
    members = [
        (category, [n for n in names if any(fnmatchcase(n, p) for p in category.patterns)])
        for category in categories
    ]
    for name in names:
        if len(found := [category.name for category, each in members if name in each]) > 1:
            raise UserError(
                f"{name} would have two weights, as {found[0]!r} and as {found[1]!r}. Remove one "
                "with `drillbook course weight NAME --remove`."
            )
    return members


def _why_not_counted(grades: ClassGrades, now: datetime) -> str:
    if not grades.max_score:
        return "it has no points"
    if grades.assignment.due and grades.assignment.due > now:
        return "it is not due yet"
    if all(grade.status in ("missing", "excused") for grade in grades.students.values()):
        return "no work has been taken in"
    return ""


def _collect_points(
    student: StudentTotal,
    counted: dict[str, ClassGrades],
    arrangements: Arrangements,
    groups: dict[str, str],
    now: datetime,
) -> None:
    """Fill in the points of each assignment, and the status of the total."""
    id, waiting = student.student.key, []
    for name, grades in counted.items():
        grade = grades.students.get(id) or StudentGrade(
            student.student, StoredSubmission(), GradingRecord()
        )
        due = grades.assignment.due
        extension = max(
            grade.submission.extension or timedelta(), arrangements.of(name).extension(id)
        )
        value: float | str = grade.status if grade.final_score is None else grade.final_score
        if grade.status == "missing" and due and due + extension > now:
            value = "extension"
            waiting.append(f"{name} (extension still running)")
        elif grade.status == "missing" and name in groups:
            waiting.append(
                f"{name} (missing, or in a group: {groups[name]}, or pass --zero-missing)"
            )
        elif grade.status == "missing":
            value = 0.0
            student.missing.append(name)
        elif grade.status not in ("graded", "excused"):
            waiting.append(f"{name} ({grade.status})")
        elif grade.status == "graded":
            student.remarks += [f"{name}: {caution}" for caution in grade.cautions]
        student.points_by_assignment[name] = value
    student.status = "not graded" if waiting else "graded"
    student.reason = f"waits for {list_names(waiting)}" if waiting else ""
    if student.missing:
        student.remarks.append(f"0 for missing {list_names(student.missing)}")


def _weighted(
    student: StudentTotal, points: dict[str, float], members: list[tuple[Category, list[str]]]
) -> float | None:
    """Work out the percentage. Excused work is left out, and the rest weighs more."""
    earned = {n: p for n, p in student.points_by_assignment.items() if not isinstance(p, str)}
    if not earned:
        return None
    if not members:
        return total([100 * sum(earned.values()) / sum(points[name] for name in earned)])
    means, weights = [], []
    for category, names in members:
        shares = sorted((earned[name] / points[name], name) for name in names if name in earned)
        if shares:
            drop = min(category.drop_lowest, len(shares) - 1)
            student.dropped += [name for _, name in shares[:drop]]
            means.append(fmean(share for share, _ in shares[drop:]))
            weights.append(category.weight)
    return total([100 * fmean(means, weights)])


def _describe(members: list[tuple[Category, list[str]]], points: dict[str, float]) -> list[str]:
    if not members:
        return [f"No weights are set, so every point of {list_names(list(points))} counts alike."]
    in_use = sum(category.weight for category, names in members if names)
    lines = []
    for category, names in members:
        if not names:
            lines.append(f"{category.name} has nothing that counts yet, so the rest weighs more.")
            continue
        drop = f", without the lowest {category.drop_lowest}" if category.drop_lowest else ""
        lines.append(f"{category.weight / in_use:.1%}: {list_names(names)}{drop}.")
    return lines
