"""Late penalties, which are worked out again from the scores and dates whenever they are needed."""

import contextlib
import math
from collections.abc import Collection, Mapping
from datetime import timedelta
from functools import cached_property
from typing import Any

from autograder.course.gradebook.arrangements import AssignmentArrangements, read_arrangements
from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.deadlines import save_extensions
from autograder.course.gradebook.imports import read_import_log
from autograder.course.gradebook.submissions import StoredSubmission, read_submissions, total
from autograder.course.settings import AUTOGRADE, CourseSettings

_STEP = "AssignLatePenalties"


class LatePolicy:
    """The course's daily penalty, `penalty_method` or plug-in. Only the last imports nbgrader."""

    def __init__(self, settings: CourseSettings) -> None:
        self.settings, self.arrangements = settings, read_arrangements(settings.root)
        self.daily = self.arrangements.daily_penalty
        self.method = settings.option("LateSubmissionPlugin", "penalty_method", "none")
        if settings.sets(_STEP, "plugin_class"):
            self.method = "plug-in"
        if self.daily:
            self.method = "daily"
        elif not settings.option(_STEP, "enabled", True) or self._step_is_removed():
            self.method = "none"

    def _step_is_removed(self) -> bool:
        if not self.settings.sets(AUTOGRADE, "autograde_preprocessors"):
            return False
        from nbgrader.converters import Autograde

        usual = Autograde.class_traits()["autograde_preprocessors"].default()
        steps = self.settings.option(AUTOGRADE, "autograde_preprocessors", usual)
        return not any(_STEP in str(step) for step in steps)  # a class, an instance or a name

    @cached_property
    def _plugin(self) -> Any:
        from nbgrader.preprocessors import AssignLatePenalties

        step = AssignLatePenalties(config=self.settings.config)
        step.init_plugin()
        return step.plugin_inst

    def penalty(
        self, student: str, score: float, points: float, seconds_late: float
    ) -> float | None:
        if not seconds_late or self.method == "none":
            return None
        if self.daily:
            if seconds_late <= self.daily.grace.total_seconds():
                return None
            days = math.ceil(seconds_late / timedelta(days=1).total_seconds())
            return min(score, total([days * points * self.daily.percent / 100]))
        if self.method == "zero":
            return score
        with contextlib.chdir(self.settings.root):
            penalty = self._plugin.late_submission_penalty(student, score, seconds_late)
        return None if penalty is None else max(0.0, min(float(penalty), score))


def apply_penalties(
    settings: CourseSettings,
    book: Gradebook,
    assignment: StoredAssignment,
    submissions: Mapping[str, StoredSubmission],
) -> dict[str, str]:
    """Correct the penalties in `submissions`, and in the gradebook, where nbgrader reads them.

    Returns the cause for each student on whom the course's plug-in failed.
    """
    policy, changed, faults = LatePolicy(settings), [], {}
    _apply_extensions(book, assignment, policy.arrangements.of(assignment.name), submissions)
    for student, entry in read_import_log(settings.root, assignment.name).entries.items():
        if entry.extended_until and assignment.due and (stored := submissions.get(student)):
            granted = entry.extended_until - assignment.due
            stored.other_extension = max(stored.other_extension, granted)
    points = {name: notebook.points for name, notebook in assignment.notebooks.items()}
    for student, stored in submissions.items():
        late = stored.seconds_late(assignment.due)
        for notebook, copy in stored.copies.items():
            score = stored.raw_score(notebook) if late else 0.0
            try:
                penalty = policy.penalty(student, score, points[notebook], late)
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                faults[student] = f"the course's late-penalty plug-in raised {cause}"
                continue
            if penalty != stored.penalties[notebook]:
                stored.penalties[notebook] = penalty
                changed.append({"copy": copy, "penalty": penalty})
    update = "UPDATE submitted_notebook SET late_submission_penalty = :penalty WHERE id = :copy"
    book.write((update, changed))
    return faults


def _apply_extensions(
    book: Gradebook,
    assignment: StoredAssignment,
    arranged: AssignmentArrangements,
    submissions: Mapping[str, StoredSubmission],
) -> None:
    """Store extensions that were given before there was a submission, and share partners'."""
    waiting = {
        student: length
        for student, length in arranged.extensions.items()
        if student in submissions and submissions[student].extension is None
    }
    save_extensions(book, assignment, waiting)
    for student, length in waiting.items():
        submissions[student].extension = length
    for group in arranged.partners:
        for student in group.members:
            others = [arranged.extensions.get(who) for who in group.members if who != student]
            if student in submissions and any(others):
                submissions[student].other_extension = max(filter(None, others))


def update_penalties(
    settings: CourseSettings,
    book: Gradebook,
    assignment: StoredAssignment,
    students: Collection[str],
) -> None:
    """Bring these students' stored penalties up to date, as after a mark was given."""
    if students:
        apply_penalties(settings, book, assignment, read_submissions(book, assignment, *students))
